#include <gmock/gmock.h>
#include <sys/stat.h>

#include <map>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "reporting/results/result_json.hpp"
#include "running/toolchain/cache.hpp"
#include "running/toolchain/leading_includes.hpp"
#include "support/checking.hpp"
#include "support/folder.hpp"
#include "support/on_machines.hpp"

namespace viva::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A lab, a cache of its own, and the real viva.
class Workplace {
 public:
  Workplace() { fs::permissions(folder.path(), fs::perms::all); }

  void set_lab(const std::string& keys) const {
    folder.write("lab.yaml", "viva: 1\n" + keys + "cases: [{name: runs, transcript: '...'}]\n");
  }

  Finished viva(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), viva_for_any_user());
    return run(arguments, {.folder = folder.path(),
                           .environment = {"XDG_CACHE_HOME=" + folder / "cache",
                                           "PATH=" + folder / "tool/bin" + ":/usr/bin:/bin"}});
  }

  /// What the program in work/ prints, or else how it failed.
  std::string output() const {
    const Verdict verdict = result_from_json(viva({"check", "lab.yaml", "work", "--format", "json"}).out, "")
                                .submissions.at(0)
                                .cases.at(0)
                                .verdict;
    return verdict.outcome == Outcome::pass ? verdict.transcript.turns.at(0).reply : brief(verdict);
  }

  /// An entry that is written again gets another number.
  std::map<std::string, ino_t> cache_entries() const {
    std::map<std::string, ino_t> entries;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(folder / "cache/viva", missing)) {
      struct stat status{};
      ::stat(entry.path().c_str(), &status);
      entries[entry.path()] = status.st_ino;
    }
    return entries;
  }

  std::vector<std::string> precompiled() const {
    std::vector<std::string> files;
    for (const auto& [path, number] : cache_entries()) {
      if (path.ends_with(".large")) files.push_back(path);
    }
    return files;
  }

  void install_compiler(const std::string& options) const {
    folder.write("tool/bin/g++", "#!/bin/sh\n[ \"$1\" = -v ] || exec /usr/bin/g++ " + options + " \"$@\"\n");
  }

  const Folder folder{FileSet{{"lab.yaml", "viva: 1\ncases: [{name: runs, transcript: '...'}]\n"}}};
};

class CachedBuilds : public testing::Test, protected Workplace {};

std::string printing(const std::string& value, const std::string& before = "") {
  return "#include <iostream>\n" + before + "\nint main() { std::cout << " + value + "; }\n";
}

/// Prints whether it was built with a precompiled header.
std::string telling(int version) {
  return printing(
      "LENT",
      "// " + std::to_string(version) +
          "\n#if __has_include(\"../leading.h.gch\")\n#define LENT \"with\"\n#else\n#define LENT \"without\"\n#endif");
}

TEST_F(CachedBuilds, AChangedSourceHeaderFlagOrCompilerMisses) {
  folder.write("tool/include/machine.h", "#define MACHINE 1\n");
  install_compiler("-DCOMPILER=1 -isystem " + folder / "tool/include");
  set_lab("flags: {c++: -DFLAG=1}\nsupport: given.h\n");
  folder.write("given.h", "#define GIVEN 1\n");
  folder.write("work/own.h", "#define OWN 1\n");
  folder.write("work/part.cpp", "#include <machine.h>\nint machine() { return MACHINE; }");
  folder.write("work/z.cpp",
               "#include <cstdio>\n#include \"own.h\"\n#include \"given.h\"\nint machine();\n"
               "int main() { printf(\"%d%d%d%d%d\", OWN, GIVEN, machine(), FLAG, COMPILER); }");
  folder.write("work/zz.cpp", "int last;");
  EXPECT_EQ(output(), "11111");
  const auto entries = cache_entries();
  // The build, and that the compiler passed its probe.
  EXPECT_THAT(entries, testing::SizeIs(2));
  EXPECT_EQ(output(), "11111");
  EXPECT_EQ(cache_entries(), entries);

  folder.write("work/own.h", "#define OWN 2\n");
  EXPECT_EQ(output(), "21111");
  folder.write("given.h", "#define GIVEN 2\n");
  EXPECT_EQ(output(), "22111");
  // In place and with its old time, so that neither its folder nor its date shows it.
  run({"sh", "-c", "cp -p machine.h ../../old; echo '#define MACHINE 2' >machine.h; touch -r ../../old machine.h"},
      {.folder = folder / "tool/include"});
  EXPECT_EQ(output(), "22211");
  set_lab("flags: {c++: -DFLAG=2}\nsupport: given.h\n");
  EXPECT_EQ(output(), "22221");
  install_compiler("-DCOMPILER=2 -isystem " + folder / "tool/include");
  EXPECT_EQ(output(), "22222");
}

