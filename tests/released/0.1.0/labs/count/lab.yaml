viva: 1
title: Count
languages: [c, python]
flags: {c: -DLAST=3}
cases:
  - {name: counts, transcript: "1\n2\n3\n"}
  - {name: uses a loop, source: {must-use-any: [for, while]}}
  - {name: prints, source: {must-use: '{{printf?}}', must-not-use: goto}}
  - {name: is documented, source: {comments: 2}}
  - {name: is signed, source: {authors: true}}
