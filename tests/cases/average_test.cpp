#include <gtest/gtest.h>

#include "reading/lab/lab_reader.hpp"
#include "support/folder.hpp"
#include "support/in_memory.hpp"

namespace viva::test {
namespace {

/// For a program that is right until it has told its result, and is then given the count of marks.
double points_not_won(const std::function<void(Console&, int count)>& at_the_end) {
  static const PreparedLab lab{load_lab(project_path("cases/average/lab.yaml"))};
  InMemoryRunner runner([&](Console& console) {
    double sum = 0;
    int count = 0;
    for (int mark = 0; (mark = console.ask_number("Mark: ")) != -1;) {
      if (mark < 0 || mark > 100) continue;
      sum += mark;
      ++count;
    }
    console.say(count == 0 ? "No marks" : "Mean " + std::to_string(sum / count));
    at_the_end(console, count);
  });
  const std::vector<Verdict> verdicts = verdicts_on(lab, runner);
  double points = 0;
  for (std::size_t i = 0; i < verdicts.size(); ++i) points += verdicts[i].is_pass() ? 0 : lab.cases[i].heading.points;
  return points;
}

TEST(Average, AFaultAtTheExitCostsOnce) {
  EXPECT_EQ(points_not_won([](Console& /*console*/, int /*count*/) {}), 0);
  EXPECT_EQ(points_not_won([](Console& console, int /*count*/) { console.ask(""); }), 0);
  EXPECT_EQ(points_not_won([](Console& /*console*/, int /*count*/) { Console::end(Signalled{11}); }), 1);
  EXPECT_EQ(points_not_won([](Console& /*console*/, int /*count*/) { Console::end(Exceeded{Resource::cpu}); }), 1);
  EXPECT_EQ(points_not_won([](Console& console, int /*count*/) { console.ask_number("Mark: "); }), 1);
  EXPECT_EQ(points_not_won([](Console& /*console*/, int count) {
              Console::end(count == 0 ? Ending{Signalled{8}} : Ending{Exited{}});
            }),
            0.5);
}

}  // namespace
}  // namespace viva::test
