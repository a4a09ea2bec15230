// The driver of cases/pebbles, on ways of writing nim.js that the sample class does not show.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "support/command.hpp"
#include "support/folder.hpp"

namespace viva::test {
namespace {

using Words = std::vector<std::string>;

std::string drive(const std::string& source, const Words& arguments) {
  const Folder work(FileSet{{"lab19/nim.js", source}});
  Words command{"node", "--expose-internals", project_path("cases/pebbles/driver/main.cjs")};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return run(command, {.folder = work.path()}).out;
}

std::string ask_win(const std::string& source) { return drive(source, {"rules", "NimGame", "win", "1"}); }

const std::string nim = "class NimGame { win(pos) { return pos === 1; } }\n";
const std::string answer = "NimGame: win(1) is true\n";

TEST(PebblesDriver, FindsAClassHoweverItIsDefined) {
  for (const std::string& source : Words{
           "\xEF\xBB\xBF" + nim,
           "NimGame = class { win(pos) { return pos === 1; } }",
           "let NimGame; NimGame = function () { this.win = (pos) => pos === 1; }",
           "const NimGame = { win: (pos) => pos === 1 }",
           "const NimGame = () => ({ win: (pos) => pos === 1 })",
           "const { NimGame } = { NimGame: class { win(pos) { return pos === 1; } } }",
           "class NimGame { static move() {} static win(pos) { return pos === 1; } }",
           "function main() {" + nim + "} if (require.main === module) main()",
           "(async () => {" + nim + "const pause = await 0; })().catch(console.error)",
           "import util, { inspect as show } from 'node:util'\nshow(util.format(1))\nexport " + nim,
           "!function () {" + nim + "}.call(this)",
           nim + "{ class NimGame { win() { return false; } } }",
       }) {
    EXPECT_EQ(ask_win(source), answer) << source;
  }
}

TEST(PebblesDriver, GetsPastWhateverStandsBeforeAClass) {
  for (const std::string before : {
           "for (;;);",
           "do console.log('again'); while (true);",
           "while (true) { try { (() => { for (;;); })(); } catch (error) {} }",
           "const slow = (n) => n < 2 ? 1 : slow(n - 1) + slow(n - 2), [first] = [slow(100)];",
           "const again = () => again(); again();",
           "process.stdout.write('remark'); console.error('remark'); process.exit(1);",
           "setInterval(() => {}, 1000);",
           "throw new Error('unfinished');",
           "class Broken extends Missing {}",
       }) {
    EXPECT_EQ(ask_win(before + nim), answer) << before;
  }
}

TEST(PebblesDriver, LeavesTheMeaningOfAProgramAlone) {
  const std::string source = R"js('use strict'
    const Named = class {}, arrow = () => ({ a: 1 }), pair = (1, 2)
    const { a = 5, b = `${arrow().a}${[1].map((a) => ({ a }))[0].a}` } = {}
    function* count() { for (let n = 0; ; n++) yield n }
    outer: for (const n of count()) for (;;) if (n < 2) continue outer; else break outer
    if (pair > 2) console.log('if'); else console.log('else')
    try { const gone = require('./no-such-file'); console.log(gone) } catch (error) { console.log(error.code) }
    try { undeclared = 1 } catch (error) { console.log(error.name) }
    console.log(Named.name, arrow.name, pair, a, b, hoisted(), process.argv.length)
    function hoisted() { return this === undefined }
    setTimeout(() => console.log('later'), 1) // and no line break)js";
  EXPECT_EQ(drive(source, {"tables"}), "else\nMODULE_NOT_FOUND\nReferenceError\nNamed arrow 2 5 11 true 2\nlater\n");
}

TEST(PebblesDriver, PrintsWhatFollowsALoopThatPrintsForEver) {
  const std::string printed =
      drive("function main() { for (let n = 1; ; n++) console.log(n); console.log('next'); } main();", {"tables"});
  EXPECT_THAT(printed, testing::EndsWith("\nnext\n"));
  EXPECT_LT(printed.size(), 100'000U);
}

TEST(PebblesDriver, PrintsNoTableThatTheProgramWouldNeverReach) {
  EXPECT_EQ(drive("console.log('one'); missing(); console.log('two');", {"tables"}), "one\n");
  EXPECT_EQ(drive("console.log('one'); process.exit(); console.log('two');", {"tables"}), "one\n");
}

TEST(PebblesDriver, SaysWhyThereIsNoAnswer) {
  const std::vector<std::pair<std::string, std::string>> examples{
      {"", "nim.js defines no NimGame"},
      {"class Nim_game {}", "nim.js defines Nim_game, but the name must be NimGame"},
      {"\nclass NimGame extends Game {}",
       "the definition of NimGame throws ReferenceError: Game is not defined (line 2)"},
      {"class NimGame { constructor() { throw 'no'; } }", "new NimGame() throws no"},
      {"class NimGame {}", "NimGame: win(1) cannot be called, as there is no such method"},
      {"class NimGame {\n win(pos) {\n return pile; } }",
       "NimGame: win(1) throws ReferenceError: pile is not defined (line 3)"},
      {"class NimGame { win(pos) { return this.win(pos); } }", "NimGame: win(1) calls itself until the stack is full"},
      {"class NimGame { win() { for (;;); } }", "NimGame: win(1) has no answer after 20 million steps"},
      {"class NimGame { win() { process.exit(0); } }", "NimGame: win(1) calls process.exit"},
  };
  for (const auto& [source, message] : examples) EXPECT_EQ(ask_win(source), message + "\n");
}

TEST(PebblesDriver, DoesNotTakeACacheOfTheRulesForAMemo) {
  const std::string source = R"js(
    class GameAnalyzer {
      constructor(game) { this.game = game; this.moves = {}; }
      winningMove(pos) { return (this.moves[pos] ??= this.game.move(pos)).find((next) => this.losingPosition(next)); }
      losingPosition(pos) { return this.winningMove(pos) === undefined; }
    })js";
  EXPECT_EQ(drive(source, {"within", "50000", "sticks", "101"}),
            "sticks: winningMove(101) has no answer after 20 million steps\n");
}

}  // namespace
}  // namespace viva::test
