'use strict';
const date = Math.floor(Date.now() / 1000), before = process.hrtime.bigint();
setTimeout(() => console.log(`${Math.random()} ${date} ${(process.hrtime.bigint() - before) / 1000000n}`), 90000);
