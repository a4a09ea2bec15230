// A folder of inputs and expected outputs, such as 1.in and 1.out, or input/case1.txt and output/case1.txt.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "base/model/case_kinds.hpp"
#include "base/text/encodings.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "commands/importing/imported_lab.hpp"
#include "commands/importing/shell_commands.hpp"
#include "reading/lab/part_readers.hpp"

namespace viva {
namespace {

enum class FileRole { input, output, arguments };

std::optional<FileRole> role_named(const std::string& word) {
  static const Regex input("(?i)in|inputs?|stdin");
  static const Regex output("(?i)out|outputs?|stdout|ans|answers?|exp|expected");
  if (input.matches(word)) return FileRole::input;
  if (output.matches(word)) return FileRole::output;
  return ascii_lower(word) == "args" ? std::optional(FileRole::arguments) : std::nullopt;
}

struct TestFile {
  /// What is left of its path without the words for its role. The files of one test share it.
  std::string test;
  FileRole role;
};

std::optional<TestFile> test_file_at(fs::path path) {
  static const Regex pieces("[A-Za-z]+|[^A-Za-z]+");
  static const Regex loose_ends(R"(^[ ._/-]+|[ ._/-]+$)");
  static const Regex around_a_slash(R"([ ._/-]*/[ ._/-]*)");
  if (ascii_lower(path.extension().string()) == ".txt") path.replace_extension();
  const std::string extension = path.extension();
  const auto by_extension = role_named(extension.empty() ? "" : extension.substr(1));
  if (by_extension) path.replace_extension();
  // Any other extension, as in input.c, says that this is something else.
  if (!by_extension && Regex(R"(\.[A-Za-z]\w{0,4})").matches(extension)) return std::nullopt;
  std::optional<FileRole> role;
  std::vector<std::string> parts;
  for (const fs::path& part : path) {
    // With NAME.in, a word such as "input" in NAME is the test's own.
    const bool is_own = by_extension && (part == path.filename() || !role_named(part));
    std::string& kept = parts.emplace_back();
    for (const std::string& piece : pieces.all_matches(to_valid_utf8(part.string()))) {
      const auto named = is_own ? std::nullopt : role_named(piece);
      if (named) role = named;
      if (!named) kept += piece;
    }
  }
  if (!by_extension && !role) return std::nullopt;
  return TestFile{loose_ends.replace_all(around_a_slash.replace_all(join(parts, "/"), "/"), ""),
                  by_extension ? *by_extension : *role};
}

/// Sorts 2 before 10.
std::string with_numbers_padded(const std::string& name) {
  static const Regex pieces(R"(\d+|\D+)");
  std::string padded;
  for (const std::string& piece : pieces.all_matches(name))
    padded += is_digit(piece.front()) ? fmt::format("{:0>20}", piece) : piece;
  return padded;
}

bool has_windows_line_ends(const std::string& text) {
  return contains(text, "\r\n") && !contains(replace_all(text, "\r\n", ""), "\n");
}

bool has_old_mac_line_ends(const std::string& text) {
  return contains(text, "\r") && !contains(text, "\n") && !contains(text, std::string(1, '\0')) &&
         !first_invalid_byte(text);
}

class FolderImporter {
 public:
  FolderImporter(fs::path folder, std::set<std::string> groups)
      : folder_(std::move(folder)), groups_(std::move(groups)) {}

  ImportedLab import(const fs::path& out) {
    find_tests(out);
    std::vector<std::string> names;
    names.reserve(tests_.size());
    for (const auto& [name, files] : tests_) names.push_back(name);
    std::ranges::stable_sort(names, {}, with_numbers_padded);
    has_inputs_ = std::ranges::any_of(tests_, [](const auto& test) { return test.second.size() > 1; });
    for (const std::string& name : names) add_test(name, tests_.at(name));
    // Such tests are a diff of stdout, and say nothing of the exit status.
    lab_.settings["end"] = "exits";
    const auto list = [&](std::vector<std::string>& files, const std::string& lead) {
      std::ranges::sort(files);
      if (!files.empty()) lab_.note_loss(lead + some_of(files) + ".");
    };
    list(without_output_, "These inputs have no expected output, and were left out: ");
    list(without_input_, has_inputs_ ? "These outputs have no input, and were left out: "
                                     : "These outputs have no input, so their cases give the program none: ");
    list(converted_, "These were saved on another system, and are now UTF-8 with LF line ends: ");
    list(with_carriage_returns_, "These inputs keep their CRLF line ends, which programs will read: ");
    list(others_, "These are neither an input nor an output, and were left out: ");
    return std::move(lab_);
  }

