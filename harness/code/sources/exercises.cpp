#include "code/sources/exercises.hpp"

#include <algorithm>
#include <functional>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/sources/entry_points.hpp"

namespace viva {
namespace {

bool lies_at(const std::string& file, const std::string& place) {
  return place == "." || file == place || file.starts_with(place + "/");
}

/// "Ex_02.cpp" and "ex2" are alike.
std::string loose_name(const std::string& place) {
  static const Regex filler(R"([\s_.-]+)");
  static const Regex zeros(R"((^|\D)0+(\d))");
  const fs::path path = place;
  const std::string name = is_source(place) ? path.stem() : path.filename();
  return zeros.replace_all(filler.replace_all(fold_case(to_valid_utf8(name)), ""), "\\1\\2");
}

Words numbers_in_name(const std::string& place) {
  static const Regex number(R"((\d+[a-z]?\b|\d+))");
  return number.all_captures(loose_name(place));
}

/// The student's sources and the folders that hold them, as places that a lab's `program` may mean.
class Places {
 public:
  Places(const Exercise& whole, const Recipe& recipe) : recipe_(recipe), sources_(whole.sources.own) {
    for (const auto& [path, content] : sources_) {
      all_.insert(path);
      for (std::string& folder : folders_around(path)) all_.insert(std::move(folder));
    }
    for (const std::string& folder : whole.submission.removed_folders) removed_ += folder + "/";
  }

  /// The best fits by name.
  Words named(const std::string& program) const {
    const std::string wanted = "/" + fold_case(to_valid_utf8(program));
    const std::vector<std::function<bool(const std::string&)>> fits{
        [&](const std::string& place) { return place == program || whole_path(place) == program; },
        [&](const std::string& place) { return ("/" + fold_case(to_valid_utf8(whole_path(place)))).ends_with(wanted); },
        [&](const std::string& place) {
          return loose_name(whole_path(place)) == loose_name(program) && can_be(program, place);
        }};
    for (std::size_t i = 0; i < (recipe_.repairs ? fits.size() : 1); ++i) {
      if (Words found = outermost(fits[i]); !found.empty()) return found;
    }
    // Leaving out the extension is the lab's own way to accept any language.
    return outermost(
        [&](const std::string& place) { return is_source(place) && fs::path(place).replace_extension() == program; });
  }

  /// The files that could be the program, and that go by none of the lab's names.
  Words unclaimed(const std::string& program) const {
    Words claimed;
    for (const std::string& each : recipe_.programs) claimed = claimed + named(each);
    return outermost([&](const std::string& place) {
      return sources_.contains(place) && can_be(program, place) && !is_named_like_a_test(place) &&
             std::ranges::none_of(claimed, [&](const std::string& each) { return lies_at(place, each); }) &&
             sources_.at(place)->outline.can_start;
    });
  }

  Words sources_at(const std::string& place) const {
    Words files = paths_in(sources_);
    std::erase_if(files, [&](const std::string& file) { return !lies_at(file, place); });
    return files;
  }

 private:
  std::string whole_path(const std::string& place) const {
    return place == "." ? removed_.substr(0, removed_.size() - 1) : removed_ + place;
  }

  bool can_be(const std::string& program, const std::string& place) const {
    return std::ranges::any_of(sources_at(place), [&](const std::string& file) {
      return is_source(file) && (!is_source(program) || language_of(file)->family == language_of(program)->family);
    });
  }

  /// Copies of one file count once.
  Words outermost(const std::function<bool(const std::string&)>& fits) const {
    Words found;
    for (const std::string& place : all_) {
      const auto covers = [&](const std::string& earlier) {
        return lies_at(place, earlier) || (sources_.contains(place) && sources_.contains(earlier) &&
                                           sources_.at(place)->content == sources_.at(earlier)->content);
      };
      if (fits(place) && std::ranges::none_of(found, covers)) found.push_back(place);
    }
    return found;
  }

  const Recipe& recipe_;
  const Sources& sources_;
  std::set<std::string> all_;
  std::string removed_;
};

/// What a source takes from others, and what it has for them.
struct Ties {
  std::set<std::string> needs;
  std::set<std::string> gives;
};

/// C and C++ are also tied by the linker: a source without a `main` gives its functions, and what its header declares.
Ties ties_of(const SourceFile& file) {
  const std::string& path = file.path;
  const Outline& outline = file.outline;
  Ties ties{outline.uses, outline.offers};
  if (!file.language->syntax.is_like_c) return ties;
  const std::string body_of_header = "the source of " + ascii_lower(fs::path(path).stem().string());
  if (is_header(path)) ties.needs.insert(body_of_header);
  if (!is_header(path) && !outline.can_start) ties.gives.insert(body_of_header);
  ties.needs.merge(names_in(file.scanned.code));
  for (const Definition& each : file.definitions()) {
    ties.needs.erase(each.name);
    if (!outline.can_start && !is_header(path)) ties.gives.insert(each.name);
  }
  return ties;
}

}  // namespace

void keep_sources_around(const Words& kept, Exercise& exercise) {
  std::map<std::string, Ties> others;
  for (const auto& [path, file] : exercise.sources.own) others[path] = ties_of(*file);
  const std::string family = language_of_code(kept.front())->family;
  const std::string home = folders_around(kept.front()).front();
  Ties all;
  const auto take = [&](const std::string& path) {
    auto ties = others.extract(path);
    all.needs.merge(ties.mapped().needs);
    all.gives.merge(ties.mapped().gives);
  };
  std::ranges::for_each(kept, take);
  for (;;) {
    Words needed;
    for (const auto& [path, ties] : others) {
      const auto is_lacking = [&](const std::string& name) {
        return all.needs.contains(name) && !all.gives.contains(name);
      };
      if (language_of_code(path)->family == family && std::ranges::any_of(ties.gives, is_lacking))
        needed.push_back(path);
    }
    if (needed.empty()) break;
    // Each exercise may have a helper of that name. The nearest is this one's.
    take(std::ranges::min(needed, {}, [&](const std::string& path) {
      return std::pair(folders_around(path).front() != home, folders_around(path).size());
    }));
  }
  for (const auto& [path, ties] : others) {
    exercise.submission.files.erase(path);
    exercise.sources.own.erase(path);
  }
}

std::variant<Exercise, Finding> find_exercise(const Exercise& whole, const std::string& program, const Recipe& recipe) {
  const Places places(whole, recipe);
  Words found = places.named(program);
  if (found.empty() && recipe.repairs) {
    const Words unclaimed = places.unclaimed(program);
    const auto has_same_number = [&](const std::string& name) {
      return numbers_in_name(name) == numbers_in_name(program);
    };
    if (!numbers_in_name(program).empty() && std::ranges::count_if(recipe.programs, has_same_number) == 1)
      std::ranges::copy_if(unclaimed, std::back_inserter(found), has_same_number);
    if (found.empty() && !unclaimed.empty())
      return Finding{.kind = FindingKind::program_unclear, .expected = program, .names = unclaimed};
  }
  if (found.empty())
    return Finding{.kind = FindingKind::missing_file, .expected = program, .names = paths_in(whole.submission.files)};
  if (found.size() > 1) return Finding{.kind = FindingKind::several_files, .expected = program, .names = found};

  const std::string& place = found.front();
  Exercise exercise{whole.submission, whole.sources, is_source(place) ? place : ""};
  exercise.submission.notes.clear();
  keep_sources_around(places.sources_at(place), exercise);
  if (place != "." && place != program && fs::path(place).replace_extension() != program)
    exercise.submission.notes.push_back({Note::taken_for_another_name, place, program});
  return exercise;
}

}  // namespace viva
