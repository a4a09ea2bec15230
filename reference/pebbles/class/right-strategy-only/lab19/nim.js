#!/usr/bin/env node
"use strict";
const { strictEqual } = require("node:assert");

const PebbleGame = class {
  move = (pos) => [pos - 2, pos - 1].filter((p) => p >= 1);
  win = (pos) => pos === 1;
};

const NimGame = class {
  move(pos) { return [...Array(pos >> 1).keys()].map((n) => pos - n - 1); }
  win(pos) { return pos <= 1; }
};

const GameAnalyzer = class {
  #game;
  #losing = new Map();
  constructor(game) { this.#game = game; }
  winningMove(pos) {
    for (const next of this.#game.move(pos)) if (this.losingPosition(next)) return next;
  }
  losingPosition(pos) {
    const answer = this.#losing.get(pos) ?? (this.#game.win(pos) || this.winningMove(pos) === undefined);
    this.#losing.set(pos, answer);
    return answer;
  }
};

function table(Game, last) {
  const analyzer = new GameAnalyzer(new Game());
  console.log(`\n== ${Game.name} ==`);
  console.log(Array.from({ length: last }, (_, i) => `  ${i + 1} -> ${analyzer.winningMove(i + 1)}`).join("\n"));
}

function main() {
  table(NimGame, 20);
  table(PebbleGame, 20);
  console.log("From 16 pebbles we would decline to play.");
  table(NimGame, 100);
  strictEqual(new GameAnalyzer(new NimGame()).winningMove(16), 15);
}

if (require.main === module) main();
