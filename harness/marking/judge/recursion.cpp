#include <algorithm>
#include <map>
#include <set>

#include "base/text/strings.hpp"
#include "code/languages/definitions.hpp"
#include "marking/judge/source_checks.hpp"

namespace viva {
namespace {

/// Which of the student's functions call which, by their names.
class CallGraph {
 public:
  explicit CallGraph(const Sources& sources) {
    for (const auto& [path, file] : sources) {
      const std::string& code = file->scanned.code;
      const std::vector<Definition>& all = file->definitions();
      for (const Definition& each : all) {
        std::string body(each.body_in(code));
        // The heading of a function within this one is no call of it.
        for (const Definition& inner : all) {
          if (inner.start >= each.body_start && inner.body_end <= each.body_end && &inner != &each)
            body.replace(inner.start - each.body_start, inner.body_end - inner.start, inner.body_end - inner.start,
                         ' ');
        }
        bodies_[each.name].push_back({std::move(body), each.parameters.size()});
      }
    }
  }

  Words names() const {
    Words all;
    for (const auto& [name, bodies] : bodies_) all.push_back(name);
    return all;
  }

  /// With `surely`, only calls count that cannot mean something else of that name, as `items.size()` may.
  std::set<std::string> reached_from(const std::string& name, bool surely) const {
    std::set<std::string> reached;
    for (Words open{name}; !open.empty();) {
      const std::string caller = std::move(open.back());
      open.pop_back();
      for (const Body& body : bodies_.at(caller)) {
        for (const std::string& callee : names_in(body.code)) {
          if (!bodies_.contains(callee) || !calls(body, callee, callee == caller, surely)) continue;
          if (reached.insert(callee).second) open.push_back(callee);
        }
      }
    }
    return reached;
  }

  bool has_a_loop(const std::string& name) const {
    static const Regex loop(R"(\b(for|while|goto)\b)");
    return std::ranges::any_of(bodies_.at(name), [](const Body& body) { return loop.found_in(body.code); });
  }

 private:
  struct Body {
    std::string code;
    std::size_t parameters;
  };

  bool calls(const Body& body, const std::string& callee, bool is_own_name, bool surely) const {
    static const Regex of_something_else(R"((\.|->|::)\s*$)");
    static const Regex of_itself(R"(\b(self|this|cls)\s*(\.|->)\s*$)");
    static const Regex arguments(R"(^\s*\(((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\))");
    return std::ranges::any_of(places_of(callee, body.code), [&](std::size_t at) {
      const std::string_view before =
          std::string_view(body.code).substr(at - std::min<std::size_t>(at, 40), std::min<std::size_t>(at, 40));
      const std::string_view after = std::string_view(body.code).substr(at + callee.size());
      if (!trim(after).starts_with('(')) return false;
      // One overload that calls another is not recursive for that.
      const auto given = arguments.capture(after);
      const bool is_another =
          is_own_name && bodies_.at(callee).size() > 1 && given && between_commas(*given).size() != body.parameters;
      return !is_another && (!surely || !of_something_else.found_in(before) || of_itself.found_in(before));
    });
  }

  std::map<std::string, std::vector<Body>> bodies_;
};

}  // namespace

Finding judge_recursion(const std::string& name, const Sources& sources) {
  const CallGraph graph(sources);
  if (std::ranges::count(graph.names(), name) == 0) {
    // A lambda, say, has no heading.
    const Regex given_a_value("\\b" + Regex::quote(name) + R"(\s*=\s*(\[|lambda\b|\(|\w+\s*->))");
    const bool is_there = std::ranges::any_of(
        sources, [&](const auto& file) { return given_a_value.found_in(file.second->scanned.code); });
    return {.kind = is_there ? FindingKind::recursion_unclear : FindingKind::no_such_function,
            .expected = name,
            .actual = nearest_spelling(name, graph.names())};
  }
  const auto leads_to_recursion = [&](bool surely) {
    return std::ranges::any_of(graph.reached_from(name, surely), [&](const std::string& each) {
      return graph.reached_from(each, surely).contains(each);
    });
  };
  if (graph.reached_from(name, true).contains(name) || (leads_to_recursion(true) && !graph.has_a_loop(name)))
    return {FindingKind::passed};
  return {.kind = leads_to_recursion(false) ? FindingKind::recursion_unclear : FindingKind::not_recursive,
          .expected = name};
}

}  // namespace viva
