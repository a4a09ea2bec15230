// Holds off the input and output of the student's main program while their scripts are loaded.
'use strict';

/** @type {any} */
const fs = require('fs');
/** @type {any} */
const node = process;
/** @type {any} */
const everywhere = globalThis;
const { readFileSync } = fs;

/** @type {(limit: number, report: (...event: string[]) => void) => any} `limit` is the run's time, in ms. */
module.exports = (limit, report) => {
  // Node's own clocks stand still here.
  const spent = () => 10 * Number(readFileSync('/proc/self/stat', 'utf8').split(') ').pop().split(' ')[11]);
  /** @type {any[]} */
  const timers = [];
  let [turns, since, isStopped, isSlow] = [0, -1, false, false];
  const hold = {
    isOn: true,
    place: '',
    /** @type {Set<string>} The places of the statements that did not finish. */
    unfinished: new Set(),
    begin(/** @type {string} */ place) {
      [hold.place, turns, since, isStopped] = [place, 0, -1, false];
    },
    /** Each turn of a loop calls this, so a `catch` within the loop cannot keep it going. */
    tick() {
      if (isStopped) stop();
      if (++turns % 4096 !== 0) return;
      const now = spent();
      if (since < 0) since = now;
      if (!isSlow && (isSlow = now > limit / 5)) report('slow', hold.place);
      if (now > limit * 0.75 && now - since > limit / 20) stop();
    },
    async end() {
      // What the main program has left to fail or to print does so now.
      await new Promise(everywhere.setImmediate);
      timers.forEach((timer) => timer.close());
      hold.isOn = false;
      for (const event of ['uncaughtException', 'unhandledRejection']) node.off(event, giveUp);
    },
  };
  const giveUp = () => hold.unfinished.add(hold.place);
  function stop() {
    isStopped = true;
    giveUp();
    throw new Error('The main program is held off.');
  }
  /** @type {(owner: any, name: string, held: (usual: () => any, first: any) => any) => void} */
  const replace = (owner, name, held) => {
    owner[name] = new Proxy(owner[name], {
      apply: (usual, self, values) =>
        hold.isOn ? held(() => usual.apply(self, values), values[0]) : usual.apply(self, values),
    });
  };
  const isInput = (/** @type {any} */ file) => [0, '/dev/stdin', '/dev/tty', '/dev/fd/0'].includes(file);
  for (const name of ['readFileSync', 'readFile', 'readSync', 'read', 'openSync', 'createReadStream'])
    replace(fs, name, (usual, file) => (isInput(file) ? stop() : usual()));
  replace(fs, 'writeSync', (usual, file) => (file === 1 || file === 2 ? 0 : usual()));
  for (const stream of [node.stdout, node.stderr]) replace(stream, 'write', () => true);
  for (const name of ['setTimeout', 'setInterval'])
    replace(everywhere, name, (usual) => timers[timers.push(usual()) - 1]);
  replace(node, 'exit', stop);
  /** @type {any} */
  const { get: input } = Object.getOwnPropertyDescriptor(node, 'stdin');
  // Node fetches it for any module that imports 'process', which is not yet a read.
  const isImporting = () => /getESMFacade|syncExports/.test(String(new Error().stack));
  Object.defineProperty(node, 'stdin', {
    get: () => (!hold.isOn ? input.call(node) : isImporting() ? new Proxy({}, { get: stop }) : stop()),
  });
  for (const event of ['uncaughtException', 'unhandledRejection']) node.on(event, giveUp);
  return hold;
};