 private:
  void find_tests(const fs::path& out) {
    constexpr std::size_t most_entries = 50'000;
    std::size_t entries = 0;
    for (fs::recursive_directory_iterator entry(folder_); entry != fs::recursive_directory_iterator(); ++entry) {
      if (++entries > most_entries)
        throw FileError(folder_, 0, fmt::format("this holds more than the limit of {} files.", most_entries));
      const fs::path path = entry->path().lexically_relative(folder_);
      std::error_code missing;
      if (path.filename().string().starts_with('.') || path.filename() == "__MACOSX" ||
          fs::equivalent(*entry, out, missing) || (!groups_.empty() && !groups_.contains(*path.begin()))) {
        entry.disable_recursion_pending();
      } else if (!entry->is_directory()) {
        const bool is_data = entry->is_regular_file() && start_of_file(*entry, 4) != "\177ELF";
        const auto file = is_data ? test_file_at(path) : std::nullopt;
        if (file) tests_[file->test][file->role].insert(path);
        if (!file) others_.push_back(path);
      }
    }
    if (tests_.size() > most_cases)
      throw FileError(folder_, 0, fmt::format("this holds more than the limit of {} tests.", most_cases));
  }

  using Files = std::map<FileRole, std::set<std::string>>;

  void add_test(const std::string& name, Files files) {
    for (const auto& [role, paths] : files) {
      if (paths.size() < 2) continue;
      throw FileError(
          folder_, 0,
          "only one of these can belong to a test: " + some_of({paths.begin(), paths.end()}) + ". Remove the others.");
    }
    const auto path_of = [&](FileRole role) { return files.contains(role) ? *files.at(role).begin() : ""; };
    const std::string input_path = path_of(FileRole::input);
    const std::string output_path = path_of(FileRole::output);
    const std::string arguments_path = path_of(FileRole::arguments);
    if (output_path.empty()) return without_output_.push_back(input_path.empty() ? arguments_path : input_path);
    if (input_path.empty() && arguments_path.empty()) {
      without_input_.push_back(output_path);
      // Beside tests that have inputs, it is most likely what some program once printed.
      if (has_inputs_) return;
    }

    Json keys;
    if (!arguments_path.empty()) keys["args"] = shell_words(read_foreign_text(folder_ / arguments_path));
    const std::string output = read_data(output_path);
    const std::string input = input_path.empty() ? "" : read_data(input_path);
    // On Windows a program sees neither CR. If only the input has them, the tests may be about just that.
    const bool from_windows = !has_windows_line_ends(input) ? !contains(input, "\r") || has_old_mac_line_ends(input)
                                                            : !contains(replace_all(output, "\r\n", ""), "\n");
    if (!from_windows && has_windows_line_ends(input)) with_carriage_returns_.push_back(input_path);
    keys["stdin"] = input_path.empty() ? Json("") : copy_of(input_path, input, from_windows);
    keys["stdout"] = copy_of(output_path, output, from_windows);
    lab_.add_case(name, keys);
  }

  std::string read_data(const std::string& path) {
    std::string content = read_file(folder_ / path, largest_stream);
    size_ += content.size();
    if (size_ > largest_streams_in_all)
      throw FileError(folder_, 0, "the tests hold more than the limit of " + format_size(largest_streams_in_all) + ".");
    return content;
  }

  Json copy_of(const std::string& path, const std::string& content, bool drops_carriage_returns) {
    const bool is_converted =
        is_wide_text(content) || content.starts_with("\uFEFF") || has_old_mac_line_ends(content) ||
        (drops_carriage_returns && has_windows_line_ends(content) && !first_invalid_byte(content));
    if (is_converted) converted_.push_back(path);
    const std::string place = "tests/" + to_valid_utf8(path);
    lab_.files[place] = is_converted ? decode_saved_text(content) : content;
    return {{"file", place}};
  }

  fs::path folder_;
  std::set<std::string> groups_;
  ImportedLab lab_;
  std::map<std::string, Files> tests_;
  bool has_inputs_ = false;
  std::uint64_t size_ = 0;
  std::vector<std::string> without_output_;
  std::vector<std::string> without_input_;
  std::vector<std::string> converted_;
  std::vector<std::string> with_carriage_returns_;
  std::vector<std::string> others_;
};

}  // namespace

ImportedLab import_test_folder(const fs::path& folder, const fs::path& out, const std::set<std::string>& groups) {
  return FolderImporter(folder, groups).import(out);
}

}  // namespace viva
