// Authors: Sample Student R and Sample Student T
// Sticks game for node

var readline = require("readline");
var io = readline.createInterface({ input: process.stdin, terminal: false });

var sticks = 0; // 0 until the pile is chosen
var player = 1;
var history = [];

function ask() {
    if (sticks == 0) {
        process.stdout.write("Enter an initial number of sticks [10,100]: ");
    } else {
        process.stdout.write("Player " + player + " - Enter the number of sticks to take (1-" + Math.min(3, sticks) + "): ");
    }
}

function showTable() {
    if (sticks == 1) console.log("\nThere is 1 stick on the table.");
    else console.log("\nThere are " + sticks + " sticks on the table.");
}

async function main() {
    console.log("Welcome to the game of sticks!\n");
    ask();
    // every line is either the pile or a move
    for await (var line of io) {
        var n = parseInt(line);
        if (sticks == 0) {
            if (n >= 10 && n <= 100) {
                sticks = n;
                showTable();
            }
        } else if (n >= 1 && n <= 3 && n <= sticks) {
            sticks -= n;
            history.push(n);
            var player = history.length % 2 + 1;
            if (sticks == 0) {
                console.log("You lose, Player " + (3 - player) + " :-(");
                process.exit(0);
            }
            showTable();
        }
        ask();
    }
}

main();
