// Pebbles and Nim: the model solution.
// The same analysis is shared in two ways: by inheritance (Template Method) and by delegation (Strategy).
'use strict';

/**
 * @template Position
 * @typedef {object} Game
 * @property {(pos: Position) => Position[]} move The positions one move away.
 * @property {(pos: Position) => boolean} win Whether whoever just moved has won.
 */

/** Template Method: a game supplies `move` and `win`, and inherits the analysis. */
class AbstractGame {
  /**
   * @param {number} pos
   * @returns {number[]} The positions one move away.
   */
  move(pos) {
    throw new Error(`${this.constructor.name} must define move(${pos})`);
  }

  /**
   * @param {number} pos
   * @returns {boolean} Whether whoever just moved has won.
   */
  win(pos) {
    throw new Error(`${this.constructor.name} must define win(${pos})`);
  }

  /**
   * @param {number} pos
   * @returns {number | undefined} A position one move away from which the opponent must lose.
   */
  winningMove(pos) {
    return this.win(pos) ? undefined : this.move(pos).find((next) => this.losingPosition(next));
  }

  /**
   * @param {number} pos
   * @returns {boolean} Whether the player to move has lost or must lose.
   */
  losingPosition(pos) {
    return this.winningMove(pos) === undefined;
  }
}

/** Take one pebble or two; leaving exactly one wins. */
class PebbleGame extends AbstractGame {
  /** @param {number} pos */
  move(pos) {
    return [pos - 1, pos - 2].filter((left) => left >= 1);
  }

  /** @param {number} pos */
  win(pos) {
    return pos === 1;
  }
}

/** Take at least one and at most half; leaving one wins. */
class NimGame extends AbstractGame {
  /** @param {number} pos */
  move(pos) {
    return Array.from({ length: Math.floor(pos / 2) }, (_, index) => pos - index - 1);
  }

  /** @param {number} pos */
  win(pos) {
    return pos === 1;
  }
}

/**
 * Strategy: analyses any game that it is given, and works each position out once.
 * @template Position
 */
class GameAnalyzer {
  /** @param {Game<Position>} game */
  constructor(game) {
    this.game = game;
    /** @type {Map<Position, Position | undefined>} */
    this.winningMoves = new Map();
  }

  /**
   * @param {Position} pos
   * @returns {Position | undefined} A position one move away from which the opponent must lose.
   */
  winningMove(pos) {
    // `undefined` is an answer worth keeping too, so ask `has`, not `get`.
    if (!this.winningMoves.has(pos)) {
      const moves = this.game.win(pos) ? [] : this.game.move(pos);
      this.winningMoves.set(pos, moves.find((next) => this.losingPosition(next)));
    }
    return this.winningMoves.get(pos);
  }

  /**
   * @param {Position} pos
   * @returns {boolean} Whether the player to move has lost or must lose.
   */
  losingPosition(pos) {
    return this.winningMove(pos) === undefined;
  }
}

/**
 * @param {string} title
 * @param {{winningMove(pos: number): number | undefined}} analysis
 * @param {number} lastPile
 */
function printTable(title, analysis, lastPile) {
  console.log(title);
  for (let pile = 1; pile <= lastPile; pile++) console.log(`${pile} -> ${analysis.winningMove(pile)}`);
  console.log();
}

printTable('Pebbles, inherited', new PebbleGame(), 20);
printTable('Nim, inherited', new NimGame(), 20);
printTable('Pebbles, memoised', new GameAnalyzer(new PebbleGame()), 100);
printTable('Nim, memoised', new GameAnalyzer(new NimGame()), 100);
