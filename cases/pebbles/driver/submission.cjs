// Runs the student's file. All limits are counts of steps, so that no mark depends on the speed of the machine.
'use strict';

const fs = require('fs');
const { createRequire } = require('module');
const path = require('path');
const { Writable } = require('stream');
const vm = require('vm');
const { MONITOR, instrument } = require('./instrument.cjs');

const FILE = path.resolve('lab19/nim.js');
const CLASSES = ['PebbleGame', 'NimGame', 'GameAnalyzer'];
/** Calls and rounds of loops, for one statement of the outline or one question. Ample without a memo. */
const MOST_STEPS = 20000000;
/** For one statement when only the classes are wanted, which is paid again in every case. */
const MOST_STEPS_TO_DEFINE = 1000000;
/** What printing costs, so that a loop which prints for ever is cut off well before the limit on output. */
const STEPS_PER_WRITE = 4000;
const BUILT_IN_GLOBALS = new Set(Object.keys(globalThis));

/** Thrown through the student's code to stop it. Its message completes a sentence about a call. */
class CutOff extends Error {}

/**
 * @param {unknown} error
 * @returns {string} "throws TypeError: ... (line 12)".
 */
function describeFailure(error) {
  if (error instanceof CutOff) return error.message;
  if (error instanceof RangeError && /call stack/.test(error.message)) return 'calls itself until the stack is full';
  const place = /nim\.js:(\d+)/.exec((error instanceof Error && error.stack) || '');
  return `throws ${String(error).split('\n')[0]}${place ? ` (line ${place[1]})` : ''}`;
}

/** What instrumented code reports to. */
class Monitor {
  /** @param {'printing' | 'defining' | 'answering'} phase */
  constructor(phase) {
    this.phase = phase;
    this.stepsLeft = MOST_STEPS;
    /** @type {{name: string, depth: number, read: () => unknown}[]} */
    this.offered = [];
    /** @type {Map<string, unknown>} What was thrown in place of a value for each name; for the whole file, ''. */
    this.errors = new Map();
  }

  /** Once the steps are spent, each further one throws, so a `catch` in the student's code does not keep it going. */
  step() {
    if (--this.stepsLeft < 0) throw new CutOff(`has no answer after ${MOST_STEPS / 1e6} million steps`);
  }

  /** Tables are not needed to define classes. Stopping them at once also leaves every memo empty. */
  analysisStep() {
    if (this.phase === 'defining') this.stepsLeft = 0;
    this.step();
  }

  /**
   * @param {string} name
   * @param {number} depth
   * @param {() => unknown} read
   */
  offer(name, depth, read) {
    if (this.phase === 'defining') this.offered.push({ name, depth, read });
  }

  begin() {
    if (this.phase !== 'answering') this.stepsLeft = this.phase === 'defining' ? MOST_STEPS_TO_DEFINE : MOST_STEPS;
  }

  /**
   * Goes on with the next statement, or else throws `error` again.
   * @param {unknown} error
   * @param {boolean} inTry Whether the student has a handler of their own for it.
   * @param {string} [name] What was being defined.
   */
  recover(error, inTry, name) {
    if (this.phase === 'answering') throw error;
    if (!(error instanceof CutOff)) {
      if (this.phase === 'printing' || inTry) throw error;
      if (name !== undefined) this.errors.set(name, error);
    }
    this.begin();
  }

  /**
   * @param {() => unknown} compute
   * @param {boolean} inTry
   * @param {string} [name] What is being defined.
   */
  attempt(compute, inTry, name) {
    try {
      this.begin();
      return compute();
    } catch (error) {
      this.recover(error, inTry, name);
      return undefined;
    }
  }
}

/** @type {Function | undefined} */
let compiled;

/**
 * Runs the file as Node runs a main module.
 * @param {Monitor} monitor
 */
function run(monitor) {
  const parameters = ['exports', 'require', 'module', '__filename', '__dirname', MONITOR];
  if (!compiled) {
    compiled = vm.compileFunction(instrument(fs.readFileSync(FILE, 'utf8'), CLASSES), parameters, { filename: FILE });
  }
  const main = { id: '.', filename: FILE, exports: {} };
  const requireBeside = Object.assign(createRequire(FILE), { main });
  process.argv = [process.argv[0], FILE];
  compiled.call(main.exports, main.exports, requireBeside, main, FILE, path.dirname(FILE), monitor);
}

/** Lets the file print what it would, except that a statement which does not finish is left for the next. */
function printTables() {
  const monitor = new Monitor('printing');
  const write = process.stdout.write.bind(process.stdout);
  process.stdout.write = (/** @type {unknown[]} */ ...parts) => {
    monitor.stepsLeft -= STEPS_PER_WRITE;
    return write(...parts);
  };
  run(monitor);
}

/** From here on the student's code can neither print, wait for input nor end the process. */
function silence() {
  // The lowest free descriptor is the next one given out.
  fs.closeSync(0);
  fs.openSync('/dev/null', 'r');
  for (const method of Object.keys(console)) {
    if (/^[a-z]/.test(method)) Reflect.set(console, method, () => {});
  }
  for (const stream of ['stdout', 'stderr']) {
    const mute = new Writable({ write: (chunk, encoding, done) => done() });
    Object.defineProperty(process, stream, { value: mute, configurable: true });
  }
  process.exit = () => {
    throw new CutOff('calls process.exit');
  };
}

/** What one fresh run of the file defines. Call `silence` first. */
class Definitions {
  constructor() {
    for (const name of Object.keys(globalThis)) {
      if (!BUILT_IN_GLOBALS.has(name)) Reflect.deleteProperty(globalThis, name);
    }
    this.monitor = new Monitor('defining');
    this.monitor.attempt(() => run(this.monitor), false, '');
    this.monitor.phase = 'answering';
    /** @type {Map<string, any>} Of two with one name, the outer. */
    this.values = new Map();
    for (const { name, read } of this.monitor.offered.sort((a, b) => a.depth - b.depth)) {
      try {
        if (!this.values.has(name) && read() !== undefined) this.values.set(name, read());
      } catch (notDefined) {
        continue;
      }
    }
  }

  /**
   * @param {string} name
   * @returns {string} Why there is nothing of that name.
   */
  absenceOf(name) {
    const { errors } = this.monitor;
    if (errors.has(name)) return `the definition of ${name} ${describeFailure(errors.get(name))}`;
    if (errors.has('')) return `nim.js ${describeFailure(errors.get(''))}`;
    /** @type {(text: string) => string} */
    const loosely = (text) => text.toLowerCase().replace(/[sz_]/g, '');
    const classes = [...this.values.keys()].filter((other) => typeof this.values.get(other) === 'function');
    const similar = classes.find((other) => loosely(other) === loosely(name));
    return similar ? `nim.js defines ${similar}, but the name must be ${name}` : `nim.js defines no ${name}`;
  }

  /**
   * Runs some of the student's code, with a full allowance of steps.
   * @template T
   * @param {() => T} call
   */
  limited(call) {
    this.monitor.stepsLeft = MOST_STEPS;
    return call();
  }
}

module.exports = { CutOff, Definitions, describeFailure, printTables, silence };
