// Makes one call of the student's functions. code/languages/driver.hpp says what it reports.
'use strict';

const file = '__FILE__';
const files = ['__FILES__'];
/** @type {Record<string, string[]>} The function's name, the set-up and the call, by its key. */
const calls = {__CALLS__: []};

/** @type {any} */
const fs = require('fs');
/** @type {any} */
const everywhere = globalThis;
const [limit, flags, key, ...numbers] = fs.readFileSync('.viva-order', 'utf8').split('\n');
fs.unlinkSync('.viva-order');
const descriptor = fs.openSync('.viva-report', 'a');
const report = (/** @type {any[]} */ ...event) => fs.writeFileSync(descriptor, JSON.stringify(event) + '\n');
const [name, setup, code] = calls[key];

/** @type {(value: any, depth?: number) => any[]} */
function typed(value, depth = 0) {
  const items = (/** @type {any[]} */ all) => all.map((each) => typed(each, depth + 1));
  if (value === undefined || value === null) return ['nothing'];
  if (value instanceof Number || value instanceof String || value instanceof Boolean) return typed(value.valueOf());
  if (typeof value === 'number' || typeof value === 'bigint') return ['number', String(value)];
  if (typeof value === 'boolean') return ['truth', String(value)];
  if (typeof value === 'string') return ['text', Buffer.from(value).toString()];
  if (typeof value !== 'object' || depth > 50) return ['unreadable'];
  if (value instanceof Map) return ['map', ...items([...value].flat())];
  if (value[Symbol.iterator]) return [value instanceof Set ? 'set' : 'list', ...items([...value])];
  if (value.toString && value.toString !== Object.prototype.toString) return ['object', String(value)];
  return ['map', ...items(Object.entries(value).flat())];
}

/** @type {(thrown: any) => string[]} */
function classesOf(thrown) {
  const parent = thrown === null || thrown === undefined ? null : Object.getPrototypeOf(thrown);
  return parent ? [parent.constructor.name, ...classesOf(parent)] : [];
}

async function call() {
  /** @type {any[]} */
  const kept = [];
  everywhere.viva_scopes = {};
  everywhere.viva_keep = (/** @type {any} */ argument) => kept[kept.push(argument) - 1];
  everywhere.viva_number = (/** @type {number} */ slot) => Number(numbers[slot]);
  report('loading');
  const doubtAfter = require(String('./.stand-ins/loader.cjs'))(files, setup + '\n;' + code);
  const hold = (everywhere.viva_hold = require(String('./.stand-ins/hold.cjs'))(Number(limit), report));
  const loaded = await import(require('url').pathToFileURL(file));
  await hold.end();
  report('loaded');
  const doubt = doubtAfter(hold.unfinished);
  if (doubt) report('doubt', doubt);
  const evaluate = everywhere.viva_scopes[file];
  if (evaluate(`typeof ${name}`) === 'undefined') {
    const exported = loaded.default || {};
    everywhere[name] = loaded[name] || exported[name] || (exported.name === name && exported) || undefined;
  }
  const { write } = process.stdout;
  process.stdout.write = () => true;
  const [kind, work] = evaluate(`${setup}\n;[typeof ${name}, () => (${code})]`);
  process.stdout.write = write;
  if (kind === 'undefined') return report('missing');
  report('calling', 'javascript');
  try {
    report('returned', typed(await work()));
  } catch (/** @type {any} */ thrown) {
    // An error in the lab's own line, or a stack that is full, is not the function's way to refuse.
    const isAnAccident = /^.*\n +at .*\(eval at |^RangeError: Maximum call stack/.test(thrown && thrown.stack);
    if (!flags.includes('catch') || isAnAccident) throw thrown;
    return report('raised', String(thrown instanceof Error ? thrown.message : thrown), ...classesOf(thrown), 'Object');
  }
  for (const each of flags.includes('leaves') ? kept : []) report('left', typed(each));
}

call().then(() => process.exit(0));
