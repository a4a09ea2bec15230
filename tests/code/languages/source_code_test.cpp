#include "code/languages/source_code.hpp"

#include <gtest/gtest.h>

#include "base/text/strings.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "code/languages/java/java.hpp"
#include "code/languages/javascript/javascript.hpp"
#include "code/languages/language.hpp"
#include "code/languages/python/python.hpp"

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
      {c_language().syntax, "/* text */ code // text", 2},
      {c_language().syntax, R"(puts("text \" // text"); code)", 0},
      {c_language().syntax, R"(char q = '"'; code; char r = '\''; "text")", 0},
      {c_language().syntax, "auto s = R\"x(text )\" text)x\"; code", 0},
      {c_language().syntax, "int n = 1'000; code", 0},
      {c_language().syntax, R"c(puts(CLEAR"text"); code; puts(u8R"(text ")");)c", 0},
      {c_language().syntax, "#if 0\ntext\n#ifdef A\ntext\n#else\ntext\n#endif\ntext's\n#else\ncode\n#endif", 0},
      {c_language().syntax, "# if (1)\n#elif A\ntext\n#else\ntext\n#endif\n#if 0 || A\ncode\n#endif", 0},
      {java_language().syntax, "String s = \"\"\"\n text \" text\n\"\"\"; code", 0},
      {python_language().syntax, "#!/usr/bin/text\n'''text'''\nx = \"\"\"\ntext\"\"\"\ny = 7 // code # text", 2},
      {python_language().syntax, "print(\n  '''text''')\ns = '#text'; code", 0},
      {javascript_language().syntax, "const s = `text ${ {a: code}.a } text // text`;", 0},
      {javascript_language().syntax, "const r = /text[/\"]/; code", 0},
      {python_language().syntax, "s = f\"text {{text}} {code('text')} text\"", 0},
      {javascript_language().syntax, "const q = a / code / 2; // text", 1},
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
    for (const Syntax& syntax :
         {c_language().syntax, java_language().syntax, python_language().syntax, javascript_language().syntax}) {
      EXPECT_EQ(scan_source(source, syntax).code.size(), source.size());
    }
  }
}

}  // namespace
}  // namespace viva
