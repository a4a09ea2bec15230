// Makes one call of the student's functions. driver.hpp says what it reports.
'use strict';
const file = '__FILE__';
const leftOut = ['__LEFT_OUT__'];
/** @type {Record<string, string[]>} The function's name and the call's code, by its key. */
const calls = {__CALLS__: []};

/** @type {any} */
const everywhere = globalThis;
const place = require('path').resolve('.viva-report');
const report = (/** @type {string} */ status, more = '') => require('fs').writeFileSync(place, status + '\n' + more);
const [name, code] = calls[String(process.argv.pop())];
let isReadable = true;


/** @type {(value: any) => string} */
function text(value) {
  if (value === undefined || value === null) return 'nothing';
  if (typeof value === 'number' || typeof value === 'bigint') return '\x01' + value;
  if (typeof value === 'function') isReadable = false;
  if (typeof value !== 'object') return String(value);
  if (value[Symbol.iterator] && !(value instanceof Map)) return '[' + Array.from(value, text).join(', ') + ']';
  if (value.toString && value.toString !== Object.prototype.toString) return String(value);
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return '{' + entries.map(([key, each]) => text(key) + ': ' + text(each)).join(', ') + '}';
}


async function call() {
  report('loading');
  const loaded = await import(require('url').pathToFileURL(file));
  report('running');
  if (everywhere.vivaEvaluate(`typeof ${name}`) === 'undefined') {
    const exported = loaded.default || {};
    everywhere[name] = loaded[name] || exported[name] || (exported.name === name && exported);
    if (!everywhere[name]) return report(leftOut.includes(name) ? 'left-out' : 'missing');
  }
  const value = text(await everywhere.vivaEvaluate(code));
  report(isReadable ? 'value' : 'unreadable', value);
}


call().catch((error) => {
  if (!(error instanceof ReferenceError && leftOut.includes(error.message.split(' ')[0]))) throw error;
  report('left-out');
}).then(() => process.exit(0));
