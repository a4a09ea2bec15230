#include "running/toolchain/programs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/formats/digest.hpp"
#include "base/text/strings.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "running/toolchain/build_failure.hpp"

namespace viva {
namespace {

/// A mere mention of a name counts too, since it may be a definition in a form that Viva does not know.
enum class SignOfFunction { none, mention, definition };

/// The file that has the function of a call. Where the signs are equal, one that the lab or the call names wins.
std::variant<std::string, Finding> file_with_function(const Call& call, const Exercise& exercise,
                                                      const Recipe& recipe) {
  const Sources work = find_entry_points(exercise.sources, recipe).work;
  if (work.empty()) return no_program_in(exercise.submission.files, recipe.languages);
  const Regex names_a_type(R"(\b(class|struct|record)\s+)" + Regex::quote(call.name) + R"(\b)");
  Words with_an_inner_function;
  std::map<std::pair<SignOfFunction, bool>, Words> by_rank;
  Words all_names;
  for (const auto& [path, file] : work) {
    const std::string& code = file->scanned.code;
    auto sign = SignOfFunction::none;
    if (!places_of(call.name, code).empty())
      sign = names_a_type.found_in(code) ? SignOfFunction::definition : SignOfFunction::mention;
    for (const Definition& each : file->definitions()) {
      all_names.push_back(each.name);
      if (is_used_around(each.name, call)) with_an_inner_function.push_back(path);
      const bool is_a_method = contains(each.before, "::")
                                   ? trim_end(each.before).ends_with("::")
                                   : file->language->syntax.indents_blocks && each.before.starts_with(' ');
      if (each.name == call.name && !is_a_method) sign = SignOfFunction::definition;
    }
    const bool is_asked_for = path == recipe.main_file || names_in(call.function).contains(fs::path(path).stem());
    if (sign != SignOfFunction::none) by_rank[{sign, is_asked_for}].push_back(path);
  }
  const bool is_defined = !by_rank.empty() && by_rank.rbegin()->first.first == SignOfFunction::definition;
  // As in sorted(names()), the outermost function may be the language's own or the set-up's.
  if (!is_defined && !with_an_inner_function.empty()) return with_an_inner_function.front();
  if (by_rank.empty())
    return Finding{
        .kind = FindingKind::function_missing, .expected = call.name, .actual = nearest_spelling(call.name, all_names)};
  const auto& [rank, best] = *by_rank.rbegin();
  if (best.size() > 1 && rank.first == SignOfFunction::definition)
    return Finding{.kind = FindingKind::several_programs, .names = best};
  return best.front();
}

/// A header counts as C++, unless the lab takes only C or the student has written C and no C++.
const Language& language_for(const std::string& file, const SourceTree& tree, const Recipe& recipe) {
  const Words sources = paths_in(tree.own);
  const auto has = [&](const Language& language) { return std::ranges::count(sources, &language, language_of) > 0; };
  const bool is_c = recipe.languages == Words{"c"} || (has(c_language()) && !has(cpp_language()));
  return is_header(file) && is_c ? c_language() : *language_of_code(file);
}

}  // namespace

Programs::Programs(const Lab& lab, Submission submission, Builder& builder, Sandbox& sandbox)
    : lab_(lab), builder_(builder), sandbox_(sandbox) {
  SourceTree sources = scan_sources(submission.files, lab.recipe);
  exercises_[""] = Exercise{std::move(submission), std::move(sources)};
}

const std::variant<Exercise, Finding>& Programs::exercise_of(const Target& target) {
  const std::string& program = target.program;
  if (!exercises_.contains(program)) exercises_[program] = find_exercise(whole(), program, lab_.recipe);
  return exercises_.at(program);
}

const std::variant<std::string, Finding>& Programs::file_called_by(const Target& calling) {
  const std::string key = calling.program + "\n" + calling.call->function;
  if (!called_files_.contains(key))
    called_files_[key] = file_with_function(*calling.call, std::get<Exercise>(exercise_of(calling)), lab_.recipe);
  return called_files_.at(key);
}

std::string Programs::key_of(const Target& target) {
  std::string driver =
      target.tests ? digest_of({target.tests->file, target.tests->source, digest_of_files(target.tests->fixtures)})
                   : "";
  if (target.call && std::holds_alternative<Exercise>(exercise_of(target))) {
    const auto* file = std::get_if<std::string>(&file_called_by(target));
    driver = name_of(target.visible) + (file != nullptr ? " in " + *file : " " + target.call->function);
  }
  return fmt::format("{}\n{}\n{}", target.program, static_cast<int>(target.use), driver);
}

const Programs::Made& Programs::program_for(const Target& target) {
  if (const auto known = made_.find(key_of(target)); known != made_.end()) return known->second;
  if (const auto* cause = std::get_if<Finding>(&exercise_of(target))) return settle(target, {{*cause}});
  const auto& exercise = std::get<Exercise>(exercise_of(target));
  const EntryPoints found = find_entry_points(exercise.sources, lab_.recipe);
  Made made{build(target, exercise, found), found.work};
  made.build.notes.insert(made.build.notes.begin(), exercise.submission.notes.begin(), exercise.submission.notes.end());
  return settle(target, std::move(made));
}

Build Programs::build(const Target& target, const Exercise& exercise, const EntryPoints& found) {
  switch (target.use) {
    case Target::Use::started:
      return build_to_start(exercise, found);
    case Target::Use::compiled:
      return build_to_compile(exercise, found.work);
    case Target::Use::called:
      return build_for_calls(target, exercise);
    case Target::Use::tested: {
      const Language& language = *language_of(target.tests->file);
      return build_driven(exercise, language, [&](FileSet& own) { return language.drive_tests(own, *target.tests); });
    }
    case Target::Use::read:
      break;
  }
  return {no_program_in(exercise.submission.files, lab_.recipe.languages)};
}

Build Programs::build_to_start(const Exercise& exercise, const EntryPoints& found) {
  const bool has_driver = !found.all.empty() && lab_.recipe.support.contains(found.all.front().file);
  if (exercise.file.empty() || has_driver) return builder_.build(exercise, sandbox_);
  const EntryPoint entry = entry_point_at(exercise.file, exercise.sources);
  return builder_.build(exercise, sandbox_, &entry);
}

Build Programs::build_driven(Exercise exercise, const Language& language,
                             const std::function<Driver(FileSet&)>& write) {
  FileSet sources = contents_of(exercise.sources.own);
  std::erase_if(sources, [&](const auto& file) { return language_of_code(file.first)->family != language.family; });
  if (sources.empty()) return {no_program_in(exercise.submission.files, {language.name()})};
  const Driver driver = write(sources);
  const EntryPoint entry = entry_point_of(driver, exercise.sources, lab_.recipe);
  for (auto& [path, content] : sources) exercise.submission.files[path] = std::move(content);
  Build driven = builder_.build(exercise, sandbox_, &entry, &driver);
  // A driver's warnings are not for the student to mend.
  auto* program = std::get_if<Program>(&driven.built);
  const auto is_named = [&](const auto& file) { return contains(program->warnings, file.first + ":"); };
  if (program != nullptr && std::ranges::any_of(driver.files, is_named)) program->warnings.clear();
  return driven;
}

Build Programs::build_to_compile(const Exercise& exercise, const Sources& work) {
  if (work.empty()) return {no_program_in(exercise.submission.files, lab_.recipe.languages)};
  const Words paths = paths_in(work);
  const Language& language = language_for(paths.front(), exercise.sources, lab_.recipe);
  // C and C++ cannot be linked without a main, so they get a driver that calls nothing. The others need none.
  if (!language.syntax.is_like_c) {
    EntryPoint entry{&language, paths.front()};
    std::copy_if(paths.begin() + 1, paths.end(), std::back_inserter(entry.companions),
                 [&](const std::string& path) { return language_of_code(path) == &language; });
    return builder_.build(exercise, sandbox_, &entry);
  }
  return build_driven(exercise, language, [&](FileSet& own) {
    const auto first =
        std::ranges::find_if(paths, [&](const auto& path) { return is_source(path) && own.contains(path); });
    return language.drive_calls(own, first != paths.end() ? *first : paths.front(), {});
  });
}

Build Programs::build_for_calls(const Target& calling, Exercise exercise) {
  if (const auto* cause = std::get_if<Finding>(&file_called_by(calling))) return {*cause};
  const auto& file = std::get<std::string>(file_called_by(calling));
  std::map<std::string, const Call*> by_key;
  for (const Case& each : lab_.cases) {
    const auto& call = each.target().call;
    if (!call || key_of(each.target()) != key_of(calling)) continue;
    by_key.emplace(call->key, call.get());
    for (const auto& other : each.target().other_calls) by_key.emplace(other->key, other.get());
  }
  std::vector<const Call*> calls;
  calls.reserve(by_key.size());
  for (const auto& [key, call] : by_key) calls.push_back(call);
  keep_sources_around({file}, exercise);
  const Language& language = language_for(file, exercise.sources, lab_.recipe);
  return build_driven(std::move(exercise), language,
                      [&](FileSet& own) { return language.drive_calls(own, file, calls); });
}

}  // namespace viva
