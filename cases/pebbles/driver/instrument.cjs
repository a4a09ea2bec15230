// Rewrites a script that exports nothing, so that its classes can be reached and its work can be counted and cut off.
//
// - Every function call and every round of a loop reports a step.
// - The "outline" of the script is its top level, and what merely wraps more of that: a block, an `if`, a `try`, a
//   function called on the spot, a `main()`. Each statement of the outline is guarded, so that it can be abandoned
//   and the next one run, and the names that the outline declares are handed out.
//
// No line moves, so an error still names the student's own line.
'use strict';

/** @typedef {{type: string, start: number, end: number, [field: string]: any}} Syntax A node of an ESTree. */

/** The name by which rewritten code reaches its `Monitor`. */
const MONITOR = '$viva';
const ANALYSIS = ['winningMove', 'losingPosition'];
const FUNCTION = /^(FunctionDeclaration|FunctionExpression|ArrowFunctionExpression)$/;
const WRAPPER = /^(ExpressionStatement|IfStatement|UnaryExpression|VariableDeclaration|VariableDeclarator)$/;
const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/** The parser that Node carries for its own prompt, which takes --expose-internals; or else an installed one. */
function findParser() {
  for (const name of ['internal/deps/acorn/acorn/dist/acorn', 'acorn']) {
    try {
      return require(name);
    } catch (error) {
      continue;
    }
  }
  return undefined;
}

const parser = findParser();

/**
 * @param {Syntax} node
 * @returns {Syntax[]} In the order of the source; of two that start together, the longer first.
 */
function childrenOf(node) {
  return Object.values(node)
    .flat()
    .filter((child) => child && typeof child.type === 'string')
    .sort((a, b) => a.start - b.start || b.end - a.end);
}

/**
 * @param {Syntax} node A function.
 * @param {Syntax} parent
 * @returns {string} The name that it is stored under.
 */
function nameOf(node, parent) {
  const holder = parent.key || (parent.left && (parent.left.property || parent.left)) || node.id || parent.id || {};
  return holder.name || holder.value;
}

/**
 * @param {Syntax} node
 * @returns {boolean} Whether it awaits or yields, and so cannot be moved into another function.
 */
function suspends(node) {
  return /^(Await|Yield)Expression$/.test(node.type) || (!FUNCTION.test(node.type) && childrenOf(node).some(suspends));
}

/**
 * @param {Syntax} statement
 * @returns {Syntax[]} Whatever it gives a name to, each with an `id`.
 */
function declaredBy(statement) {
  if (statement.type === 'VariableDeclaration') return statement.declarations;
  return statement.type.endsWith('Declaration') ? [statement] : [];
}

/**
 * @param {Syntax} program
 * @returns {Map<Syntax, {depth: number, inTry: boolean}>} The blocks of the outline.
 */
function outlineOf(program) {
  const outline = new Map();
  /** @type {Map<string, Syntax>} */
  const functions = new Map();
  const seen = new Set();

  /** @type {(node: Syntax | null | undefined, depth: number, inTry: boolean) => void} */
  const visit = (node, depth, inTry) => {
    if (!node || seen.has(node)) return;
    seen.add(node);
    if (node.type === 'Program' || node.type === 'BlockStatement') {
      outline.set(node, { depth, inTry });
      for (const declared of node.body.flatMap(declaredBy)) functions.set(declared.id.name, declared.init || declared);
      for (const statement of node.body) visit(statement, depth + 1, inTry);
    } else if (node.type === 'TryStatement') {
      visit(node.block, depth, true);
    } else if (node.type === 'CallExpression') {
      const { callee } = node;
      const named = node.arguments.length === 0 ? functions.get(callee.name) : undefined;
      const called = named || callee.object || callee;
      visit(FUNCTION.test(called.type) ? called.body : called, depth, inTry);
    } else if (WRAPPER.test(node.type)) {
      for (const child of childrenOf(node)) visit(child, depth, inTry);
    }
  };
  visit(program, 0, false);
  return outline;
}

/**
 * @param {Syntax} statement An `import`.
 * @returns {string} The same with `require`.
 */
function asRequire({ source, specifiers }) {
  const loaded = `require(${source.raw})`;
  const bindings = specifiers.map(
    (/** @type {Syntax} */ { local, imported }) =>
      `const ${local.name}=${loaded}${imported ? `.${imported.name}` : ''};`,
  );
  return bindings.join('') || `${loaded};`;
}

/**
 * Turns an ES module into a script, as far as its `import` and `export` statements go.
 * @param {string} source
 */
function asScript(source) {
  if (!/^\s*(import|export)\b/m.test(source)) return source;
  /** @type {Syntax[]} */
  let statements;
  try {
    statements = parser.parse(source, { ecmaVersion: 'latest', sourceType: 'module' }).body;
  } catch (notAModule) {
    return source;
  }
  return statements
    .filter(({ type }) => /^(Import|Export)/.test(type))
    .reduceRight((text, statement) => {
      const end = statement.declaration ? statement.declaration.start : statement.end;
      const lineBreaks = text.slice(statement.start, end).replace(/[^\n]/g, '');
      const replacement = statement.type === 'ImportDeclaration' ? asRequire(statement) : ';';
      return text.slice(0, statement.start) + replacement + lineBreaks + text.slice(end);
    }, source);
}

