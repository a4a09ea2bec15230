// Which top-level names a piece of the student's code reads and may change, itself or through what it calls.
'use strict';

/** @type {Map<string, any[]>} The code behind each name. */
const codeOf = new Map();
/** @type {Set<string>} The variables whose contents a method may change. */
const changeable = new Set();
const changers = /^(push|pop|shift|unshift|splice|sort|reverse|fill|add|set|delete|clear)$/;

/** @type {(node: any) => any[]} */
const children = (node) => Object.values(node).flat().filter((/** @type {any} */ each) => each && each.type);
/** @type {(node: any) => any[]} */
const walk = (node) => [node, ...children(node).flatMap(walk)];
const isFunction = (/** @type {any} */ node) => /Function/.test(node.type);

/** @type {(pattern: any) => string[]} The variables that a pattern or the left side of an assignment sets. */
function boundBy(pattern) {
  if (pattern.type === 'Identifier') return [pattern.name];
  const inner = pattern.object || pattern.left || (pattern.type === 'Property' && pattern.value);
  return inner ? boundBy(inner) : /Pattern|Rest/.test(pattern.type) ? children(pattern).flatMap(boundBy) : [];
}

/** @type {(node: any) => string[]} */
function declaredIn(node) {
  const patterns = [...(node.params || []), node.param, node.type === 'VariableDeclarator' && node.id];
  return patterns.filter(Boolean).flatMap(boundBy);
}

/** @type {(node: any) => string[]} The names that this one node may change. */
function changedBy(node) {
  if (node.type === 'VariableDeclarator') return boundBy(node.id);
  if (/^(Assignment|Update)Expression$/.test(node.type)) return boundBy(node.left || node.argument);
  if (node.type !== 'CallExpression') return [];
  const { object, property } = node.callee;
  const isOwnMethod = object && !(property.name in []) && !(property.name in new Map());
  const given = !object ? node.arguments : isOwnMethod || changers.test(property.name) ? [object] : [];
  return given.flatMap(boundBy).filter((/** @type {string} */ name) => changeable.has(name));
}

/** @type {(start: any, shortOf?: Set<string>) => {reads: Set<string>, changes: Set<string>}} */
function reach(start, shortOf = new Set()) {
  const [reads, changes] = [new Set(), new Set()];
  /** @type {(node: any, own: string[]) => void} */
  const visit = (node, own) => {
    const hasScope = isFunction(node) || (/^(For|Block)/.test(node.type) && !walk(node).some((e) => e.kind === 'var'));
    const locals = hasScope ? [...own, ...walk(node).flatMap(declaredIn)] : own;
    for (const name of changedBy(node)) if (!locals.includes(name)) changes.add(name);
    if (node.type === 'Identifier' && !locals.includes(node.name) && !reads.has(node.name)) {
      reads.add(node.name);
      for (const code of (!shortOf.has(node.name) && codeOf.get(node.name)) || []) visit(code, []);
    }
    // After a dot, a name may be a function of another file.
    const isLabel = (/** @type {any} */ child) =>
      child === node.id || (!node.computed && (child === node.key || child === node.property) && child !== node.value &&
        !(codeOf.get(child.name) || []).some(isFunction));
    for (const child of children(node)) if (!isLabel(child)) visit(child, locals);
  };
  visit(start, []);
  return { reads, changes };
}

/** @type {(statement: any) => void} */
function learn(statement) {
  const add = (/** @type {string} */ name, /** @type {any} */ code) =>
    codeOf.set(name, [...(codeOf.get(name) || []), code]);
  const { id, declarations = [], expression = {} } = statement;
  if (id) add(id.name, statement);
  const target = expression.left && (expression.left.property || expression.left).name;
  if (target && isFunction(expression.right)) add(target, expression.right);
  for (const { id: pattern, init } of declarations.filter((/** @type {any} */ each) => each.init)) {
    for (const name of boundBy(pattern)) {
      add(name, init);
      if (/^(Array|Object|New)Expression$/.test(init.type)) changeable.add(name);
    }
  }
}

module.exports = { boundBy, codeOf, isFunction, learn, reach, walk };
