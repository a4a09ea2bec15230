#include "cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/console.hpp"
#include "text/strings.hpp"

namespace viva {
namespace {

constexpr const char* lab_help = "A .yaml file, a folder with lab.yaml, or the name of a lab that ships with Viva";

CLI::App* add_check(CLI::App& app, CheckOptions& options) {
  CLI::App* command = app.add_subcommand("check", "Check one program and explain what went wrong");
  command->add_option("LAB", options.lab, lab_help)->required();
  command->add_option("SUBMISSION", options.submission,
                      "A source file, a folder, an archive or an executable (default: this folder)");
  command->add_option("--format", options.format, "text is for students; json is for staff and runs hidden cases too")
      ->check(CLI::IsMember({"text", "json"}));
  command->add_option("--case", options.only_case, "Run only the case of this name");
  command->footer(
      "Example:\n  viva check sticks sticks.cpp\n\n"
      "Exit status: 0 all passed, 1 a case failed, 2 the lab, command or machine is at fault, 3 needs review.");
  return command;
}

CLI::App* add_grade(CLI::App& app, GradeOptions& options) {
  CLI::App* command = app.add_subcommand("grade", "Grade a class");
  command->add_option("LAB", options.lab, lab_help)->required();
  command
      ->add_option("CLASS", options.submissions,
                   "The course system's download, or a folder or archive with one submission per entry")
      ->required();
  command->add_option("--out", options.out, "The folder for the results")->required();
  command->add_option("-j,--jobs", options.jobs, "Submissions at a time (default: one per core)")
      ->check(CLI::Range(1, 1024));
  command->add_option("--marks", options.marks,
                      "Your own file of decisions, points for manual items, overrides and partners");
  CLI::Option* roster = command->add_option("--roster", options.roster,
                                            "Moodle's grading worksheet, Canvas's gradebook or a list of ids, as CSV");
  command
      ->add_option("--column", options.columns,
                   "ROLE=HEADER names a column of the roster: id, grade, maximum, comment, group or name")
      ->allow_extra_args(false)
      ->needs(roster);
  command->add_option("--max-grade", options.max_grade, "Scale the upload to this, whatever the roster says")
      ->check(CLI::PositiveNumber)
      ->needs(roster);
  command->add_flag("--unconfined", options.unconfined, "Grade even where this machine cannot confine programs");
  command->footer(
      "Examples:\n  viva grade sticks submissions/ --out results\n  viva grade sticks-any-wording submissions.zip "
      "--roster worksheet.csv --out results\n\n"
      "Exit status: 0 whatever the marks; 2 when anything could not be graded.");
  return command;
}

CLI::App* add_init(CLI::App& app, InitOptions& options) {
  CLI::App* command = app.add_subcommand("init", "Start a lab");
  command->add_option("DIR", options.folder, "The lab's folder. If it holds a solution, the lab starts from that")
      ->required();
  command->add_option("--from", options.solution, "A solution elsewhere to start from");
  return command;
}

CLI::App* add_record(CLI::App& app, RecordOptions& options) {
  CLI::App* command = app.add_subcommand("record", "Play the lab's reference, and add the dialogue as a case");
  command->add_option("LAB", options.lab, lab_help)->required();
  command->add_option("--name", options.name, "The case's name");
  command->add_flag("--update", options.update, "Refresh the recorded cases, or the named one, from the reference");
  command->footer(
      "Examples:\n  viva record mylab --name 'a whole game'\n  printf '10\\n3\\n' | viva record mylab --name 'one "
      "move'");
  return command;
}

void require_known_command(CLI::App& app, const std::string& word) {
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  if (!word.starts_with('-') && std::ranges::count(names, word) == 0) {
    throw std::runtime_error("there is no command '" + word + "'. " + suggestion(word, names));
  }
}

int parse_and_run(int argc, char** argv, const Installation& installation) {
  CLI::App app("Viva grades console programs by talking to them.", "viva");
  app.set_version_flag("--version", "viva " + installation.version);
  app.require_subcommand(1);
  CheckOptions check;
  GradeOptions grade;
  const CLI::App* check_command = add_check(app, check);
  const CLI::App* grade_command = add_grade(app, grade);
  InitOptions init;
  RecordOptions record;
  std::string verified;
  const CLI::App* init_command = add_init(app, init);
  const CLI::App* record_command = add_record(app, record);
  CLI::App* verify_command =
      app.add_subcommand("verify", "Check that a lab passes its reference and catches its faulty solutions");
  verify_command->add_option("LAB", verified, lab_help)->required();
  app.add_subcommand("doctor", "Say which protections and toolchains this machine has");
  if (argc < 2) {
    print(app.help());
    return our_fault;
  }
  require_known_command(app, argv[1]);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? all_passed : our_fault;
  }
  if (check_command->parsed()) return run_check(check, installation);
  if (grade_command->parsed()) return run_grade(grade, installation);
  if (init_command->parsed()) return run_init(init);
  if (record_command->parsed()) return run_record(record, installation);
  if (verify_command->parsed()) return run_verify(verified, installation);
  return run_doctor();
}

}  // namespace

int run_command_line(int argc, char** argv, const Installation& installation) {
  try {
    return parse_and_run(argc, argv, installation);
  } catch (const std::exception& error) {
    tell(error.what());
    return our_fault;
  }
}

}  // namespace viva
