// Game of Sticks, run with node
// Authors: Sample Student G and Sample Student H

const readline = require('readline');

const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const lines = rl[Symbol.asyncIterator]();

// Asks until we get a whole number between low and high.
async function askNumber(text, low, high) {
  for (;;) {
    rl.setPrompt(text);
    rl.prompt();
    const line = await lines.next();
    if (line.done) process.exit(0);
    const n = Number(line.value);
    if (Number.isInteger(n) && n >= low && n <= high) return n;
  }
}

async function play() {
  console.log('Welcome to the game of sticks!\n');
  let pile = await askNumber('Enter an initial number of sticks [10,100]: ', 10, 100);
  let current = 1;

  while (true) {
    console.log(pile === 1 ? '\nThere is 1 stick on the table.' : `\nThere are ${pile} sticks on the table.`);
    const max = Math.min(pile, 3);
    pile -= await askNumber(`Player ${current} - Enter the number of sticks to take (1-${max}): `, 1, max);
    if (pile === 0) break;
    // swap players
    current = current === 1 ? 2 : 1;
  }

  console.log(`You lose, Player ${current} :-(`);
  rl.close(); // lets node exit
}

play();
