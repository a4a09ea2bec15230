
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "marking/wording/wording.hpp"

namespace viva {

std::string list_of_tests(const std::vector<Finding>& tests, const std::vector<std::string>& disabled) {
  constexpr std::size_t longest_cause = 600;
  std::string passed;
  std::string others;
  for (const Finding& test : tests) {
    if (test.is_pass()) passed += "✓ " + test.call + "\n";
    if (test.is_pass()) continue;
    const std::string cause(trim(word(test) + "\n" + test.details));
    const std::string_view shown = utf8_prefix(cause, longest_cause);
    others += (costs_points(test) ? "✗ " : "? ") + test.call + "\n    " + replace_all(shown, "\n", "\n    ") +
              (shown.size() < cause.size() ? "…\n" : "\n");
  }
  for (const std::string& name : disabled) passed += "– " + name + " is disabled, and does not count\n";
  return std::string(trim_end(passed + others));
}

}  // namespace viva
