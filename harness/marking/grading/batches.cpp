#include <algorithm>
#include <map>

#include "marking/grading/submission_grader.hpp"

namespace viva {

std::vector<std::vector<const Case*>> batches_of(const std::vector<Case>& cases,
                                                 const std::function<std::string(const Case&)>& key_of) {
  std::vector<std::vector<const Case*>> batches;
  std::map<std::string, std::size_t> last_with_key;
  std::map<std::string, std::size_t> batch_of_case;
  for (const Case& each : cases) {
    const auto [last, is_new] = last_with_key.try_emplace(key_of(each), batches.size());
    const auto comes_later = [&, batch = last->second](const std::string& name) {
      return batch_of_case.at(name) > batch;
    };
    if (is_new || std::ranges::any_of(each.rests_on(), comes_later)) {
      last->second = batches.size();
      batches.emplace_back();
    }
    batches[last->second].push_back(&each);
    batch_of_case[each.heading.name] = last->second;
  }
  return batches;
}

}  // namespace viva
