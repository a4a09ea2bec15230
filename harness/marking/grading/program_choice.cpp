#include <algorithm>
#include <tuple>

#include "marking/grading/submission_grader.hpp"

namespace viva {

const EntryPoint* choose_program(const EntryPoints& found, std::size_t case_count,
                                 const std::function<std::size_t(const EntryPoint&)>& passes) {
  constexpr std::size_t most_tried = 12;
  if (case_count == 0 || found.all.size() == 1) return found.obvious();
  const auto likely = static_cast<std::size_t>(std::ranges::count_if(found.all, &EntryPoint::is_likely));
  if (likely > most_tried) return nullptr;

  // First the likely programs, of which only one may pass anything.
  const EntryPoint* best = nullptr;
  std::size_t most_passed = 0;
  for (const EntryPoint& each : found.all) {
    const std::size_t passed = each.is_likely ? passes(each) : 0;
    // Two versions of the work: the better one need not be the one that was meant.
    if (passed > 0 && best != nullptr) return nullptr;
    if (passed > 0) std::tie(best, most_passed) = std::pair(&each, passed);
  }
  // Then the unlikely ones, such as a file that another imports. One is the program after all if it passes more.
  bool is_tied = false;
  for (const EntryPoint& each : found.all) {
    const bool is_settled = most_passed == case_count && best->is_likely;
    const std::size_t passed = each.is_likely || is_settled || found.all.size() > most_tried ? 0 : passes(each);
    if (passed == 0 || passed < most_passed) continue;
    is_tied = passed == most_passed && !best->is_likely;
    if (passed > most_passed) std::tie(best, most_passed) = std::pair(&each, passed);
  }
  if (best != nullptr) return is_tied ? nullptr : best;
  return likely == 1 ? found.obvious() : nullptr;
}

}  // namespace viva
