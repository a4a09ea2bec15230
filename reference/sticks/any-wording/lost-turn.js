// Authors: Sample Student G and Sample Student I
// Console sticks game

const fs = require('fs');

// reads one line from the keyboard
function prompt(text) {
  fs.writeSync(1, text);
  const byte = Buffer.alloc(1);
  let line = '';
  while (true) {
    if (fs.readSync(0, byte, 0, 1) === 0) throw new Error('no more input');
    if (byte[0] === 10) return line;
    line += byte.toString();
  }
}

let sticks;
do {
  sticks = parseInt(prompt('Starting number of sticks (10-100): '));
} while (!(sticks >= 10 && sticks <= 100));

// even rounds are player 1
let round;
for (round = 0; sticks > 0; round++) {
  console.log('Sticks available: ' + sticks);
  const n = parseInt(prompt('Player ' + (round % 2 + 1) + ' - how many? '));
  if (!(n >= 1 && n <= 3 && n <= sticks)) {
    console.log('Invalid number, try again.');
    continue;
  }
  sticks -= n;
}

console.log('Player ' + (round % 2 + 1) + ' wins the game!');