TEST_F(CachedBuilds, AChangedStandardHeaderMissesThePrecompiledOne) {
  install_compiler("-isystem " + folder / "tool/include");
  const auto version = [&](int number) {
    folder.write("work/a.cpp", "#include <vector>\n#include <cstdio>\nint main() { printf(\"%d\", inner); }  // " +
                                   std::to_string(number));
    return output();
  };
  folder.write("tool/include/vector", "#pragma once\n#include <deep/inner.h>\n");
  folder.write("tool/include/deep/inner.h", "const int inner = 1;\n");
  EXPECT_EQ(version(1) + version(2), "11");
  ASSERT_THAT(precompiled(), testing::SizeIs(1));
  folder.write("tool/include/deep/inner.h", "const int inner = 2;\n");
  EXPECT_EQ(version(2), "2");
}

TEST_F(CachedBuilds, DamageToTheCacheOnlyCostsTime) {
  for (const int version : {1, 2}) {
    folder.write("work/a.cpp", telling(version));
    EXPECT_EQ(output(), version == 1 ? "without" : "with");
  }
  fs::resize_file(precompiled().at(0), 1000);
  folder.write("work/a.cpp", telling(3));
  EXPECT_EQ(output(), "without");
  EXPECT_THAT(precompiled(), IsEmpty());
  for (const auto& [path, number] : cache_entries())
    replace_file(path, replace_all(contents_of(path), "without", "WITHOUT"));
  EXPECT_THAT(output(), testing::StartsWith("with"));
  fs::remove_all(folder / "cache");
  folder.write("cache", "not a folder");
  EXPECT_EQ(output(), "without");
}

TEST_F(CachedBuilds, ABrokenLinkerIsPassedOver) {
  install_compiler("-B" + folder / "tool/bin");
  folder.write("tool/bin/ld.gold", "#!/bin/sh\nexit 1\n");
  folder.write("work/a.cpp", "#include <cstdio>\nint main() { puts(\"linked\"); }");
  EXPECT_EQ(output(), "linked\n");
  EXPECT_THAT(viva({"check", "lab.yaml", "work", "--format", "json"}).out, testing::HasSubstr("with its usual linker"));
}

