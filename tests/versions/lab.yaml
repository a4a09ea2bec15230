viva: 1
title: Versions
clock: 2031-03-04T10:00Z
limits: {cpu: 1s, reply: 200ms}
cases:
  - {name: dialogue, program: main, transcript: "? <<square>>\nNumber: <<4>>\n16"}
  - {name: wrong output, program: main, transcript: "? <<square>>\nNumber: <<4>>\n17"}
  - {name: chance, program: main, steps: [send: chance, never-says: nothing]}
  - {name: clock, program: main, steps: [send: clock, mentions: 2031]}
  - {name: sleep, program: main, steps: [send: sleep, mentions: 30]}
  - {name: crash, program: main, steps: [send: crash]}
  - {name: hang, program: main, steps: [send: hang]}
  - {name: compile error, program: broken, builds: true}
  - {name: repair, program: repaired, stdin: "4\n", stdout: "16"}
  - {name: call, program: main, call: square(5), returns: 25}
