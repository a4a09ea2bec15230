// Lab 19: Pebbles and Nim

class AbstractGame {
  winningMove(pos) {
    return this.move(pos).find(p => this.losingPosition(p));
  }
  losingPosition(pos) {
    return this.win(pos) || this.move(pos).every(p => this.winningMove(p) !== undefined);
  }
}

class PebbleGame extends AbstractGame {
  move(pos) {
    return [pos - 1, pos - 2].filter(p => p > 0);
  }
  win(pos) {
    return pos === 1;
  }
}

class NimGame extends AbstractGame {
  move(pos) {
    const piles = [];
    for (let take = 1; take <= pos / 2; take++) piles.push(pos - take);
    return piles;
  }
  win(pos) {
    return pos == 1;
  }
}

const pebbles = new PebbleGame();
for (let i = 1; i <= 20; i++) {
  console.log(i, "->", pebbles.winningMove(i));
}

class GameAnalyzer {
  constructor(game) {
    this.game = game;
    this.memo = {};
  }
  winningMove(pos) {
    if (this.memo[pos] !== undefined) return this.memo[pos];
    return this.memo[pos] = this.game.move(pos).find(p => this.losingPosition(p));
  }
  losingPosition(pos) {
    return this.game.win(pos) || this.game.move(pos).every(p => this.winningMove(p) !== undefined);
  }
}

const nim = new GameAnalyzer(new NimGame());
console.log("In Nim, from 16 move to", nim.winningMove(16));
