#include "grading/submission_grader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "dialogue/runner_pool.hpp"
#include "dialogue/sandbox_runner.hpp"
#include "explain/build_errors.hpp"
#include "explain/explainer.hpp"
#include "formats/digest.hpp"
#include "grading/batches.hpp"
#include "grading/choosing.hpp"
#include "intake/repairs.hpp"
#include "intake/required_files.hpp"
#include "text/encodings.hpp"
#include "text/strings.hpp"
#include "text/utf8.hpp"
#include "toolchain/case_builds.hpp"
#include "wording/findings.hpp"
#include "wording/notes.hpp"

namespace viva {
namespace {

/// Where a program was cut off is not its own doing, so that end is left out.
std::string only_its_ends(const std::string& text, bool was_cut_off = false) {
  constexpr std::size_t at_each_end = 2 * kilobyte;
  if (text.size() <= 3 * at_each_end) return text;
  std::string_view start = utf8_prefix(text, at_each_end);
  std::string_view end = utf8_suffix(text, at_each_end);
  // Whole lines, unless they are long.
  start = start.substr(0, start.find('\n', at_each_end / 2));
  if (was_cut_off) return std::string(start) + "\n[… and more]\n";
  if (end.find('\n') < at_each_end / 2) end.remove_prefix(end.find('\n') + 1);
  return fmt::format("{}\n[… {} more bytes]\n{}", start, text.size() - start.size() - end.size(), end);
}

/// Keeps a flood of output from filling memory and the results.
Finding shortened(Finding finding) {
  Transcript& transcript = finding.transcript;
  const bool flooded = std::holds_alternative<Exceeded>(transcript.ending);
  if (auto& input = transcript.run.input) {
    input = std::make_shared<const Bytes>(Bytes{only_its_ends(input->content), input->file});
    transcript.turns.front().reply = only_its_ends(transcript.turns.front().reply, flooded);
    transcript.errors = only_its_ends(transcript.errors, flooded);
    transcript.files.clear();
    return finding;
  }
  std::size_t room = 256 * kilobyte;
  for (Turn& turn : transcript.turns) {
    const std::size_t most =
        flooded && &turn == &transcript.turns.back() ? 2 * kilobyte : std::max<std::size_t>(room, 256);
    if (turn.reply.size() > most) {
      turn.reply = std::string(utf8_prefix(turn.reply, most)) + "\n[… " + std::to_string(turn.reply.size() - most) +
                   " more bytes]\n";
    }
    room -= std::min(room, turn.reply.size());
  }
  transcript.files.clear();
  return finding;
}

FileSet excerpts_of(const FileSet& sources) {
  FileSet excerpts;
  std::size_t room = 128 * kilobyte;
  for (const auto& [name, content] : sources) {
    const std::string_view kept = utf8_prefix(content, room);
    excerpts[to_valid_utf8(name)] = to_valid_utf8(kept) + (kept.size() < content.size() ? end_of_a_cut_source : "");
    room -= kept.size();
  }
  return excerpts;
}

/// Most repairs keep a file's stem, so of the files that came with that stem, its origin is the one with the same
/// content or else the one whose path ends most like its own.
std::map<std::string, std::string> origins_of(const FileSet& sources, const FileSet& handed_in) {
  const auto stem = [](const std::string& path) {
    const std::string name = fold_case(fs::path(path).filename().string());
    return name.substr(0, name.find('.'));
  };
  std::map<std::string, std::vector<std::string>> by_stem;
  for (const auto& [path, content] : handed_in) by_stem[stem(path)].push_back(path);
  std::map<std::string, std::string> origins;
  for (const auto& source : sources) {
    const auto likeness = [&](const std::string& path) {
      return std::pair(handed_in.at(path) == source.second,
                       contains(fold_case("/" + path), fold_case("/" + source.first)));
    };
    const auto& candidates = by_stem[stem(source.first)];
    const auto renamed = std::ranges::find(handed_in, source.second, &FileSet::value_type::second);
    if (renamed != handed_in.end()) origins[source.first] = renamed->first;
    if (!candidates.empty()) origins[source.first] = std::ranges::max(candidates, {}, likeness);
  }
  return origins;
}

/// What a verdict rests on besides the lab, the submission and its tools.
std::string digest_of_setting(const AsideAnswers& answers, const Protections& protections) {
  std::vector<std::string> parts{viva_stamp(), digest_of(answers.quit),
                                 fmt::format("{} {} {} {} {} {} {}", protections.namespaces, protections.landlock,
                                             protections.seccomp, protections.unprivileged, protections.sees_waits,
                                             protections.fixes_addresses, protections.supplies_chance)};
  for (const auto& [input, before] : answers.before)
    parts.insert(parts.end(), {std::to_string(input), digest_of(before)});
  return digest_of(parts);
}

/// The verdicts of `earlier` that a new run would only repeat, by the present names of their cases.
std::map<std::string, CaseResult> still_standing(const Lab& lab, const SubmissionResult* earlier,
                                                 const std::string& basis) {
  std::map<std::string, CaseResult> kept;
  if (earlier == nullptr || basis.empty() || earlier->basis != basis) return kept;
  std::map<std::string, const CaseResult*> by_digest;
  for (const CaseResult& each : earlier->cases) {
    if (each.verdict.outcome != Outcome::error) by_digest[each.heading.digest] = &each;
  }
  for (const Case& each : lab.cases) {
    const bool reads_the_clock = each.run() != nullptr && each.run()->circumstances.clock == Circumstances::Clock::real;
    const bool needs_stand =
        std::ranges::all_of(each.rests_on(), [&](const std::string& name) { return kept.contains(name); });
    if (by_digest.contains(each.heading.digest) && !reads_the_clock && needs_stand)
      kept.emplace(each.heading.name, *by_digest.at(each.heading.digest));
  }
  return kept;
}

/// Losses are replayed plainly, so a warm start that went wrong shows as a program that does not repeat. A program
/// that stands still is not replayed.
bool may_come_from_a_warm_start(const Finding& finding) {
  return finding.kind == Found::unsteady || finding.transcript.ending == Ending{Exceeded{Resource::wall}};
}

Verdict verdict_for(const Case& graded, Finding finding) {
  Verdict verdict = verdict_on(shortened(std::move(finding)));
  // What blocks the other cases is the very thing that this one is about.
  if (graded.as<Builds>() != nullptr && verdict.outcome == Outcome::blocked && verdict.kind != Found::need_failed)
    verdict.outcome = Outcome::fail;
  return verdict;
}

CaseResult result_of(const Case& graded, Verdict verdict) {
  const RunSettings run = graded.run() != nullptr && !graded.is_driven() ? *graded.run() : RunSettings{};
  CaseHeading heading = graded.heading;
  if (verdict.reason && graded.hints.contains(*verdict.reason)) heading.hint = graded.hints.at(*verdict.reason);
  std::vector<std::string> advice;
  if (verdict.has_advice()) advice.push_back(verdict.remark);
  for (const std::string& warning : verdict.transcript.warnings) {
    if (std::ranges::count(advice, advice_on_warning(warning)) == 0) advice.push_back(advice_on_warning(warning));
  }
  return {.heading = std::move(heading),
          .arguments = run.arguments,
          .command = run.command,
          .verdict = std::move(verdict),
          .advice = std::move(advice)};
}

/// The first few sentences of advice. Those of a hidden case could show its inputs.
std::vector<std::string> advice_to_note(const SubmissionResult& result) {
  constexpr std::size_t most = 3;
  std::vector<std::string> noted;
  for (const CaseResult& each : result.cases) {
    for (const std::string& advice : each.advice) {
      // A diagnosis is shown with its case.
      if (advice == each.verdict.remark) continue;
      if (each.heading.is_shown(false) && noted.size() < most && std::ranges::count(noted, advice) == 0)
        noted.push_back(advice);
    }
  }
  return noted;
}

}  // namespace

SubmissionGrader::SubmissionGrader(const Lab& lab, const std::function<Submission()>& read, AsideAnswers answers,
                                   Builder& builder, Sandbox& sandbox)
    : answers_(std::move(answers)), builder_(builder), sandbox_(sandbox) {
  has_main_program_ = std::ranges::any_of(lab.cases, &Case::is_on_main_program);
  try {
    take_in(lab, read());
    is_taken_in_ = !built_;
  } catch (const std::exception& error) {
    built_ = fault_of_ours(error);
  }
}

void SubmissionGrader::take_in(const Lab& lab, Submission submission) {
  const std::string files_digest = digest_of({digest_of_files(submission.files), submission.refusal});
  result_.fingerprint = files_digest.substr(0, 12);
  if (!submission.refusal.empty()) {
    built_ = Finding{.kind = Found::not_opened, .actual = submission.refusal};
    return;
  }
  FileSet code_as_handed_in;
  for (const auto& [path, content] : submission.files) {
    if (is_code(path) || ascii_lower(path).ends_with(".txt")) code_as_handed_in[path] = content;
  }
  if (lab.recipe.repairs) repair(submission, lab.recipe);
  if (auto missing = place_required_files(submission, lab)) built_ = std::move(*missing);
  result_.notes = std::move(submission.notes);
  submission_ = std::move(submission);
  sources_ = own_sources(submission_.files, lab.recipe);
  result_.sources = excerpts_of(sources_);
  result_.origins = origins_of(sources_, code_as_handed_in);
  encoding_is_unsure_ = lab.recipe.repairs && std::ranges::any_of(result_.origins, [&](const auto& origin) {
                          return first_invalid_byte(decode_saved_text(code_as_handed_in.at(origin.second))).has_value();
                        });
  if (!built_) entry_points_ = find_entry_points(submission_.files, lab.recipe);
  std::erase_if(sources_, [&](const auto& file) { return std::ranges::count(entry_points_.work, file.first) == 0; });
  if (!lab.recipe.build.empty() || !lab.recipe.run.empty()) entry_points_.all.clear();
  // A lab without a title of its own has that of its folder, which no case's digest covers.
  result_.basis = digest_of({files_digest, lab.title, builder_.toolchain_for(submission_.files, sandbox_),
                             digest_of_setting(answers_, sandbox_.protections())});
}

void SubmissionGrader::build_early() {
  if (!built_ && has_main_program_ && !has_a_choice()) take(build_from(nullptr));
}

Build SubmissionGrader::build_from(const EntryPoint* entry) {
  try {
    return builder_.build(submission_, sandbox_, entry);
  } catch (const std::exception& error) {
    return {fault_of_ours(error)};
  }
}

void SubmissionGrader::note(const Build& build) {
  for (const std::string& each : build.notes) {
    if (std::ranges::count(result_.notes, each) == 0) result_.notes.push_back(each);
  }
  const auto* program = std::get_if<Program>(&build.built);
  if (program != nullptr && result_.toolchain.empty()) result_.toolchain = program->toolchain;
  if (program != nullptr && !contains(result_.warnings, program->warnings))
    result_.warnings += (result_.warnings.empty() ? "" : "\n") + program->warnings;
}

void SubmissionGrader::take(Build build) {
  note(build);
  built_ = std::move(build.built);
}

void SubmissionGrader::build_chosen_program(const PreparedLab& lab) {
  PreparedLab trial = lab;
  trial.cases = lab.telling_cases;
  std::map<const EntryPoint*, Build> builds;
  std::optional<Finding> our_fault;
  const EntryPoint* chosen = choose_program(entry_points_, trial.cases.size(), [&](const EntryPoint& entry) {
    const Built& built = builds.emplace(&entry, build_from(&entry)).first->second.built;
    std::optional<SandboxRunner> runner;
    Examinee examinee{.given_answers = answers_};
    if (const auto* program = std::get_if<Program>(&built)) {
      examinee.program = &runner.emplace(*program, sandbox_);
    } else {
      examinee.program = std::get<Finding>(built);
    }
    std::size_t passed = 0;
    for (const auto& [name, finding] : examine_all(trial, examinee).findings) {
      passed += finding.is_pass() ? 1U : 0U;
      if (outcome_of(finding) == Outcome::error && entry.is_likely) our_fault = finding;
    }
    return passed;
  });
  // The one that could not be tried may be the work.
  if (our_fault) return take({*our_fault});
  const Words likely = entry_points_.likely_files();
  if (chosen == nullptr) return take({Finding{.kind = Found::several_programs, .names = likely}});
  take(builds.contains(chosen) ? std::move(builds.at(chosen)) : build_from(chosen));

  const auto is_unused = [&](const std::string& file) {
    return file != chosen->file && std::ranges::count(chosen->companions, file) == 0;
  };
  Words others;
  std::ranges::copy_if(likely, std::back_inserter(others), is_unused);
  if (!others.empty() && !builds.empty()) result_.notes.push_back(note_on_choice(chosen->file, others));
  // Source rules are about the work. A case's own command may run any file, so then each but a test counts.
  for (const EntryPoint& each : entry_points_.all) {
    const bool is_ruled_out = (!builds.empty() && lab.recipe.case_commands.empty()) || is_named_like_a_test(each.file);
    if (is_unused(each.file) && is_ruled_out) sources_.erase(each.file);
  }
}

Examination SubmissionGrader::examine(const PreparedLab& lab, Findings known, const Shortcuts& shortcuts) {
  build_early();
  if (!built_ && has_main_program_) build_chosen_program(lab);
  CaseBuilds builds(lab, submission_, builder_, sandbox_);
  Words notes;
  const auto key_of = [&](const Case& each) { return is_taken_in_ ? builds.key_of(each) : ""; };
  for (const std::vector<const Case*>& cases : batches_of(lab.cases, key_of)) {
    const CaseBuilds::Made* made = nullptr;
    CaseBuilds::Made failure;
    try {
      if (!key_of(*cases.front()).empty()) made = &builds.made_for(*cases.front());
    } catch (const std::exception& error) {
      made = &(failure = {{fault_of_ours(error)}});
    }
    if (made != nullptr) note(made->build);
    Examination part = examine_built(lab, made != nullptr ? made->build.built : *built_,
                                     {.sources = made != nullptr ? made->sources : sources_,
                                      .given_answers = answers_,
                                      .encoding_is_unsure = encoding_is_unsure_,
                                      .cases = cases},
                                     known, shortcuts);
    known = std::move(part.findings);
    std::ranges::copy_if(part.notes, std::back_inserter(notes),
                         [&](const auto& each) { return std::ranges::count(notes, each) == 0; });
  }
  return {std::move(known), std::move(notes)};
}

Examination SubmissionGrader::examine_built(const PreparedLab& lab, const Built& built, Examinee examinee,
                                            const Findings& known, const Shortcuts& shortcuts) {
  if (const auto* cause = std::get_if<Finding>(&built)) {
    examinee.program = with_its_first_error(*cause, examinee.sources);
    return examine_all(lab, examinee, known);
  }
  const Program& program = std::get<Program>(built);
  Explainer explainer(program, examinee.sources, builder_, sandbox_);
  examinee.check_memory = std::bind_front(&Explainer::check_memory, &explainer);
  const auto examine_with = [&](bool starts_warm) {
    std::deque<SandboxRunner> runners;
    std::vector<Runner*> real{&runners.emplace_back(program, sandbox_, starts_warm)};
    for (Sandbox* spare : shortcuts.spare_sandboxes)
      real.push_back(&runners.emplace_back(program, *spare, starts_warm));
    RunnerPool pool(real);
    examinee.program = shortcuts.in_runs ? &pool : real.front();
    return examine_all(lab, examinee, known);
  };
  const bool starts_warm = shortcuts.in_runs && program.can_start_warm();
  Examination examination = examine_with(starts_warm);
  if (starts_warm && std::ranges::any_of(examination.findings, [&](const auto& each) {
        return !known.contains(each.first) && may_come_from_a_warm_start(each.second);
      }))
    examination = examine_with(false);
  for (auto& [name, finding] : examination.findings) {
    const Ending& ending = finding.transcript.ending;
    if (!known.contains(name) && !program.old_tool.empty() && costs_points(finding) && is_exit(ending) &&
        !is_success(ending))
      finding = {
          .kind = Found::old_tool, .turn = finding.turn, .actual = program.old_tool, .transcript = finding.transcript};
  }
  explainer.explain(lab, examination.findings, known);
  if (shortcuts.on_examined && std::ranges::count(examinee.cases, &lab.cases.back()) > 0)
    shortcuts.on_examined(program);
  return examination;
}

SubmissionResult SubmissionGrader::grade(const PreparedLab& lab, const Shortcuts& shortcuts) {
  // Which program is marked then rests on these cases too.
  for (const Case& each : has_a_choice() ? lab.telling_cases : std::vector<Case>{})
    result_.basis = digest_of({result_.basis, each.heading.digest});
  const std::map<std::string, CaseResult> kept = still_standing(lab, shortcuts.earlier, result_.basis);
  result_.reused = !kept.empty() && kept.size() == lab.cases.size();
  Examination examination;
  if (result_.reused) {
    // These rest on the lab's settings and not on its cases, and every case's digest covers the settings.
    result_.notes = shortcuts.earlier->notes;
    for (const std::string& advice : advice_to_note(*shortcuts.earlier)) std::erase(result_.notes, advice);
    result_.toolchain = shortcuts.earlier->toolchain;
    result_.warnings = shortcuts.earlier->warnings;
  } else {
    Findings known;
    for (const auto& [name, result] : kept) known.emplace(name, result.verdict);
    examination = examine(lab, std::move(known), shortcuts);
    std::ranges::move(examination.notes, std::back_inserter(result_.notes));
  }
  for (const Case& each : lab.cases) {
    const std::string& name = each.heading.name;
    if (!each.reported) continue;
    result_.cases.push_back(result_of(each, kept.contains(name)
                                                ? kept.at(name).verdict
                                                : verdict_for(each, std::move(examination.findings.at(name)))));
    if (kept.contains(name)) result_.cases.back().advice = kept.at(name).advice;
  }
  std::ranges::move(advice_to_note(result_), std::back_inserter(result_.notes));
  for (const ManualItem& item : lab.manual) result_.manual.push_back({item, std::nullopt});
  return std::move(result_);
}

}  // namespace viva
