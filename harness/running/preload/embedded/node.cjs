// Node loads this before the program. The preloaded library serves Date and the timers; here is the rest.
/* global BigInt */
'use strict';
const { closeSync, openSync, readlinkSync, readSync } = require('fs');
const readline = require('readline');

// The preloaded library answers with the seed's numbers.
function drawWords(count) {
  const words = new Uint32Array(count);
  const device = openSync('/dev/urandom', 'r');
  readSync(device, words, 0, words.byteLength, null);
  closeSync(device);
  return words;
}

// Node seeds Math.random with the help of addresses and the process's id. This is the generator sfc32.
function supplyChance() {
  let [a, b, c, count] = drawWords(4);
  const next = () => {
    const sum = (a + b + count) | 0;
    count = (count + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return sum >>> 0;
  };
  Math.random = function random() {
    return ((next() >>> 5) * 2 ** 26 + (next() >>> 6)) / 2 ** 53;
  };
}

// The engine reads the fine clock for itself, more often in some runs than in others. The program's follows Date.
function supplyFineClocks() {
  const date = Date.now;
  const origin = date();
  const tick = 0.001 + drawWords(1)[0] / 2 ** 32 / 1000;
  let last = 0;
  const now = () => (last = Math.max(last + tick, date() - origin + tick));
  const nanoseconds = () => Math.round(now() * 1e6);
  const hrtime = ([seconds, rest] = [0, 0]) => {
    const span = nanoseconds() - seconds * 1e9 - rest;
    return [Math.floor(span / 1e9), span % 1e9];
  };
  process.hrtime = Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) });
  process.uptime = () => now() / 1000;
  require('perf_hooks').performance.now = now;
}

// Node watches the terminal for as long as readline is open. Only here can one see whether input would be used.
function reportAttention() {
  const readers = new Set();
  let input;
  let isAsking = false;
  let workers = 0;

  const attention = () => {
    if (workers > 0) return 'working';
    if (!input || !input.isTTY || input.readableEnded) return 'idle';
    if (input.listenerCount('readable') > 0) return 'listening';
    if (!input.readableFlowing) return 'idle';
    if (isAsking) return 'asking';
    // Readline itself has one listener of each kind.
    const hasOthers = readers.size === 0 || input.listenerCount('data') > 1 || input.listenerCount('keypress') > 1;
    return hasOthers || [...readers].some((reader) => reader.listenerCount('line') > 0) ? 'listening' : 'idle';
  };
  const reportSoon = () => process.nextTick(() => (process.env.VIVA_NODE = attention()));
  const reportOn = (emitter, events) => {
    for (const event of [...events, 'removeListener', 'newListener']) emitter.on(event, reportSoon);
  };
  const before = (object, method, action) => {
    const original = object[method];
    object[method] = function (...values) {
      action(...values);
      reportSoon();
      return original.apply(this, values);
    };
  };

  const { get: openInput } = Object.getOwnPropertyDescriptor(process, 'stdin');
  const watchInput = () => {
    if (input) return input;
    input = openInput.call(process);
    reportOn(input, ['pause', 'resume', 'end']);
    // A line comes key by key, and the question stands until its end.
    before(input, 'push', (keys) => (isAsking = isAsking && keys !== null && !/[\r\n]/.test(keys)));
    return input;
  };
  Object.defineProperty(process, 'stdin', { get: watchInput });

  for (const kind of [readline, readline.promises].filter(Boolean)) {
    const create = kind.createInterface;
    kind.createInterface = (...values) => {
      const reader = create(...values);
      readers.add(reader);
      reader.on('close', () => readers.delete(reader));
      reportOn(reader, ['close']);
      before(reader, 'prompt', () => (isAsking = true));
      return reader;
    };
  }

  process.on('worker', (worker) => {
    workers++;
    worker.on('exit', () => workers--).on('exit', reportSoon);
    reportSoon();
  });
  delete process.env.VIVA_NODE;
}

// Node queues what a full pipe does not take, and process.exit() would drop more or less of that from run to run.
function writeAtOnce() {
  for (const name of ['stdout', 'stderr']) {
    const { get: open, ...rest } = Object.getOwnPropertyDescriptor(process, name);
    let stream;
    const get = () => {
      if (stream) return stream;
      stream = open.call(process);
      if (!stream.isTTY && stream._handle && stream._handle.setBlocking) stream._handle.setBlocking(true);
      return stream;
    };
    Object.defineProperty(process, name, { ...rest, get });
  }
}

// The program may run in a copy of this process, which has another id.
function followProcessId() {
  Object.defineProperty(process, 'pid', { get: () => Number(readlinkSync('/proc/self')), enumerable: true });
}

// What most programs load to reach their terminal is loaded here, since copies of this process then share the work.
require('tty');
followProcessId();
supplyChance();
supplyFineClocks();
writeAtOnce();
reportAttention();
