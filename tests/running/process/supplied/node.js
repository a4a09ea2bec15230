const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const open = () => require('readline').createInterface({ input: process.stdin, output: process.stdout });

const modes = {
  chance() {
    console.log(`coin: ${Math.floor(Math.random() * 2)}`);
    console.log(`math: ${Math.random()}`);
    console.log(`shuffle: ${[...'abcdefghijklmnop'].sort(() => Math.random() - 0.5).join('')}`);
  },
  clocks() {
    console.log(`date: ${new Date().toISOString().slice(0, 19)}`);
    console.log(`now: ${Date.now()}`);
    console.log(`hrtime: ${process.hrtime.bigint()}`);
    console.log(`span: ${-performance.now() + performance.now()}`);
  },
  async sleeps() {
    const start = Date.now();
    await pause(200000);
    const lines = open();
    await pause(100000);
    for (let letter = 0; letter < 2000; letter++) await pause(50);
    lines.close();
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100000);
    console.log(`slept ${Math.floor((Date.now() - start) / 1000)}`);
  },
  spins() {
    for (const end = Date.now() + 50000; Date.now() < end;);
    for (const end = performance.now() + 50000; performance.now() < end;);
    console.log('done');
  },
  async threads() {
    setTimeout(console.log, 200000, 'second');
    setTimeout(console.log, 100000, 'first');
    await require('fs').promises.readFile(__filename);
    setTimeout(console.log, 20, 'timed out');
  },
  ticker() {
    setInterval(() => {}, 100);
    setTimeout(() => process.exit(1), 10000);
    open().question('Name: ', (name) => {
      console.log(`Hello ${name}`);
      process.exit(0);
    });
  },
  async asks() {
    const lines = open();
    for (const question of ['A? ', 'B? ']) {
      await pause(100000);
      console.log(`got ${await new Promise((resolve) => lines.question(question, resolve))}`);
    }
    lines.close();
  },
  endless() {
    setInterval(() => {}, 1000);
  },
};
modes[process.argv[2]]();
