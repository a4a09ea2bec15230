// A sample written for the project.
const lines = require("readline").createInterface({ input: process.stdin });
const marks = [];
console.log("Type the marks, then -1");
lines.on("line", (line) => {
  const mark = Number(line);
  if (mark === -1) {
    console.log("Mean: " + marks.reduce((a, b) => a + b, 0) / marks.length);
    process.exit(0);
  }
  if (mark >= 0 && mark <= 100) marks.push(mark);
  else console.log("Out of range");
});
