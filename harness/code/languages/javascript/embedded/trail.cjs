// Makes this run's copies of the scripts write the marks of a trail, which code/languages/traces.hpp describes.
'use strict';

/** @type {any} */
const fs = require('fs');
/** @type {any} */
const node = process;
/** @type {any} */
const everywhere = globalThis;
const home = node.cwd() + '/';
const { writeSync } = fs;

// Node's own copy of the parser, so it knows all that this Node can run.
/** @type {any} */
const acorn = {};
new Function('exports', 'module', node.binding('natives')['internal/deps/acorn/acorn/dist/acorn'])(acorn, {});

/** @type {(sign: string, place: string) => void} */
function mark(sign, place) {
  if (!everywhere.viva_hold || !everywhere.viva_hold.isOn) writeSync(1, `\x1e${sign}${place}\x1f`);
}

/** @type {Map<string, number>} */
const counts = new Map();
everywhere.viva_reach = (/** @type {string} */ place) => {
  const times = (counts.get(place) || 0) + 1;
  counts.set(place, times);
  if (times <= 501) mark(times > 500 ? '+' : '>', place);
};

function markThePrinter() {
  const limit = everywhere.Error.stackTraceLimit;
  everywhere.Error.stackTraceLimit = 50;
  const calls = String(new Error().stack).split('\n');
  everywhere.Error.stackTraceLimit = limit;
  const own = calls.map((call) => call.split(home)[1]).find((place) => place && !/^\.|node_modules/.test(place));
  // Viva knows the echo of a key by there being nothing else.
  if (own || !calls.some((call) => /keypress/i.test(call))) mark('<', own ? own.replace(/:\d+\)?$/, '') : ':0');
}

for (const [owner, name] of [[node.stdout, 'write'], [node.stderr, 'write'], [fs, 'writeSync']]) {
  owner[name] = new Proxy(owner[name], {
    apply(usual, self, values) {
      markThePrinter();
      return usual.apply(self, values);
    },
  });
}

/** @type {(file: string, source: string, tree: any) => string} No line changes its number. */
function marked(file, source, tree) {
  /** @type {[number, string][]} */
  const additions = [];
  const reach = (/** @type {any} */ part) =>
    `viva_reach(${JSON.stringify(`${file}:${part.loc.start.line}\t${part.start}`)})`;
  /** @type {(part: any, parent: any, key: string) => void} */
  const visit = (part, parent, key) => {
    const runs = /^(Expression|Return|Throw|Break|Continue|If|Switch|For|ForIn|ForOf)Statement$/.test(part.type) ||
      (part.type === 'VariableDeclaration' && /^(body|consequent)$/.test(key));
    const isRound = key === 'update' || (key === 'test' && /While/.test(parent.type));
    const needsBraces = runs && !Array.isArray(parent[key]);
    // A label must stay beside its loop.
    const isMarked = runs && !part.directive && parent.type !== 'LabeledStatement';
    if (isMarked) additions.push([part.start, `${needsBraces ? '{' : ';'}${reach(part)};`]);
    if (isRound) additions.push([part.start, `${reach(part)},`]);
    for (const [name, value] of Object.entries(part))
      for (const child of [value].flat()) if (child && typeof child.type === 'string') visit(child, part, name);
    if (isMarked && needsBraces) additions.push([part.end, '}']);
  };
  visit(tree, {}, '');
  let [text, done] = ['', 0];
  for (const [at, added] of additions.sort((one, other) => one[0] - other[0]))
    [text, done] = [text + source.slice(done, at) + added, at];
  return text + source.slice(done);
}

/** @type {(folder: string) => void} */
function markScriptsIn(folder) {
  for (const entry of fs.readdirSync(home + folder, { withFileTypes: true })) {
    const file = folder + entry.name;
    if (/^\.|^node_modules$/.test(entry.name)) continue;
    if (entry.isDirectory()) markScriptsIn(file + '/');
    const source = entry.isFile() && /\.[cm]?js$/.test(file) ? fs.readFileSync(file, 'utf8') : '';
    for (const sourceType of source && !source.includes('viva_reach') ? ['script', 'module'] : []) {
      try {
        const options = { sourceType, ecmaVersion: 'latest', locations: true, allowReturnOutsideFunction: true };
        fs.writeFileSync(file, marked(file, source, acorn.parse(source, { ...options, preserveParens: true })));
        break;
      } catch (error) {
        if (!(error instanceof SyntaxError)) throw error;
      }
    }
  }
}

markScriptsIn('');
