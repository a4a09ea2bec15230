require('child_process').execSync('cls');
console.log(require('fs').readFileSync(0) ** 2);
