#include "commands/cli/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <functional>
#include <map>
#include <memory>

#include "base/text/strings.hpp"
#include "commands/cli/console.hpp"
#include "commands/cli/help.hpp"

namespace viva {
namespace {

/// What runs a command once its options are parsed. `add_check` and its like each define one command, and give this.
using CommandAction = std::function<ExitStatus(const Installation&)>;

CLI::Option* add_lab(CLI::App& command, std::string& lab) {
  return command.add_option("LAB", lab,
                            "A .yaml file, a folder with lab.yaml, or the name of a shipped lab or the course's");
}

void add_submission(CLI::App& command, std::string& submission) {
  command.add_option("SUBMISSION", submission,
                     "A source file, a folder, an archive or an executable (default: this folder)");
}

template <typename Value>
CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& shown, Value& value,
                       const std::string& help) {
  return command.add_option(name, value, help)->option_text(shown);
}

/// `Value` is the enum, or an optional of it.
template <typename Value, typename Enum = Value>
CLI::Option* add_choice(CLI::App& command, const std::string& name, Value& value, const std::string& help) {
  const auto take = [&value, name](const std::string& written) {
    const auto chosen = from_name<Enum>(written);
    if (!chosen)
      throw std::runtime_error(name + " cannot be '" + written + "'. " + suggestion(written, all_names<Enum>()));
    value = *chosen;  // NOLINT(bugprone-optional-value-conversion): `Value` need not be an optional.
  };
  return command.add_option_function<std::string>(name, take, help)->option_text(join(all_names<Enum>(), "|"));
}

void add_jobs(CLI::App& command, std::size_t& jobs, const std::string& what) {
  add_value(command, "-j,--jobs", "N", jobs,
            what + " at a time (default: about one per core, within a container's limits)")
      ->check(CLI::Range(1, 1024));
}

void add_no_shortcuts(CLI::App& command, bool& no_shortcuts) {
  command.add_flag("--no-shortcuts", no_shortcuts,
                   "Use no cache, no earlier verdict, and nothing else that only saves time");
}

void add_report_options(CLI::App& command, ReportOptions& options) {
  add_value(command, "--out", "DIR", options.out, "The folder for the results")->required();
  add_value(command, "--marks", "FILE", options.marks,
            "Your decisions, points for manual items, extensions and partners. Repeat it for each marker's file")
      ->allow_extra_args(false);
  add_value(command, "--sources", "DIR", options.sources,
            "Write each student's sources there as well, for a similarity tool such as JPlag or Dolos");
  CLI::Option* roster = add_value(command, "--roster", "FILE", options.roster,
                                  "Moodle's grading worksheet, another system's gradebook or a list of ids, as CSV");
  add_value(command, "--column", "ROLE=HEADER", options.columns,
            "Names a column of the roster: id, grade, maximum, comment, group, name or submitted")
      ->allow_extra_args(false)
      ->needs(roster);
  add_value(command, "--max-grade", "POINTS", options.max_grade, "Scale the upload to this, whatever the roster says")
      ->check(CLI::PositiveNumber)
      ->needs(roster);
}

CommandAction add_check(CLI::App& command) {
  const auto options = std::make_shared<CheckOptions>();
  command.description("Check one program and explain what went wrong");
  add_lab(command, options->lab);
  add_submission(command, options->submission);
  add_choice(command, "--format", options->format, "json and gradescope are for staff, and run hidden cases too");
  add_value(command, "--case", "NAME", options->only_case, "Run only the case of this name");
  command.add_flag("--all", options->all, "For staff: run hidden cases too, and show the dialogues that pass");
  add_value(command, "--junit", "FILE", options->junit_file, "Write a JUnit report there as well");
  add_jobs(command, options->jobs, "Dialogues");
  add_no_shortcuts(command, options->no_shortcuts);
  command.footer(
      "Without LAB, the lab is that of the course repository that you are in.\n\n"
      "Examples:\n  viva check\n  viva check sticks sticks.cpp\n  viva check sticks --case 'counts down'\n\n"
      "Exit status: 0 all passed, 1 a case failed, 2 the lab, command or machine is at fault, 3 needs review.");
  return [options](const Installation& installation) { return run_check(*options, installation); };
}

CommandAction add_play(CLI::App& command) {
  const auto options = std::make_shared<PlayCommandOptions>();
  command.description("Run one program at your terminal, just as it is run when it is marked");
  add_lab(command, options->lab);
  add_submission(command, options->submission);
  add_value(command, "--case", "NAME", options->only_case,
            "Use this case's seed and settings, and type its inputs first");
  command.add_flag("--all", options->all, "For staff: the case may be a hidden one");
  command.footer(
      "Examples:\n  viva play sticks sticks.cpp\n  viva play sticks sticks.cpp --case 'counts down'\n\n"
      "Exit status: 0 however the program ends; as for 'check' when there is no program to run.");
  return [options](const Installation& installation) { return run_play(*options, installation); };
}

CommandAction add_serve(CLI::App& command) {
  const auto options = std::make_shared<ServeOptions>();
  command.description("Let students check their work in a browser, by a link");
  command.add_option("LAB", options->labs, "One or more labs, as for 'check'")->required();
  add_value(command, "--listen", "HOST:PORT", options->listen,
            "An IP address and a port, or 0 for a free one (default: " + options->listen + ")");
  add_jobs(command, options->jobs, "Checks");
  add_value(command, "--time-limit", "SECONDS", options->seconds,
            "For one check, without its wait in the queue (default: 120)")
      ->check(CLI::Range(1, 3600));
  command.add_flag("--new-link", options->new_link, "Replace the link's secret, so that the old link stops working");
  command.footer(
      "The first line of stdout is the link. Ctrl-C or SIGTERM lets the checks that are running finish.\n\nExamples:\n "
      " viva serve week1 week2\n  viva serve sticks --listen 0.0.0.0:8000");
  return [options](const Installation& installation) { return run_serve(*options, installation); };
}

CommandAction add_grade(CLI::App& command) {
  const auto options = std::make_shared<GradeOptions>();
  command.description("Grade a class");
  add_lab(command, options->lab)->required();
  command
      .add_option("CLASS", options->submissions,
                  "The course system's download, or a folder or archive with one submission per entry")
      ->required();
  add_report_options(command, options->reporting);
  add_jobs(command, options->jobs, "Submissions");
  add_value(command, "--shard", "I/N", options->shard,
            "Grade only part I, from 1, of N parts, for 'viva merge' to join")
      ->excludes("--sources");
  command.add_flag("--unconfined", options->unconfined, "Grade even where this machine cannot confine programs");
  add_no_shortcuts(command, options->no_shortcuts);
  command.footer(
      "Examples:\n  viva grade sticks submissions/ --out results\n"
      "  viva grade sticks submissions.zip --roster worksheet.csv --out results\n\n"
      "Exit status: 0 whatever the marks; 2 when anything could not be graded.");
  return [options](const Installation& installation) { return run_grade(*options, installation); };
}

CommandAction add_merge(CLI::App& command) {
  const auto options = std::make_shared<MergeOptions>();
  command.description("Join the shards of a class into the results of one run");
  command.add_option("SHARD", options->shards, "The folder that each 'viva grade --shard' wrote, or its shard.jsonl")
      ->required();
  add_report_options(command, options->reporting);
  command.footer(
      "The roster and the marks are those that the shards were graded with, unless you name others.\n\n"
      "Example:\n  viva merge shard-* --out results");
  return [options](const Installation&) { return run_merge(*options); };
}

CommandAction add_init(CLI::App& command) {
  const auto options = std::make_shared<InitOptions>();
  command.description("Start a lab");
  command.add_option("DIR", options->folder, "The lab's folder. If it holds a solution, the lab starts from that")
      ->required();
  add_value(command, "--from", "PATH", options->solution, "A solution elsewhere to start from");
  command.footer("Example:\n  viva init mylab --from solution.py");
  return [options](const Installation&) { return run_init(*options); };
}

CommandAction add_import(CLI::App& command) {
  const auto options = std::make_shared<ImportOptions>();
  command.description("Write a lab from tests that you already have");
  command
      .add_option("SOURCE", options->source,
                  "A folder of NAME.in and NAME.out, check50's .cs50.yaml, VPL's vpl_evaluate.cases, a Kattis problem, "
                  "or GitHub Classroom's workflow or autograding.json")
      ->required();
  add_value(command, "--out", "DIR", options->out, "The new lab's folder")->required();
  add_choice<std::optional<Match>, Match>(command, "--match", options->match,
                                          "How strictly to compare; exact is like diff");
  CLI::Option* language = add_value(command, "--language", "NAME", options->language, "The one language to accept");
  add_value(command, "--flags", "FLAGS", options->flags, "That language's compiler flags")->needs(language);
  add_value(command, "--reference", "PATH", options->reference, "A model solution, for 'viva verify'");
  add_value(command, "--max-grade", "POINTS", options->max_grade, "The maximum of the VPL activity (default: 100)")
      ->check(CLI::Range(0.001, 1e6));
  command.footer(
      "Whatever cannot be carried over is listed, on the screen and at the top of the lab.\n\n"
      "Examples:\n  viva import tests/ --out mylab --match exact --language c --flags='-Wall -Werror'\n"
      "  viva import vpl_evaluate.cases --out mylab");
  return [options](const Installation&) { return run_import(*options); };
}

CommandAction add_record(CLI::App& command) {
  const auto options = std::make_shared<RecordOptions>();
  command.description("Play the lab's reference, and add the dialogue as a case");
  add_lab(command, options->lab)->required();
  add_value(command, "--name", "NAME", options->name, "The case's name");
  CLI::Option* update =
      command.add_flag("--update", options->update, "Refresh the recorded cases, or the named one, from the reference");
  add_value(command, "--program", "PATH", options->program, "The exercise to play, in a lab with several")
      ->excludes(update);
  command
      .add_flag("--stdin", options->whole_input,
                "No dialogue: give the reference all of the input, and record its stdout")
      ->excludes(update);
  command.footer(
      "Examples:\n  viva record mylab --name 'a whole game'\n"
      "  printf '10\\n3\\n' | viva record mylab --name 'one move'\n"
      "  viva record mylab --name 'a long text' --stdin < long.txt");
  return [options](const Installation& installation) { return run_record(*options, installation); };
}

CommandAction add_verify(CLI::App& command) {
  const auto lab = std::make_shared<std::string>();
  command.description("Check that a lab passes its reference and catches its faulty solutions");
  add_lab(command, *lab)->required();
  command.footer("Example:\n  viva verify mylab");
  return [lab](const Installation& installation) { return run_verify(*lab, installation); };
}

CommandAction add_pack(CLI::App& command) {
  const auto options = std::make_shared<PackOptions>();
  command.description("Write a lab for students, a course repository or Gradescope");
  add_lab(command, options->lab)->required();
  add_choice(command, "--for", options->audience,
             "Only the pack for gradescope holds hidden cases, and none holds the reference")
      ->required();
  add_value(command, "--out", "PATH", options->out, "The lab's folder, the repository, or Gradescope's zip file")
      ->required();
  add_value(command, "--executable", "FILE", options->executable,
            "The viva to put into the pack, if it is for another processor than this one");
  command.footer(
      "Examples:\n  viva pack mylab --for students --out handout\n  viva pack mylab --for github --out "
      "starter-repository\n"
      "  viva pack mylab --for gradescope --out autograder.zip");
  return [options](const Installation& installation) { return run_pack(*options, installation); };
}

CommandAction add_doctor(CLI::App& command) {
  command.description("Say which protections and toolchains this machine has");
  command.footer("Example:\n  viva doctor");
  return [](const Installation&) { return run_doctor(); };
}

void require_known_command(const CLI::App& app, const std::string& word) {
  std::vector<std::string> names;
  for (const CLI::App* command : app.get_subcommands({})) names.push_back(command->get_name());
  if (!word.starts_with('-') && std::ranges::count(names, word) == 0)
    throw std::runtime_error("there is no command '" + word + "'. " + suggestion(word, names));
}

int parse_and_run(int argc, char** argv, const Installation& installation) {
  CLI::App app("Viva grades console programs by talking to them.", "viva");
  app.set_version_flag("--version", "viva " + installation.version);
  app.require_subcommand(1);
  std::map<std::string, CommandAction> actions;
  for (const auto& [name, add] : {std::pair{"check", &add_check},
                                  {"play", &add_play},
                                  {"serve", &add_serve},
                                  {"grade", &add_grade},
                                  {"merge", &add_merge},
                                  {"init", &add_init},
                                  {"import", &add_import},
                                  {"record", &add_record},
                                  {"verify", &add_verify},
                                  {"pack", &add_pack},
                                  {"doctor", &add_doctor}}) {
    actions[name] = add(*app.add_subcommand(name));
  }
  app.footer(
      "Examples:\n  viva check sticks sticks.cpp\n  viva grade sticks submissions.zip --out results\n  viva check "
      "--help");
  if (argc < 2) {
    print(app.help());
    return our_fault;
  }
  // These two serve the installation and the shells' completion scripts.
  if (const std::string_view first = argv[1]; first == "--man" || first == "--complete") {
    print(first == "--man" ? man_page(app, installation) : completions(app, {argv + 2, argv + argc}, installation));
    return all_passed;
  }
  require_known_command(app, argv[1]);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? all_passed : our_fault;
  }
  return actions.at(app.get_subcommands().front()->get_name())(installation);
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