TEST_F(CachedBuilds, AClassGetsTheSameResultsFromItsPrecompiledHeaders) {
  const std::string with_vector = "#include <vector>\n";
  for (int number = 0; number < 4; ++number)
    folder.write("class/right" + std::to_string(number) + ".cpp",
                 printing("std::vector<int>(" + std::to_string(number) + ").size()", with_vector));
  folder.write("class/s-missing-include.cpp", printing("std::vector<int>().size()"));
  // A repair would add the header that three of these lack.
  set_lab("repairs: false\n");
  folder.write("class/t-macro-first.cpp",
               "#define _GLIBCXX_DEBUG\n" + with_vector + printing("std::vector<int>(1)[1]"));
  folder.write("class/u-macro-between.cpp",
               printing("[] { assert(false); return 1; }()", with_vector + "#define NDEBUG\n#include <cassert>"));
  folder.write("class/v-commented-out.cpp",
               printing("std::vector<int>().size()", "// \\\n" + with_vector + "/*\n" + with_vector + "*/"));
  folder.write("class/w-own-vector.cpp",
               "#include <iostream>\nusing namespace std;\nint vector = 3;\nint main() { cout << vector; }");
  folder.write("class/x-warned.cpp", printing("1", with_vector + "void f() { int unused; }"));
  folder.write("class/y-unlinked.cpp", printing("f()", with_vector + "int f();"));
  folder.write("class/z-parts/a.cpp", printing("f()", with_vector + "int f();"));
  folder.write("class/z-parts/b.cpp", "#include <iostream>\nint f() { return std::vector<int>().size(); }");
  ASSERT_EQ(viva({"grade", "lab.yaml", "class", "--out", "plain", "--no-shortcuts"}).status, 0);
  EXPECT_THAT(cache_entries(), IsEmpty());
  ASSERT_EQ(viva({"grade", "lab.yaml", "class", "--out", "quick", "--jobs", "1"}).status, 0);
  const Regex address(R"(0x\w+)");
  EXPECT_EQ(address.replace_all(folder.read("quick/results.json"), ""),
            address.replace_all(folder.read("plain/results.json"), ""));
  EXPECT_THAT(precompiled(), testing::Not(IsEmpty()));
  std::vector<std::string> verdicts;
  for (const auto& each : result_from_json(folder.read("quick/results.json"), "").submissions)
    verdicts.push_back(brief(each.cases.at(0).verdict));
  const std::string unbuilt = "blocked build-failed";
  EXPECT_THAT(verdicts, ElementsAre("pass", "pass", "pass", "pass", unbuilt, "fail crashed", "pass", unbuilt, "pass",
                                    "pass", unbuilt, unbuilt));
}

TEST_F(CachedBuilds, EveryProgramHasTheLinkerThatTheResultsName) {
  if (!fs::exists("/usr/bin/ld.gold")) GTEST_SKIP() << "there is only the usual linker";
  for (const std::string globals : {"", "int a[4];"}) {
    // gold signs what it links. The brackets keep the command from finding itself.
    folder.write("work/a.c",
                 "#include <stdlib.h>\n" + globals + "\nint main() { system(\"grep -c 'gol[d]' .program\"); }");
    for (const char* way : {"--all", "--no-shortcuts"}) {
      const auto checked =
          result_from_json(viva({"check", "lab.yaml", "work", "--format", "json", way}).out, "").submissions.at(0);
      EXPECT_THAT(checked.toolchain, testing::EndsWith(", with gold"));
      EXPECT_NE(checked.cases.at(0).verdict.transcript.turns.at(0).reply, "0\n") << globals << way;
    }
  }
}

TEST_F(CachedBuilds, AnIndexThatIsOffByOneHitsTheSameThing) {
  folder.write("class/over.c",
               "#include <stdio.h>\nint a[4];\nint main() { for (int i = 0; i <= 4; ++i) a[i] = 7; puts(\"ok\"); "
               "fflush(stdout); }");
  folder.write("class/under.c",
               "#include <stdio.h>\nint a[4];\nint main() { for (int i = 0; i < 9; ++i) a[-i] = 7; puts(\"ok\"); "
               "fflush(stdout); }");
  viva({"grade", "lab.yaml", "class", "--out", "out"});
  const std::string quick = folder.read("out/results.json");
  EXPECT_FALSE(
      contains(viva({"grade", "lab.yaml", "class", "--out", "out", "--no-shortcuts"}).out, "did not have to be run"));
  EXPECT_EQ(folder.read("out/results.json"), quick);
}

TEST_F(CachedBuilds, ALibraryOfTheLabsIsLinkedEachTime) {
  install_compiler("");
  set_lab("flags: {c++: [-L" + folder / "tool/lib" + ", -lcourse]}\n");
  folder.write("work/a.cpp", "#include <cstdio>\nint given();\nint main() { printf(\"%d\", given()); }");
  for (const std::string value : {"1", "2"}) {
    folder.write("given.cpp", "int given() { return " + value + "; }");
    run({"sh", "-c", "mkdir -p tool/lib; g++ -c given.cpp; ar rcs new.a given.o; cat new.a >tool/lib/libcourse.a"},
        {.folder = folder.path()});
    EXPECT_EQ(output(), value);
  }
}

