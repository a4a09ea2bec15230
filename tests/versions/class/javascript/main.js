function square(n) { return n * n; }

const reader = require('readline').createInterface({ input: process.stdin, output: process.stdout });
reader.question('? ', (word) => {
  const now = Date.now();
  if (word === 'square') return reader.question('Number: ', (n) => { console.log(square(n)); reader.close(); });
  reader.close();
  if (word === 'chance') console.log(Math.random());
  if (word === 'clock') console.log(new Date().getFullYear());
  if (word === 'sleep') setTimeout(() => console.log(Math.round((Date.now() - now) / 1000)), 30000);
  if (word === 'crash') word.missing.length; // crash
  while (word === 'hang'); // hang
});
