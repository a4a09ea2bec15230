#include <gmock/gmock.h>

#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "commands/authoring/lab_text.hpp"
#include "marking/judge/judge.hpp"
#include "reading/lab/lab_reader.hpp"
#include "support/command.hpp"
#include "support/folder.hpp"
#include "support/generators.hpp"

namespace viva::test {
namespace {

using testing::HasSubstr;

constexpr const char* greeter = "#!/bin/sh\nprintf 'Name? '; read name; echo \"Hello, $name\"\n";
constexpr const char* lab_start =
    "# top\nviva: 1\nreference: solution   # why\ncases:\n- name: first\n  steps: [send: x]\n  # about first\n";
constexpr const char* lab_end = "\n# about the limits\nlimits: {cpu: 1s}\n";

class Authoring : public testing::Test {
 protected:
  Finished viva(const std::vector<std::string>& arguments, const std::string& input = "") const {
    return run_viva(arguments, {.folder = folder.path(), .input = input});
  }

  const Folder folder{{{"lab/lab.yaml", std::string(lab_start) + lab_end}, {"lab/solution", greeter}}};
};

TEST_F(Authoring, InitWritesALabThatVerifiesAndOverwritesNothing) {
  ASSERT_EQ(viva({"init", "new"}).status, 0);
  EXPECT_EQ(viva({"verify", "new"}).status, 0);
  EXPECT_EQ(viva({"init", "lab"}).status, 2);
  EXPECT_EQ(folder.read("lab/lab.yaml"), std::string(lab_start) + lab_end);
}

TEST_F(Authoring, InitStartsFromASolution) {
  for (const char* place : {"a", "b", "c", "d"})
    folder.write(std::string(place) + "/greet.py", "print('Hi', input('Who? '))");
  folder.write("d/notes.txt", "");
  for (const auto& [lab, arguments] :
       std::map<std::string, std::vector<std::string>>{{"a", {"init", "a"}},
                                                       {"b", {"init", "b/greet.py"}},
                                                       {"new", {"init", "new", "--from", "c"}},
                                                       {"d", {"init", "d"}}}) {
    ASSERT_EQ(viva(arguments).status, 0) << lab;
    EXPECT_THAT(folder.read(lab + "/lab.yaml"), HasSubstr("Who?"));
    EXPECT_EQ(viva({"verify", lab}).status, 0) << lab;
  }
}

TEST_F(Authoring, RecordAppendsAReadableCaseAndKeepsTheRest) {
  ASSERT_EQ(viva({"record", "lab", "--name", "it's: #2"}, "you\r\n").status, 0);
  ASSERT_EQ(viva({"record", "lab", "--name", "asks"}).status, 0);
  EXPECT_EQ(folder.read("lab/lab.yaml"),
            std::string(lab_start) +
                "\n- name: 'it''s: #2'\n  recorded: true\n  transcript: |\n    Name? <<you>>\n    Hello, you\n"
                "\n- name: asks\n  recorded: true\n  transcript: |-\n    Name? \n  end: waits\n" +
                lab_end);
}

TEST_F(Authoring, RecordKeepsTheFilesEncoding) {
  const std::string windows("\xFF\xFE\r\0\n\0", 6);
  folder.write("lab/lab.yaml", encode_like(lab_start, windows));
  ASSERT_EQ(viva({"record", "lab", "--name", "b"}, "é\n").status, 0);
  const std::string saved = folder.read("lab/lab.yaml");
  EXPECT_THAT(decode_saved_text(saved), HasSubstr("Hello, é\n"));
  EXPECT_EQ(saved, encode_like(decode_saved_text(saved), windows));
}

TEST_F(Authoring, RecordChangesNothingWhenItCannotSucceed) {
  EXPECT_THAT(viva({"record", "lab", "--name", "first"}, "x\n").err, HasSubstr("duplicate"));
  EXPECT_THAT(viva({"record", "lab", "--name", "b"}, "<<\n").err, HasSubstr("'steps'"));
  folder.write("lab/solution", "#!/bin/sh\ncat /proc/sys/kernel/random/uuid\n");
  EXPECT_THAT(viva({"record", "lab", "--name", "b"}).err, HasSubstr("does not repeat"));
  folder.write("lab/solution", "#!/bin/sh\nkill -SEGV $$\n");
  EXPECT_THAT(viva({"record", "lab", "--name", "b"}).err, HasSubstr("crashed"));
  EXPECT_EQ(folder.read("lab/lab.yaml"), std::string(lab_start) + lab_end);
}

TEST_F(Authoring, UpdateRefreshesRecordedCasesAndShowsTheDifference) {
  viva({"record", "lab", "--name", "b"}, "you\n");
  const std::string before = folder.read("lab/lab.yaml");
  EXPECT_EQ(viva({"record", "lab", "--update"}).out, "Refreshed 0 of 1 case.\n");
  folder.write("lab/solution", replace_all(greeter, "Hello", "Hi") + "exit 3\n");
  EXPECT_EQ(viva({"record", "lab", "--update"}).out, "b\n  - Hello, you\n  + Hi, you\n\nRefreshed 1 of 1 case.\n");
  EXPECT_EQ(folder.read("lab/lab.yaml"), replace_all(before, "Hello, you\n", "Hi, you\n  end: 3\n"));
}

TEST_F(Authoring, VerifySaysWhatIsCaughtAndWhatSilencePasses) {
  folder.write("lab/faulty/crashes", "#!/bin/sh\nread name; exit 1\n");
  folder.write("lab/faulty/rude", "#!/bin/sh\nread name\n");
  folder.write("lab/lab.yaml",
               std::string(lab_start) + "- {name: weak, transcript: ..., end: waits}\nfaulty: faulty/\n");
  const Finished weak = viva({"verify", "lab"});
  EXPECT_EQ(weak.status, 1);
  EXPECT_THAT(weak.out, testing::AllOf(HasSubstr("first  ✗  ·\n"), HasSubstr("rude (2/2)  NOT CAUGHT"),
                                       HasSubstr("prints nothing passes 'weak'")));
  viva({"record", "lab", "--name", "greets"}, "you\n");
  EXPECT_EQ(viva({"verify", "lab"}).status, 0);
  folder.write("lab/solution", "#!/bin/sh\nread name\n");
  const Finished broken = viva({"verify", "lab"});
  EXPECT_EQ(broken.status, 1);
  EXPECT_THAT(broken.out, HasSubstr("The reference does not pass"));
}

TEST(RecordingProperty, AnyOutputRoundTripsExactly) {
  EXPECT_TRUE(rc::check([] {
    Transcript played{.turns = {{.reply = *awkward_output()},
                                {.kind = Turn::Kind::line, .input = "a b", .reply = *awkward_output(), .step = 1}},
                      .ending = Exited{}};
    LabText text("viva: 1\nmatch: exact\ncases:\n\n# last\ntitle: t\n", "lab.yaml");
    text.append_recording("a", written_transcript(played, Match::exact), played.ending);
    text.append_recording("b", "x", played.ending);
    RC_LOG() << text.bytes();
    const Dialogue recorded = parse_lab(text.bytes(), "lab.yaml").cases.at(0).dialogues().front();
    RC_ASSERT(recorded.script.size() == 2U);
    RC_ASSERT(recorded.script[1].input() == "a b");
    RC_ASSERT(outcome_of(judge_script(recorded, played)) == Outcome::pass);
    std::string& reply = played.turns[*rc::gen::element(0U, 1U)].reply;
    reply.insert(*rc::gen::inRange<std::size_t>(0, reply.size() + 1), *rc::gen::element<std::string>(" ", "\n", "z"));
    RC_ASSERT(outcome_of(judge_script(recorded, played)) == Outcome::fail);
  }));
}

TEST_F(Authoring, NobodyIsHeldToAReferencesHoldOnItsWindow) {
  folder.write("lab/solution", std::string(greeter) + "printf 'Press Enter'; read key\n");
  folder.write("lab/lab.yaml", "viva: 1\nreference: solution\ncases:\n- {name: follows, input: [x]}\n");
  ASSERT_EQ(viva({"record", "lab", "--name", "presses"}, "you\n\n").status, 0);
  ASSERT_EQ(viva({"record", "lab", "--name", "stops"}, "me\n").status, 0);
  EXPECT_THAT(folder.read("lab/lab.yaml"), testing::Not(testing::AnyOf(HasSubstr("Enter"), HasSubstr("waits"))));
  EXPECT_THAT(viva({"record", "lab", "--update"}).out, HasSubstr("Refreshed 0 of 2"));
  EXPECT_EQ(viva({"verify", "lab"}).status, 0);
  folder.write("plain", greeter);
  folder.write("rude", "#!/bin/sh\nprintf 'Name? '; read name\n");
  EXPECT_EQ(viva({"check", "lab", "plain"}).status, 0);
  EXPECT_THAT(viva({"check", "lab", "rude"}).out, HasSubstr("Score 0/3"));
}

}  // namespace
}  // namespace viva::test