USE_MACHINES(CacheGuard, main_machines());

TEST_ON_MACHINES(CacheGuard, NoSubmissionReachesIt) {
  const Workplace place;
  const bool is_confined = Sandbox().protections().confines_files();
  for (const int version : {1, 2}) {
    place.folder.write("work/a.cpp", telling(version));
    EXPECT_EQ(place.output(), version == 2 && is_confined ? "with" : "without");
  }
  if (!is_confined) {
    EXPECT_THAT(place.cache_entries(), IsEmpty());
    return;
  }
  const std::string header = place.precompiled().at(0);
  const std::string attempts =
      "for f in " + header + " " + place.folder / "cache/viva/new" +
      " ../leading.h.gch /proc/*/fd/[3-9] /proc/*/fd/??; do [ -f $f ] && head -c1 $f && echo read; "
      "[ -f $f -o $f != ${f%new} ] && echo x >>$f && echo wrote; done 2>/dev/null; echo tried";
  place.folder.write("work/a.cpp",
                     "#include <iostream>\n#include <cstdlib>\nint main() { return system(\"" + attempts + "\"); }");
  const auto size = fs::file_size(header);
  EXPECT_EQ(place.output(), "tried\n");
  place.set_lab("build: '" + attempts + " >log'\nrun: cat log\n");
  EXPECT_EQ(place.output(), "tried\n");
  EXPECT_EQ(fs::file_size(header), size);
  EXPECT_FALSE(fs::exists(place.folder / "cache/viva/new"));
}

TEST(Cache, KeepsWithinItsSizeWhatWasUsedLast) {
  const Folder folder(FileSet{{"notes.txt", std::string(megabyte, 'x')}});
  const auto key = [](char digit) { return std::string(64, digit); };
  {
    Cache cache(folder.path(), 350 * kilobyte);
    for (const char digit : {'1', '2', '3'}) {
      cache.put(key(digit), std::string(100 * kilobyte, digit));
      fs::last_write_time(folder / key(digit), fs::file_time_type::clock::now() - std::chrono::hours('9' - digit));
    }
    EXPECT_EQ(cache.get(key('1')), std::string(100 * kilobyte, '1'));
    cache.put(key('4'), std::string(100 * kilobyte, '4'));
  }
  std::string kept;
  for (const char digit : {'1', '2', '3', '4'}) kept += Cache(folder.path()).get(key(digit)).value_or("-").front();
  EXPECT_EQ(kept, "1-34");
  EXPECT_TRUE(fs::exists(folder / "notes.txt"));
}

TEST(LeadingIncludes, EndAtAnythingThatCouldBearOnThem) {
  EXPECT_THAT(leading_includes("/* a\n b */ // c\r\n #  include<vector> // d\r\n\n#include <ctime>\n#include "
                               "<map>\nint x;\n#include <set>\n"),
              ElementsAre("map", "vector"));
  for (const std::string between : {"#define X", "#include \"own.h\"", "#include <unknown>", "#if 0",
                                    "using namespace std;", "#pragma pack(1)", "// \\", "// \r#define X", "\"text\""}) {
    EXPECT_THAT(leading_includes("#include <map>\n" + between + "\n#include <set>\n"), ElementsAre("map")) << between;
  }
}

TEST(LeadingIncludes, ArePrecompiledOnlyWhereThatPays) {
  const HeaderSet plain{"iostream"};
  const HeaderSet rich{"iostream", "vector"};
  EXPECT_THAT(worth_precompiling({plain, plain, plain, {}, {}, {}, {}, {"map"}}), IsEmpty());
  EXPECT_THAT(worth_precompiling({rich, plain, rich, plain, rich, plain, rich, plain, plain}),
              ElementsAre(plain, rich));
  EXPECT_THAT(worth_precompiling({rich, plain, {"iostream", "map"}, {"iostream", "set"}}), ElementsAre(plain));
}

}  // namespace
}  // namespace viva::test
