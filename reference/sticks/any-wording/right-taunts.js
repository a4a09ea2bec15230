// Authors: Sample Student U and Sample Student V
// Sticks, with commentary

const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });

const taunts = [
  "Is that the best you can do?",
  "Bold move.",
  "My cat plays better than that.",
  "Hmm, you may regret that...",
  "That's how people lose, you know.",
];

// asks again until the answer is in range, then calls next with it
function ask(question, min, max, next) {
  rl.question(question, (answer) => {
    const value = Number(answer);
    if (Number.isInteger(value) && value >= min && value <= max) {
      next(value);
    } else {
      console.log(`"${answer}" won't work.`);
      ask(question, min, max, next);
    }
  });
}

function turn(player, sticks) {
  let picture = "";
  for (let i = 0; i < sticks; i++) picture += "i";
  console.log(`${picture} (${sticks})`);

  ask(`Your go, player ${player}: `, 1, Math.min(3, sticks), (taken) => {
    if (taken === sticks) {
      console.log(`Ha! Player ${player} loses!`);
      rl.close();
      return;
    }
    // say something after each move
    console.log(taunts[Math.floor(Math.random() * taunts.length)]);
    turn(3 - player, sticks - taken);
  });
}

ask("How big is the pile (10-100)? ", 10, 100, (sticks) => turn(1, sticks));
