#include "commands/serving/check_queue.hpp"

#include <gmock/gmock.h>

#include "commands/serving/http.hpp"

namespace viva::test {
namespace {

class Queue : public testing::Test {
 protected:
  void send(const std::string& browser, const std::string& files = "", const std::string& address = "campus") {
    tickets.emplace_back(std::piecewise_construct, std::tuple(browser + files),
                         std::forward_as_tuple(*queue, Sender{address, browser, files}));
  }
  unsigned refusal_of(const std::string& browser, const std::string& files = "") try {
    send(browser, files);
    return 0;
  } catch (const Refusal& refusal) {
    return refusal.status;
  }
  std::size_t place_of_the_last() { return tickets.back().second.place_after({}); }
  /// The names of the senders, as their checks run one after another.
  std::string order() {
    std::string names;
    while (!tickets.empty()) {
      const auto running = std::ranges::find_if(tickets, [](auto& each) { return each.second.place_after({}) == 0; });
      names += running->first;
      tickets.erase(running);
    }
    return names;
  }

  std::optional<CheckQueue> queue{std::in_place, 1, ServingLimits{}};
  std::list<std::pair<std::string, CheckQueue::Ticket>> tickets;
};

TEST_F(Queue, LetsTheBrowsersBehindOneAddressTakeTurns) {
  for (const char* browser : {"a", "a", "a", "b", "b", "c"}) send(browser);
  EXPECT_EQ(place_of_the_last(), 3);
  EXPECT_EQ(order(), "aabcab");
}

TEST_F(Queue, LetsAddressesTakeTurnsWhateverCookiesTheyBring) {
  for (const char* browser : {"1", "2", "3", "4"}) send(browser);
  send("x", "", "home");
  EXPECT_EQ(order(), "12x34");
}

TEST_F(Queue, LetsANewcomerPastANamelessFloodAndStarvesNoneOfThat) {
  for (const char* files : {"1", "2", "3", "4", "5", "x"}) send("", files);
  EXPECT_EQ(order(), "1x2534");
}

TEST_F(Queue, KeepsASenderToOneJob) {
  queue.emplace(2, ServingLimits{});
  send("a");
  EXPECT_EQ(tickets.back().second.jobs(), 2);
  send("a");
  EXPECT_EQ(place_of_the_last(), 1);
  send("b");
  EXPECT_EQ(place_of_the_last(), 0);
  EXPECT_EQ(tickets.back().second.jobs(), 1);
}

TEST_F(Queue, RefusesPastEachLimitAndKeepsRoomForBrowsers) {
  queue.emplace(1,
                ServingLimits{.checks = 6, .checks_of_a_browser = 2, .nameless_checks = 3, .nameless_checks_alike = 2});
  std::vector<unsigned> refusals;
  for (const char* files : {"1", "1", "1", "2", "3"}) refusals.push_back(refusal_of("", files));
  for (const char* browser : {"a", "a", "a", "b", "c"}) refusals.push_back(refusal_of(browser));
  EXPECT_THAT(refusals, testing::ElementsAre(0, 0, 429, 0, 503, 0, 0, 429, 0, 503));
}

}  // namespace
}  // namespace viva::test
