#include "running/toolchain/case_builds.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/c_family/c_family.hpp"
#include "running/toolchain/build_failure.hpp"

namespace viva {
namespace {

FileSet work_in(const FileSet& files, const Recipe& recipe) {
  FileSet work;
  for (const std::string& path : find_entry_points(files, recipe).work) work[path] = files.at(path);
  return work;
}

/// A mere mention of a name counts too, since it may be a definition in a form that Viva does not know.
enum class SignOfFunction { none, mention, definition };

/// The file that has the function of a call. Where the signs are equal, one that the lab or the call names wins.
std::variant<std::string, Finding> file_with_function(const Call& call, const FileSet& files, const Recipe& recipe) {
  const FileSet work = work_in(files, recipe);
  if (work.empty()) return no_program_in(files, recipe.languages);
  const Regex names_a_type(R"(\b(class|struct|record)\s+)" + Regex::quote(call.name) + R"(\b)");
  std::map<std::pair<SignOfFunction, bool>, Words> by_rank;
  Words all_names;
  for (const auto& [path, content] : work) {
    const Language& language = *language_of_code(path);
    const std::string code = scan_file(path, content).code;
    auto sign = SignOfFunction::none;
    if (!places_of(call.name, code).empty())
      sign = names_a_type.found_in(code) ? SignOfFunction::definition : SignOfFunction::mention;
    for (const Definition& each : definitions_in(code, language.syntax)) {
      all_names.push_back(each.name);
      const bool is_a_method = contains(each.before, "::")
                                   ? trim_end(each.before).ends_with("::")
                                   : language.syntax.indents_blocks && each.before.starts_with(' ');
      if (each.name == call.name && !is_a_method) sign = SignOfFunction::definition;
    }
    const bool is_asked_for = path == recipe.main_file || names_in(call.function).contains(fs::path(path).stem());
    if (sign != SignOfFunction::none) by_rank[{sign, is_asked_for}].push_back(path);
  }
  if (by_rank.empty())
    return Finding{
        .kind = Found::function_missing, .expected = call.name, .actual = nearest_spelling(call.name, all_names)};
  const auto& [rank, best] = *by_rank.rbegin();
  if (best.size() > 1 && rank.first == SignOfFunction::definition)
    return Finding{.kind = Found::several_programs, .names = best};
  return best.front();
}

/// A header counts as C++, unless the lab takes only C or the student has written C and no C++.
const Language& language_for(const std::string& file, const FileSet& files, const Recipe& recipe) {
  const Words sources = source_files(own_sources(files, recipe));
  const auto has = [&](const Language& language) { return std::ranges::count(sources, &language, language_of) > 0; };
  const bool is_c = recipe.languages == Words{"c"} || (has(c_language()) && !has(cpp_language()));
  return is_header(file) && is_c ? c_language() : *language_of_code(file);
}

}  // namespace

const std::variant<Exercise, Finding>& CaseBuilds::exercise_of(const Case& graded) {
  const std::string& program = graded.program;
  if (!exercises_.contains(program))
    exercises_[program] = program.empty() ? Exercise{submission_} : find_exercise(submission_, program, lab_.recipe);
  return exercises_.at(program);
}

const std::variant<std::string, Finding>& CaseBuilds::file_called_by(const Case& calling) {
  const Call& call = *calling.as<Call>();
  const std::string key = calling.program + "\n" + call.function;
  if (!called_files_.contains(key))
    called_files_[key] =
        file_with_function(call, std::get<Exercise>(exercise_of(calling)).submission.files, lab_.recipe);
  return called_files_.at(key);
}

const std::string& CaseBuilds::key_of(const Case& graded) {
  const auto [entry, is_new] = keys_.try_emplace(graded.heading.name);
  std::string& key = entry->second;
  if (!is_new || graded.is_on_main_program()) return key;
  std::string use = graded.as<SourceRules>() != nullptr ? "read" : graded.needs_main ? "start" : "compile";
  if (const auto* tests = graded.as<UnitTests>()) use = "test " + tests->file + "\n" + tests->source;
  if (graded.as<Call>() != nullptr && std::holds_alternative<Exercise>(exercise_of(graded))) {
    const auto* file = std::get_if<std::string>(&file_called_by(graded));
    // A program can print its driver, which must then not hold the hidden calls.
    use = fmt::format("call {} {}", name_of(graded.heading.visible),
                      file != nullptr ? "in " + *file : graded.as<Call>()->function);
  }
  return key = graded.program + "\n" + use;
}

const CaseBuilds::Made& CaseBuilds::made_for(const Case& graded) {
  const std::string key = key_of(graded);
  if (made_.contains(key)) return made_.at(key);
  if (const auto* cause = std::get_if<Finding>(&exercise_of(graded))) return made_[key] = {{*cause}};
  const auto& exercise = std::get<Exercise>(exercise_of(graded));
  const Submission& submission = exercise.submission;
  Build build = graded.as<SourceRules>() != nullptr ? Build{no_program_in(submission.files, lab_.recipe.languages)}
                : graded.as<Call>() != nullptr      ? build_for_calls(graded, submission)
                : graded.as<UnitTests>() != nullptr ? build_for_tests(*graded.as<UnitTests>(), submission)
                : graded.needs_main                 ? build_to_start(exercise)
                                                    : build_to_compile(submission);
  build.notes = submission.notes + build.notes;
  return made_[key] = {std::move(build), work_in(submission.files, lab_.recipe)};
}

Build CaseBuilds::build_to_start(const Exercise& exercise) {
  const FileSet& files = exercise.submission.files;
  const EntryPoints found = find_entry_points(files, lab_.recipe);
  const bool has_driver = !found.all.empty() && lab_.recipe.support.contains(found.all.front().file);
  if (exercise.file.empty() || has_driver) return builder_.build(exercise.submission, sandbox_);
  const EntryPoint entry = entry_point_at(exercise.file, files, lab_.recipe);
  return builder_.build(exercise.submission, sandbox_, &entry);
}

Build CaseBuilds::build_driven(Submission submission, const Language& language,
                               const std::function<Driver(FileSet&)>& write) {
  FileSet sources = own_sources(submission.files, lab_.recipe);
  std::erase_if(sources, [&](const auto& file) { return language_of_code(file.first)->family != language.family; });
  if (sources.empty()) return {no_program_in(submission.files, {language.name()})};
  const Driver driver = write(sources);
  const EntryPoint entry = entry_point_of(driver, submission.files, lab_.recipe);
  for (auto& [path, content] : sources) submission.files[path] = std::move(content);
  Build build = builder_.build(submission, sandbox_, &entry, &driver);
  // A driver's warnings are not for the student to mend.
  auto* program = std::get_if<Program>(&build.built);
  const auto is_named = [&](const auto& file) { return contains(program->warnings, file.first + ":"); };
  if (program != nullptr && std::ranges::any_of(driver.files, is_named)) program->warnings.clear();
  return build;
}

Build CaseBuilds::build_to_compile(const Submission& submission) {
  const FileSet work = work_in(submission.files, lab_.recipe);
  if (work.empty()) return {no_program_in(submission.files, lab_.recipe.languages)};
  const Language& language = language_for(work.begin()->first, submission.files, lab_.recipe);
  // C and C++ cannot be linked without a main, so they get a driver that calls nothing. The others need none.
  if (!language.syntax.is_like_c) {
    EntryPoint entry{&language, work.begin()->first};
    for (const auto& [path, content] : work) {
      if (path != entry.file && language_of_code(path) == &language) entry.companions.push_back(path);
    }
    return builder_.build(submission, sandbox_, &entry);
  }
  const Words sources = source_files(work);
  return build_driven(submission, language, [&](FileSet& own) {
    const auto first = std::ranges::find_if(sources, [&](const std::string& path) { return own.contains(path); });
    return language.drive_calls(own, first != sources.end() ? *first : work.begin()->first, {});
  });
}

Build CaseBuilds::build_for_calls(const Case& calling, Submission submission) {
  if (const auto* cause = std::get_if<Finding>(&file_called_by(calling))) return {*cause};
  const auto& file = std::get<std::string>(file_called_by(calling));
  std::map<std::string, const Call*> by_key;
  for (const Case& each : lab_.cases) {
    if (key_of(each) == key_of(calling)) by_key.emplace(each.as<Call>()->key(), each.as<Call>());
  }
  std::vector<const Call*> calls;
  calls.reserve(by_key.size());
  for (const auto& [key, call] : by_key) calls.push_back(call);
  keep_sources_around({file}, submission, lab_.recipe);
  const Language& language = language_for(file, submission.files, lab_.recipe);
  return build_driven(std::move(submission), language,
                      [&](FileSet& sources) { return language.drive_calls(sources, file, calls); });
}

Build CaseBuilds::build_for_tests(const UnitTests& tests, const Submission& submission) {
  const Language& language = *language_of(tests.file);
  return build_driven(submission, language, [&](FileSet& sources) { return language.drive_tests(sources, tests); });
}

}  // namespace viva