class Rewriter {
  /**
   * @param {string} source
   * @param {string[]} wanted Names to hand out from the top level, however they come to be there.
   */
  constructor(source, wanted) {
    this.source = source;
    this.wanted = wanted;
    /** @type {Syntax} */
    this.program = parser.parse(source, { ecmaVersion: 'latest', allowReturnOutsideFunction: true });
    this.outline = outlineOf(this.program);
  }

  /**
   * The node's text, with each child's replaced.
   * @param {Syntax} node
   * @param {(child: Syntax) => string} textOf
   */
  splice(node, textOf) {
    let text = '';
    let at = node.start;
    for (const child of childrenOf(node)) {
      // In `{a}` the key and the value are the same text.
      if (child.start < at) continue;
      text += this.source.slice(at, child.start) + textOf(child);
      at = child.end;
    }
    return text + this.source.slice(at, node.end);
  }

  /**
   * @param {Syntax} node
   * @param {Syntax} parent
   * @returns {string}
   */
  rewrite(node, parent) {
    if (node.type === 'Program' || node.type === 'BlockStatement') return this.block(node, '');
    return this.splice(node, (child) => {
      if (child === node.body && LOOP.test(node.type)) return `{${MONITOR}.step();${this.rewrite(child, node)}}`;
      if (child !== node.body || !FUNCTION.test(node.type)) return this.rewrite(child, node);
      const step = `${MONITOR}.${ANALYSIS.includes(nameOf(node, parent)) ? 'analysisStep' : 'step'}()`;
      return node.expression ? `(${step},${this.rewrite(child, node)})` : this.block(child, `${step};`);
    });
  }

  /**
   * @param {Syntax} node
   * @param {string} opening Code to run first, though after any 'use strict'.
   */
  block(node, opening) {
    const place = this.outline.get(node);
    const first = node.body.find((/** @type {Syntax} */ statement) => statement.directive === undefined);
    return this.splice(node, (statement) => {
      if (statement.directive !== undefined) return `${this.rewrite(statement, node)};`;
      const text = place ? this.guarded(statement, node, place.inTry) : this.rewrite(statement, node);
      return statement === first ? opening + (place ? this.offers(node, place.depth) : '') + text : text;
    });
  }

  /**
   * @param {Syntax} block
   * @param {number} depth
   */
  offers(block, depth) {
    const declared = block.body.flatMap(declaredBy).map((/** @type {Syntax} */ each) => each.id.name);
    const names = new Set([...declared.filter(Boolean), ...(depth === 0 ? this.wanted : [])]);
    return [...names].map((name) => `${MONITOR}.offer('${name}',${depth},()=>${name});`).join('');
  }

  /**
   * A declaration cannot stand in a `try` without losing its scope, so there only the value is guarded.
   * @param {Syntax} statement
   * @param {Syntax} block
   * @param {boolean} inTry
   */
  guarded(statement, block, inTry) {
    switch (statement.type) {
      case 'FunctionDeclaration':
        return this.rewrite(statement, block);
      case 'ClassDeclaration':
        return `let ${statement.id.name}=${this.guardedValue(statement.id.name, statement, block, inTry)};`;
      case 'VariableDeclaration':
        return this.splice(statement, (declarator) =>
          this.splice(declarator, (part) =>
            part === declarator.init
              ? this.guardedValue(declarator.id.name, part, declarator, inTry)
              : this.rewrite(part, declarator),
          ),
        );
      default:
        return (
          `try{${MONITOR}.begin();${this.rewrite(statement, block)}}` +
          `catch($error){${MONITOR}.recover($error,${inTry})}`
        );
    }
  }

  /**
   * @param {string | undefined} name None where the value is taken apart, as in `const [a, b] = value`.
   * @param {Syntax} value
   * @param {Syntax} parent
   * @param {boolean} inTry
   */
  guardedValue(name, value, parent, inTry) {
    const text = this.rewrite(value, parent);
    if (suspends(value)) return text;
    if (!name) return `${MONITOR}.attempt(()=>(${text}),${inTry})||[]`;
    // A class or function without a name takes that of a property, as it would have taken the variable's.
    return `${MONITOR}.attempt(()=>({['${name}']:(${text})}).${name},${inTry},'${name}')`;
  }
}

/**
 * @param {string} source
 * @param {string[]} wanted Names to hand out from the top level, besides those that the outline declares.
 * @returns {string} The body of a function, one of whose parameters must be `MONITOR`.
 */
function instrument(source, wanted) {
  const script = asScript(source.replace(/^\uFEFF/, '').replace(/^#!/, '//'));
  const rewriter = new Rewriter(script, wanted);
  const { program } = rewriter;
  return script.slice(0, program.start) + rewriter.rewrite(program, program);
}

module.exports = { MONITOR, hasParser: parser !== undefined, instrument };
