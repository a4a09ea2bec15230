#include "text/source_code.hpp"

#include <gtest/gtest.h>

#include "text/strings.hpp"

namespace viva {
namespace {

struct Sample {
  Syntax syntax;
  const char* source;
  std::size_t comments;
};

// In each, "code" is code and "text" is not.
TEST(SourceCode, TellsCodeFromCommentsAndStrings) {
  const std::vector<Sample> samples{
      {Syntax::c_family, "/* text */ code // text", 2},
      {Syntax::c_family, R"(puts("text \" // text"); code)", 0},
      {Syntax::c_family, R"(char q = '"'; code; char r = '\''; "text")", 0},
      {Syntax::c_family, "auto s = R\"x(text )\" text)x\"; code", 0},
      {Syntax::c_family, "int n = 1'000; code", 0},
      {Syntax::java, "String s = \"\"\"\n text \" text\n\"\"\"; code", 0},
      {Syntax::python, "#!/usr/bin/text\n'''text'''\nx = \"\"\"\ntext\"\"\"\ny = 7 // code # text", 2},
      {Syntax::python, "print(\n  '''text''')\ns = '#text'; code", 0},
      {Syntax::javascript, "const s = `text ${ {a: code}.a } text // text`;", 0},
      {Syntax::javascript, "const r = /text[/\"]/; code", 0},
      {Syntax::python, "s = f\"text {{text}} {code('text')} text\"", 0},
      {Syntax::javascript, "const q = a / code / 2; // text", 1},
  };
  for (const Sample& sample : samples) {
    const SourceCode scanned = scan_source(sample.source, sample.syntax);
    EXPECT_TRUE(contains(scanned.code, "code")) << sample.source;
    EXPECT_FALSE(contains(scanned.code, "text")) << sample.source;
    EXPECT_EQ(scanned.comments.size(), sample.comments) << sample.source;
  }
}

TEST(SourceCode, SurvivesWhatIsNeverClosed) {
  for (const std::string source : {"/* a", "\"a\\", "R\"x(", "R\"", "'''a", "`a${", "/["}) {
    for (const Syntax syntax : {Syntax::c_family, Syntax::java, Syntax::python, Syntax::javascript}) {
      EXPECT_EQ(scan_source(source, syntax).code.size(), source.size());
    }
  }
}

}  // namespace
}  // namespace viva
