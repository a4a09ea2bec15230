// Puts questions to the classes in lab19/nim.js and prints their answers, one to a line. It knows no right answer:
// those stand in lab.yaml, which a student's program cannot read.
//
//   node --expose-internals driver/main.cjs COMMAND [ARGUMENT...]
//
// The commands are the functions in COMMANDS. A GAME is PebbleGame, NimGame or one of those in games.cjs.
'use strict';

const fs = require('fs');
const { inspect } = require('util');
const { GAMES } = require('./games.cjs');
const { hasParser } = require('./instrument.cjs');
const { CutOff, Definitions, describeFailure, printTables, silence } = require('./submission.cjs');

/** @typedef {import('./games.cjs').Game} Game */
/** @typedef {{label: string, object: any, file: Definitions}} Subject Something of the student's that can be asked. */

const ANALYSIS = ['winningMove', 'losingPosition'];
const exit = process.exit.bind(process);

/** Ends a command, with a message for the student. */
class Obstacle extends Error {}

/** @param {string} line */
function say(line) {
  fs.writeSync(1, `${line}\n`);
}

/** @param {unknown} value */
function show(value) {
  return inspect(value, { breakLength: Infinity, depth: 1 });
}

/**
 * @param {unknown} object
 * @param {string} method
 */
function hasMethod(object, method) {
  return typeof Object(object)[method] === 'function';
}

/** @param {string} text */
function toPosition(text) {
  return /^\d+$/.test(text) ? Number(text) : text;
}

/**
 * @param {Definitions} file
 * @param {string} name
 */
function definition(file, name) {
  if (!file.values.has(name)) throw new Obstacle(file.absenceOf(name));
  return file.values.get(name);
}

/**
 * An instance of a class. A function that returns one will do, and so will a game that is an object already.
 * @param {Definitions} file
 * @param {string} name
 * @param {unknown[]} parameters
 */
function create(file, name, ...parameters) {
  const maker = definition(file, name);
  if (typeof maker !== 'function' || hasMethod(maker, 'move')) return maker;
  try {
    return file.limited(() => (maker.prototype ? new maker(...parameters) : maker(...parameters)));
  } catch (error) {
    throw new Obstacle(`new ${name}(${parameters.length > 0 ? 'game' : ''}) ${describeFailure(error)}`);
  }
}

/**
 * @param {Definitions} file
 * @param {string} name
 * @param {Game} game
 * @returns {Subject}
 */
function analyzerOf(file, name, game) {
  return { label: name, object: create(file, 'GameAnalyzer', game), file };
}

/**
 * A game of the student's analyses itself if it still can. Any other is given to their GameAnalyzer.
 * @param {Definitions} file
 * @param {string} name
 * @returns {Subject}
 */
function analysisOf(file, name) {
  if (name in GAMES) return analyzerOf(file, name, GAMES[name]());
  const game = create(file, name);
  const inherits = ANALYSIS.every((method) => hasMethod(game, method));
  return inherits ? { label: name, object: game, file } : analyzerOf(file, name, game);
}

/** @type {Record<string, (value: any) => string>} Each leaves out what the lab does not fix, such as the order. */
const WORDINGS = {
  move(positions) {
    if (Object(positions) !== positions || !positions[Symbol.iterator]) return `${show(positions)}, which is no list`;
    return `[${[...new Set(positions)].sort((a, b) => a - b).map(show).join(', ')}]`;
  },
  win: (value) => String(Boolean(value)),
  losingPosition: (value) => String(Boolean(value)),
  // That "no move" is spelled `undefined` has a case of its own.
  winningMove: (value) => show(value === null || value === false ? undefined : value),
};

/**
 * @param {Subject} subject
 * @param {string} method
 * @param {number | string} position
 * @param {(value: any) => string} wording
 * @returns {string} "NimGame: win(1) is true".
 * @throws {Obstacle} If there is no answer.
 */
function ask({ label, object, file }, method, position, wording = WORDINGS[method]) {
  const question = `${label}: ${method}(${show(position)})`;
  if (!hasMethod(object, method)) throw new Obstacle(`${question} cannot be called, as there is no such method`);
  try {
    return `${question} is ${file.limited(() => wording(object[method](position)))}`;
  } catch (error) {
    throw new Obstacle(`${question} ${describeFailure(error)}`);
  }
}

/**
 * A game that counts the calls of its methods, and allows only so many.
 * @param {Game} game
 * @param {number} most
 */
function counted(game, most) {
  const calls = { move: 0, win: 0 };
  /** @type {(method: 'move' | 'win', position: unknown) => any} */
  const call = (method, position) => {
    calls[method]++;
    if (calls.move + calls.win > most) throw new CutOff(`has no answer after ${most} calls of move and win`);
    return game[method](position);
  };
  /** @type {Game} */
  const watched = { move: (position) => call('move', position), win: (position) => call('win', position) };
  return { watched, calls };
}

/**
 * Compares the answers about two games, asked in turn in one run of the file, with those from a run for each.
 * @param {string[]} names
 * @param {number} lastPile
 * @returns {string | undefined} The first answer that differs.
 */
