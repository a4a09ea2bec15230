import fs from 'node:fs';
console.log(fs; // compile error
