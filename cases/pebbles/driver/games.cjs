// Games that the students have not seen. So that the handout's analysis is right for them, a position is a number or
// a plain string, a won position has no moves, and every other position has some.
'use strict';

/** @typedef {{move(pos: any): any[], win(pos: any): boolean}} Game */

/**
 * @param {number[]} takes
 * @param {number} goal The pile that wins.
 * @returns {Game}
 */
function takingGame(takes, goal) {
  return {
    move: (pile) => takes.map((take) => pile - take).filter((left) => left >= goal),
    win: (pile) => pile === goal,
  };
}

/** Add one or double, without passing the goal. The only game here whose methods need their `this`. */
class Race {
  /** @param {number} goal */
  constructor(goal) {
    this.goal = goal;
  }

  /** @param {number} total */
  move(total) {
    return [...new Set([total + 1, total * 2])].filter((next) => next <= this.goal);
  }

  /** @param {number} total */
  win(total) {
    return total === this.goal;
  }
}

/** @returns {Game} Knock down one pin, "I", or two that stand side by side. The last pin wins. */
function skittles() {
  /** @type {(row: string, pins: string) => string[]} */
  const knock = (row, pins) =>
    [...row].flatMap((_, at) =>
      row.startsWith(pins, at) ? [row.slice(0, at) + '_'.repeat(pins.length) + row.slice(at + pins.length)] : [],
    );
  return { move: (row) => [...knock(row, 'I'), ...knock(row, 'II')], win: (row) => !row.includes('I') };
}

/** @type {Record<string, () => Game>} */
const GAMES = {
  coins: () => takingGame([1, 3, 4], 1),
  sticks: () => takingGame([1, 2, 3], 1),
  squares: () => takingGame([1, 4, 9], 0),
  race: () => new Race(18),
  skittles,
};

module.exports = { GAMES };