function firstMixUp(names, lastPile) {
  const questions = Array.from({ length: lastPile }, (_, index) => index + 1).flatMap((pile) =>
    ANALYSIS.map((method) => ({ method, pile })),
  );
  /** @type {string[][]} */
  let alone;
  try {
    alone = names.map((name) => {
      const subject = analysisOf(new Definitions(), name);
      return questions.map(({ method, pile }) => ask(subject, method, pile));
    });
  } catch (error) {
    // A game that cannot be analysed even alone fails a case of its own.
    if (error instanceof Obstacle && !(names[0] in GAMES)) return undefined;
    throw error;
  }
  const file = new Definitions();
  const subjects = names.map((name) => analysisOf(file, name));
  for (const [index, { method, pile }] of questions.entries()) {
    for (const [which, subject] of subjects.entries()) {
      const answer = ask(subject, method, pile);
      const answerAlone = alone[which][index];
      if (answer === answerAlone || (method === 'winningMove' && bothFindAMove(answer, answerAlone))) continue;
      return `${answerAlone} alone, but ${answer.split(' is ')[1]} beside ${names[1 - which]}`;
    }
  }
  return undefined;
}

/**
 * An analyser may choose among winning moves as it likes, even at random.
 * @param {string[]} answers
 */
function bothFindAMove(...answers) {
  return answers.every((answer) => !answer.endsWith(' is undefined'));
}

/** @type {Record<string, (...parameters: string[]) => void>} */
const COMMANDS = {
  /** rules GAME METHOD PILE...: what `move` or `win` gives. */
  rules(name, method, ...piles) {
    const file = new Definitions();
    const subject = { label: name, object: create(file, name), file };
    for (const pile of piles) say(ask(subject, method, toPosition(pile)));
  },

  /** play GAME POSITION...: both analysis methods, on one object throughout. */
  play(name, ...positions) {
    const subject = analysisOf(new Definitions(), name);
    for (const method of ANALYSIS) {
      for (const position of positions) say(ask(subject, method, toPosition(position)));
    }
  },

  /** exactly GAME POSITION...: what `winningMove` returns, untranslated. */
  exactly(name, ...positions) {
    const subject = analysisOf(new Definitions(), name);
    for (const position of positions) say(ask(subject, 'winningMove', toPosition(position), show));
  },

  /** consults GAME POSITION: which of the game's methods GameAnalyzer calls. */
  consults(name, position) {
    const { watched, calls } = counted(GAMES[name](), Infinity);
    const subject = analyzerOf(new Definitions(), name, watched);
    for (const method of ANALYSIS) ask(subject, method, toPosition(position));
    for (const [method, count] of Object.entries(calls)) {
      say(`GameAnalyzer ${count > 0 ? 'calls' : 'never calls'} the game's ${method}`);
    }
  },

  /** within CALLS GAME POSITION...: each question to a new GameAnalyzer, which may call the game only so often. */
  within(most, name, ...positions) {
    for (const method of ANALYSIS) {
      for (const position of positions) {
        const { watched } = counted(GAMES[name](), Number(most));
        say(ask(analyzerOf(new Definitions(), name, watched), method, toPosition(position)));
      }
    }
  },

  /** apart LAST-PILE: whether analysing one game changes the answers about another. */
  apart(lastPile) {
    for (const names of [['coins', 'sticks'], ['PebbleGame', 'NimGame']]) {
      say(firstMixUp(names, Number(lastPile)) || `${names.join(' and ')} do not disturb each other`);
    }
  },

  /** family: what GameAnalyzer extends, and what extends it. */
  family() {
    const file = new Definitions();
    // A stub with the right name and no place in any family is not an analyser.
    const { object } = analysisOf(file, 'coins');
    const missing = ANALYSIS.find((method) => !hasMethod(object, method));
    if (missing) throw new Obstacle(`GameAnalyzer has no method ${missing}`);
    const prototype = definition(file, 'GameAnalyzer').prototype || {};
    const parent = Object.getPrototypeOf(prototype);
    const named = [...file.values].filter(([, value]) => Object(value) === value);
    const [parentName] = named.find(([, value]) => value === parent || value.prototype === parent) || ['another class'];
    say(`GameAnalyzer extends ${parent === null || parent === Object.prototype ? 'nothing' : parentName}`);
    const heirs = named.filter(([, value]) => Object.prototype.isPrototypeOf.call(prototype, value.prototype));
    say(`GameAnalyzer is extended by ${heirs.map(([name]) => name).join(' and ') || 'nothing'}`);
  },
};

function main() {
  const [command, ...parameters] = process.argv.slice(2);
  if (!hasParser) {
    // As a shell reports a missing program, which Viva puts to a person and not down to the student.
    say('driver: the JavaScript parser acorn: not found');
    exit(127);
  } else if (command === 'tables') {
    printTables();
  } else if (Object.keys(COMMANDS).includes(command)) {
    silence();
    try {
      COMMANDS[command](...parameters);
    } catch (error) {
      if (!(error instanceof Obstacle)) throw error;
      say(error.message);
    }
    // Whatever timers the file has set are of no interest.
    exit(0);
  } else {
    say(`usage: node --expose-internals driver/main.cjs tables|${Object.keys(COMMANDS).join('|')} [ARGUMENT...]`);
    exit(2);
  }
}

main();
