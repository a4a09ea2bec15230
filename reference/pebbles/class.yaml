# What is true of each sample in class/. The samples were written for the project and are model-labelled.
# `score` is out of 20, and extra credit adds 2. `faults` are the tags of the cases that fail. A sample that cannot
# be run has `stopped` in their place: the reason that blocks every case, or `review`.
analyzer-counts-up-from-one:
  about: Fills a table from pile 1 upwards, so it solves only games that count down to 1.
  score: 19.5
  faults: [analyzer]
analyzer-extends-abstract-game:
  about: Inherits the analysis in GameAnalyzer, and forwards move and win.
  score: 18.5
  faults: [analyzer, memo]
analyzer-ignores-win:
  about: Never calls the game's win, and relies on a won position having no moves.
  score: 21.5
  faults: [analyzer]
analyzer-returns-null:
  about: Has GameAnalyzer return null when no move wins.
  score: 21.5
  faults: [analyzer]
analyzer-takes-zero-for-none:
  about: Tests a move for truth, so a move to 0 counts as none.
  score: 21.5
  faults: [analyzer]
crashes-after-table:
  about: Right but for a misspelt name in a remark after the table.
  score: 21.5
  faults: [table]
endless-table-first:
  about: Works out the table up to 100 in silence, with the inherited methods, before the table that is asked for.
  score: 21.5
  faults: [table]
endless-table-last:
  about: Right but for the unmemoised table up to 100, which stands between the games and GameAnalyzer.
  score: 19.5
  faults: [table, memo]
exits-before-analyzer:
  about: Calls process.exit after the table, so GameAnalyzer, which is right, is never reached.
  score: 22
  faults: []
games-extend-analyzer:
  about: Makes both games subclasses of GameAnalyzer.
  score: 20.5
  faults: [analyzer]
memo-forgets-undefined:
  about: Looks up winning moves with !== undefined, so losing positions are worked out again and again.
  score: 20
  faults: [memo]
memo-shared-by-analyzers:
  about: Keeps one memo for every GameAnalyzer.
  score: 21
  faults: [analyzer]
memo-shared-by-games:
  about: Memoises AbstractGame too, in a static field that both games share.
  score: 21
  faults: [analyzer]
nim-rounds-half-up:
  about: Rounds half of an odd pile up, so a move may take 4 of 7.
  score: 19
  faults: [nim]
nim-win-means-losing-pile:
  about: Has win say whether the pile is a losing one, which happens to give the right moves.
  score: 21
  faults: [nim]
no-analyzer:
  about: Stops after the first part.
  score: 12
  faults: [analyzer, memo]
pebbles-last-one-wins:
  about: Lets whoever takes the last pebble win, which spoils the table too.
  score: 16.5
  faults: [table, pebbles]
pebbles-takes-three:
  about: Lets a move take three pebbles, which spoils the table too.
  score: 15.5
  faults: [table, pebbles]
report-only:
  about: Holds only the partner's report.
  score: 0
  stopped: review
right-as-the-handout:
  about: Right, with the handout's analysis, memoised in a plain object.
  score: 22
  faults: []
right-es5:
  about: Right, in strict ES5 inside a function called on the spot; takes the last winning move, and ends with
    process.exit.
  score: 22
  faults: []
right-no-memo:
  about: Right, without the extra credit; handed in as Lab19/Nim.js inside another folder.
  score: 20
  faults: [memo]
right-strategy-only:
  about: Right, with class expressions and private fields; the games no longer inherit, and other tables stand around
    the one asked for.
  score: 22
  faults: []
syntax-error:
  about: Lacks one closing bracket.
  score: 0
  stopped: build-failed
table-stops-at-19:
  about: Prints the table with < where <= belongs.
  score: 18.5
  faults: [table]
waits-for-enter:
  about: Right, but waits for Enter between the table and GameAnalyzer.
  score: 21.5
  faults: [table]
wrong-file-name:
  about: Right, but handed in as pebbles.js.
  score: 22
  faults: []
