// Makes the student's scripts run statement by statement. Each line keeps its number.
'use strict';

const fs = require('fs');
const { boundBy, codeOf, isFunction, learn, reach, walk } = require('./names.cjs');
// Node's own copy of the parser, so it knows all that this Node can run.
const acorn = require(String('internal/deps/acorn/acorn/dist/acorn'));

/** @type {(source: string) => any} Nothing for a file that is no JavaScript. */
function parse(source) {
  const options = { ecmaVersion: 'latest', locations: true, preserveParens: true, allowReturnOutsideFunction: true };
  for (const sourceType of ['script', 'module']) {
    try {
      return acorn.parse(source, { ...options, sourceType });
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
}

/** @type {{place: string, node: any, isLeftOut: boolean, isGuarded: boolean}[]} In the order of each file. */
const statements = [];
/** @type {Set<string>} The functions and classes that are to be tried. */
const called = new Set();

/** @typedef {(at: number, text: string, until?: number) => void} Edit */

/** @type {(declaration: any, statement: any, guard: (node: any) => string[], edit: Edit, source: string) => void} */
function guardVariables(declaration, statement, guard, edit, source) {
  // A constant must stay outside the `try`, so its value is carried out by another variable.
  const keyword = source.slice(statement.start, declaration.start) + declaration.kind;
  let from = statement.start;
  for (const each of declaration.declarations) {
    const names = `{${boundBy(each.id)}}`;
    const [opening, closing] = each.init && !isFunction(each.init) ? guard(each) : [];
    const breaks = source.slice(from, each.start).replace(/[^\n]/g, '');
    const carrier = `viva$${each.start}`;
    const isPlain = each.id.type === 'Identifier';
    if (!opening) {
      edit(from, `;${breaks}${keyword} `, each.start);
    } else if (isPlain) {
      const gap = source.slice(each.start, each.init.start).replace(/[^\n]/g, '');
      edit(from, `;let ${carrier}; ${opening} ${breaks}${gap}[${carrier}] = [`, each.init.start);
      edit(each.end, `] ${closing} ${keyword} ${each.id.name} = ${carrier}`);
    } else {
      edit(from, `;let ${carrier} = {}; ${opening} ${breaks}const `, each.start);
      edit(each.end, `; ${carrier} = ${names} ${closing} ${keyword} ${names} = ${carrier}`);
    }
    from = each.end;
  }
  edit(from, ';');
}

/** @type {(file: string, source: string, tree: any) => string} */
function guarded(file, source, tree) {
  /** @type {[number, string, number][]} */
  const edits = [];
  /** @type {Edit} */
  const edit = (at, text, until = at) => void edits.push([at, text, until]);
  const guard = (/** @type {any} */ node) => {
    const { reads } = reach(node);
    const place = `${file}:${node.loc.start.line}`;
    const isGuarded = node.type === 'IfStatement' &&
      /require\.main|import\.meta/.test(source.slice(node.start, node.test.end));
    const setsUp = node.type === 'VariableDeclarator' || (node.expression || {}).type === 'AssignmentExpression';
    // It would use the very functions that are to be tried, and leave its traces in what they keep.
    const isLeftOut = !setsUp && !isGuarded && (reads.has('console') || reads.has('process')) &&
      [...called].some((name) => reads.has(name));
    statements.push({ place, node, isLeftOut, isGuarded });
    const literal = JSON.stringify(place);
    return [`try { viva_hold.begin(${literal}); ${isLeftOut ? 'throw 0;' : ''}`,
      `} catch { viva_hold.unfinished.add(${literal}); }`];
  };
  const body = tree.body.filter((/** @type {any} */ each) => !each.directive);
  const functions = body.map((/** @type {any} */ each) => each.declaration || each)
    .filter((/** @type {any} */ each) => each.id && isFunction(each)).map((/** @type {any} */ each) => each.id.name);
  // From within the file, its functions are seen although it exports none.
  const opening = `;viva_scopes[${JSON.stringify(file)}] = (viva_code) => eval(viva_code); ` +
    `const viva$ = {${functions}};`;
  edit(body.length > 0 ? body[0].start : source.length, (body.length > 0 ? '' : '\n') + opening);
  /** @type {(node: any) => void} */
  const addTicks = (node) => {
    // Edits at one place are made in the order in which they come, so an inner loop closes before an outer one.
    const loops = walk(node).filter((each) => /^(While|DoWhile|For)Statement$/.test(each.type));
    for (const loop of loops) edit(loop.body.start, '{ if (viva_hold.isOn) viva_hold.tick(); ');
    for (const loop of loops) edit(loop.body.end, '}');
  };
  for (const statement of body) {
    const declaration = statement.declaration || statement;
    const isGuardable = !/Declaration$/.test(statement.type);
    const [before, after] = isGuardable ? guard(statement) : ['', ''];
    edit(statement.start, before && ';' + before);
    addTicks(statement);
    if (declaration.declarations) guardVariables(declaration, statement, guard, edit, source);
    edit(statement.end, after);
  }
  // A main program may have used a function's name for its result.
  edit(source.length, '\n' + functions.map((/** @type {string} */ name) =>
    `;if (typeof ${name} !== 'function') ${name} = viva$.${name};`).join(''));
  let [text, done] = ['', 0];
  for (const [at, added, until] of edits.sort((one, other) => one[0] - other[0])) {
    text += source.slice(done, at) + added;
    done = Math.max(done, until);
  }
  return text + source.slice(done);
}

/**
 * Rewrites this run's copies of the files. Gives a function that tells, once they have run, which unfinished
 * statement the user's code may rest on.
 * @type {(files: string[], usersCode: string) => (unfinished: Set<string>) => string | undefined}
 */
module.exports = (files, usersCode) => {
  const user = parse(usersCode) || parse('');
  const scripts = files.map((file) => ({ file, source: fs.readFileSync(file, 'utf8') }))
    .map((script) => ({ ...script, tree: parse(script.source) })).filter((script) => script.tree);
  for (const { tree } of scripts) for (const statement of tree.body) learn(statement.declaration || statement);
  const isDefinition = (/** @type {any} */ code) => isFunction(code) || /Class/.test(code.type);
  for (const { name } of walk(user)) if ((codeOf.get(name) || []).some(isDefinition)) called.add(name);
  for (const { file, source, tree } of scripts) fs.writeFileSync(file, guarded(file, source, tree));
  return (unfinished) => {
    /** @type {Map<string, string>} */
    const doubts = new Map();
    const blamedIn = (/** @type {any} */ node) => doubts.get([...reach(node).reads].find((e) => doubts.has(e)) || '');
    for (const { place, node, isLeftOut, isGuarded } of statements) {
      const blamed = unfinished.has(place) || isGuarded ? place : doubts.size > 0 && blamedIn(node);
      if (!blamed) {
        // Trying out one of those functions leaves traces too, and its result may take its name.
        const { reads, changes } = reach(node);
        const own = reach(node, called).changes;
        for (const name of changes)
          if (!own.has(name) || (called.has(name) && reads.has(name))) doubts.set(name, place);
        continue;
      }
      for (const name of reach(node, isLeftOut || isGuarded ? called : undefined).changes)
        if (!doubts.has(name) && !called.has(name)) doubts.set(name, blamed);
    }
    return blamedIn(user);
  };
};
