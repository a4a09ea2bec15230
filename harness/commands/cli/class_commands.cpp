
#include "base/formats/yaml.hpp"
#include "base/text/encodings.hpp"
#include "commands/cli/commands.hpp"
#include "commands/cli/console.hpp"
#include "marking/grading/grader.hpp"
#include "reading/courses/roster_table.hpp"
#include "reading/intake/lab_finder.hpp"
#include "reading/lab/lab_reader.hpp"
#include "reporting/folder/class_reports.hpp"
#include "reporting/pages/pages.hpp"
#include "reporting/results/shards.hpp"
#include "reporting/terminal/machine_report.hpp"

namespace viva {
namespace {

/// Reads the roster and the marks that the options name, in place of any that `inputs` has.
void read_instructors_files(const ReportOptions& options, RunInputs& inputs) {
  std::vector<std::string> files = options.marks;
  files.push_back(options.roster);
  for (const std::string& own : files) {
    const fs::path inside = fs::weakly_canonical(fs::absolute(own.empty() ? "/" : own))
                                .lexically_relative(fs::weakly_canonical(fs::absolute(options.out)));
    if (inside == "grades.csv" || inside == "upload/grades.csv")
      throw FileError(own, 0, "this run would write over that file. Copy it elsewhere first.");
  }
  if (!options.roster.empty()) {
    inputs.roster = {options.roster, read_roster_text(options.roster)};
    inputs.roster_hints = {options.columns, options.max_grade, inputs.scheme.title};
  }
  std::vector<InstructorsFile> marks;
  for (const std::string& file : options.marks) {
    if (!file.empty()) marks.push_back({file, decode_saved_text(read_file(file, largest_yaml_file))});
  }
  if (!marks.empty()) inputs.marks = std::move(marks);
}

/// The instructor's own files and `others`. They are neither taken for submissions nor shown to programs.
std::vector<fs::path> instructors_paths(const ReportOptions& options, std::vector<fs::path> others) {
  others.insert(others.end(), {options.out, options.roster, options.sources});
  others.insert(others.end(), options.marks.begin(), options.marks.end());
  return others;
}

/// `taken` are the folders that the run reads.
std::optional<SourcesFolder> sources_folder_for(const ReportOptions& options, std::vector<std::string> taken,
                                                const std::vector<std::string>& ids) {
  if (options.sources.empty()) return std::nullopt;
  taken.push_back(options.out);
  for (const std::string& folder : taken) {
    if (std::error_code missing; fs::equivalent(folder, options.sources, missing))
      throw FileError(options.sources, 0, "this run has another use for that folder. Give --sources one of its own.");
  }
  return SourcesFolder(options.sources, page_names(ids));
}

void require_no_marks_dropped(const RunInputs& inputs, const ResultFolder& folder) {
  if (inputs.marks.empty() && folder.had_instructors_marks()) {
    throw FileError(folder.path(), 0,
                    "these results hold marks of your own, which a run without --marks would drop. Name the marks file "
                    "again, or choose another folder.");
  }
}

void require_confinement(const Protections& protections) {
  if (const std::string cause = why_unconfined(protections); !cause.empty()) {
    throw std::runtime_error(cause +
                             " Submissions could read and change your files, so nothing was graded. 'viva doctor' "
                             "says how to mend that; on a throwaway machine, --unconfined grades all the same.");
  }
}

Result grade_with_progress(Grader& grader, const std::vector<ClassEntry>& entries, GradingRun run) {
  ProgressBar progress(entries.size());
  run.on_graded = [&] { progress.advance(); };
  return grader.grade(entries, run);
}

/// Answers to asides change what is played, which a merge cannot do.
void require_same_asides(const Marks& graded_with, const Marks& wanted, const std::vector<InstructorsFile>& files) {
  const auto answers = [](const Marks& marks, const std::string& id) {
    return marks.contains(id) ? marks.at(id).asides : AsideAnswers{};
  };
  for (const Marks* marks : {&graded_with, &wanted}) {
    for (const auto& [id, said] : *marks) {
      if (answers(graded_with, id) != answers(wanted, id))
        throw FileError(files.front().file, 0,
                        "the 'asides' for " + id +
                            " are not those that it was graded with. Grade the shards again with this file.");
    }
  }
}

}  // namespace

ExitStatus run_grade(const GradeOptions& options, const Installation& installation) {
  const ReportOptions& reporting = options.reporting;
  const auto shard = options.shard ? std::optional(Shard::parse(*options.shard)) : std::nullopt;
  if (std::error_code missing; fs::equivalent(options.submissions, reporting.out, missing))
    throw FileError(reporting.out, 0, "this is the class itself. Give --out a folder of its own.");
  const Lab lab = load_lab(find_lab(options.lab, installation.shipped_labs));
  RunInputs inputs{.scheme = marking_scheme_of(lab)};
  read_instructors_files(reporting, inputs);
  const std::vector<ClassEntry> entries =
      list_class(options.submissions, instructors_paths(reporting, {lab.file, fs::absolute(lab.file).parent_path()}));
  for (const ClassEntry& entry : entries) inputs.students.push_back(entry.student);
  Marking marking(inputs);
  const Extent extent = shard ? Extent::shard : Extent::whole_class;
  ResultFolder folder(reporting.out, planned_files(inputs, marking, extent));
  require_no_marks_dropped(inputs, folder);
  if (shard && !fs::exists(folder.path() / shard_file) &&
      folder.earlier_marks().size() > shard->part_of(entries).size())
    throw FileError(reporting.out, 0,
                    "this holds the results of a whole class, which one shard would replace. Choose another folder.");
  auto sources = sources_folder_for(reporting, {options.submissions}, planned_ids(inputs, marking));
  Grader grader(lab, instructors_paths(reporting, {options.submissions, installation.shipped_labs}),
                !options.no_shortcuts);
  if (!options.unconfined) require_confinement(grader.protections());
  mention_guessing(grader.protections());

  folder.withdraw_shard();
  Result result = grade_with_progress(grader, shard.value_or(Shard{}).part_of(entries),
                                      {.marks = &marking.marks(),
                                       .recall = std::bind_front(&ResultStore::recall, &folder.store()),
                                       .keep = std::bind_front(&ResultStore::keep, &folder.store()),
                                       .jobs = options.jobs});
  result.viva_version = installation.version;
  if (shard) {
    // The cases' digests now cover what came from the reference.
    inputs.scheme = marking_scheme_of(grader.lab());
    write_shard(*shard, inputs, digest_of_class(entries, grader.intake_rules()), result, folder.store(),
                folder.draft(shard_file));
    marking.narrow_to(shard->part_of(inputs.students));
  }
  marking.lay_over(result, folder.marked_versions());
  print(write_class_reports(result, inputs, marking, extent, folder, sources, stdout_style()));
  if (shard)
    print("This is shard " + shard->name() + " of the class. 'viva merge' joins the shards and writes the uploads.\n");
  return result.has_error() ? our_fault : all_passed;
}

ExitStatus run_merge(const MergeOptions& options) {
  const ShardSet shards({options.shards.begin(), options.shards.end()});
  for (const std::string& shard : options.shards) {
    std::error_code missing;
    if (fs::equivalent(shard, options.reporting.out, missing))
      throw FileError(shard, 0, "this is one of the shards. Give --out a folder of its own.");
  }
  RunInputs inputs = shards.inputs();
  read_instructors_files(options.reporting, inputs);
  Marking marking(inputs);
  require_same_asides(Marking(shards.inputs()).marks(), marking.marks(), inputs.marks);
  ResultFolder folder(options.reporting.out, planned_files(inputs, marking, Extent::whole_class));
  require_no_marks_dropped(inputs, folder);
  auto sources = sources_folder_for(options.reporting, options.shards, planned_ids(inputs, marking));
  for (const std::string& warning : shards.warnings()) tell("note: " + warning);

  folder.withdraw_shard();
  Result result = shards.merge_into(folder.store());
  marking.lay_over(result, folder.marked_versions());
  print(write_class_reports(result, inputs, marking, Extent::whole_class, folder, sources, stdout_style()));
  return result.has_error() ? our_fault : all_passed;
}

}  // namespace viva
