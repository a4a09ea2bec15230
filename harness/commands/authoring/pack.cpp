#include "commands/authoring/pack.hpp"

#include <elf.h>
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/formats/archive.hpp"
#include "base/formats/digest.hpp"
#include "base/formats/yaml.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/encodings.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/language.hpp"
#include "marking/prepare/packing.hpp"
#include "reading/intake/lab_finder.hpp"
#include "reading/lab/lab_reader.hpp"
#include "reporting/ci/ci_reports.hpp"

namespace viva {
namespace {

constexpr std::size_t largest_packed_file = 256 * megabyte;

/// Safe in a path, a shell's command and a job's name.
std::string pack_name_of(const fs::path& lab_file) {
  const fs::path file = fs::weakly_canonical(fs::absolute(lab_file));
  std::string name = name_of_lab(file);
  // week1/lab and week2/lab must not get the same name.
  if (name == "lab") name = file.parent_path().parent_path().filename().string() + "-lab";
  std::string plain = Regex(R"(^[^A-Za-z0-9]+|-+$)").replace_all(Regex(R"([^\w-]+)").replace_all(name, "-"), "");
  const bool lost_letters = std::ranges::any_of(name, [](char c) { return static_cast<unsigned char>(c) >= 0x80; });
  if (!lost_letters && !plain.empty() && plain != "viva") return plain;
  return (plain.empty() ? "lab" : plain) + "-" + digest_of({name}).substr(0, 6);
}

bool is_from_a_pack(const fs::path& file) {
  return fs::is_regular_file(file) &&
         contains(decode_saved_text(read_file(file, largest_packed_file)), packed_lab_mark);
}

/// Any kind of case may name a file as {file: PATH}. The keys of `writes` are the program's own, as are those of a
/// value.
Words files_named_in(const YamlNode& node) {
  Words names;
  const bool is_a_map = node.kind() == YamlNode::Kind::map;
  if ((!is_a_map && node.kind() != YamlNode::Kind::list) || node.key() == "returns" || node.key() == "leaves")
    return names;
  for (const YamlNode& each : is_a_map ? node.entries() : node.items()) {
    if (each.key() == "file" && each.kind() == YamlNode::Kind::scalar && node.key() != "writes")
      names.push_back(each.text());
    names = names + files_named_in(each);
  }
  return names;
}

/// The files that the earlier pack in `folder` consists of, if there is one.
std::set<fs::path> earlier_pack_in(const fs::path& folder) {
  const fs::path file = folder / "lab.yaml";
  if (!is_from_a_pack(file)) return {};
  std::set<fs::path> files{file};
  const auto add = [&](const std::string& name) {
    if (is_within((folder / name).lexically_normal(), folder.lexically_normal())) files.insert(folder / name);
  };
  const YamlNode root = parse_yaml(read_file(file, largest_yaml_file), file);
  const auto add_support_of = [&](const YamlNode& owner) {
    const YamlNode* support = owner.find("support");
    for (const YamlNode& item : support != nullptr ? support->one_or_more() : std::vector<YamlNode>{})
      add((item.kind() == YamlNode::Kind::map ? item.at("file") : item).text());
  };
  add_support_of(root);
  if (const auto* names = root.find("learn-names")) add_support_of(*names);
  for (const YamlNode& each : root.at("cases").items()) {
    add_support_of(each);
    for (const std::string& name : files_named_in(each)) add(name);
    if (const auto* tests = each.find("tests")) {
      add(tests->text());
      const Language* language = language_of(tests->text());
      if (language != nullptr && !language->framework.fixtures_file.empty()) add(language->framework.fixtures_file);
    }
    if (const auto* explore = each.find("explore")) add(explore->at("graph").text());
  }
  // The player of a case that is now hidden must not stay behind.
  std::error_code none;
  for (const auto& entry : fs::recursive_directory_iterator(folder / packed_players_folder, none)) {
    if (entry.is_regular_file()) files.insert(entry.path());
  }
  return files;
}

/// Collects what to write below one folder, so that nothing is written unless all of it may be.
class PackFolder {
 public:
  explicit PackFolder(fs::path root) : root_(std::move(root)) {}

  void add_lab(const fs::path& place, const FileSet& files) {
    replaceable_ = earlier_pack_in(root_ / place);
    for (const auto& [name, content] : files) files_[root_ / place / name] = content;
  }

  void add_script(const fs::path& place, std::string content) {
    if (is_from_a_pack(root_ / place)) replaceable_.insert(root_ / place);
    files_[root_ / place] = std::move(content);
  }

  /// Keeps git from leaving out the files that `patterns` name below `place`, and from changing their line ends. False
  /// where the author has settings of their own there.
  bool add_git_settings(const fs::path& place, const std::set<std::string>& patterns) {
    FileSet settings{{".gitignore", std::string(packed_lab_mark)}, {".gitattributes", std::string(packed_lab_mark)}};
    for (const std::string& each : patterns) {
      settings[".gitignore"] += "!" + each + "\n";
      settings[".gitattributes"] += each + " -text -filter -ident\n";
    }
    const auto of_the_author = std::erase_if(settings, [&](const auto& each) {
      const fs::path file = root_ / place / each.first;
      return files_.contains(file) || (fs::exists(file) && !is_from_a_pack(file));
    });
    for (const auto& [name, content] : settings) add_script(place / name, content);
    return of_the_author == 0;
  }

  void add_program(const fs::path& place, std::string content) {
    program_ = root_ / place;
    replaceable_.insert(program_);
    files_[program_] = std::move(content);
  }

  void write() const {
    for (const auto& [file, content] : files_) {
      if (fs::exists(file) && !replaceable_.contains(file) &&
          (fs::is_directory(file) || read_file(file, largest_packed_file) != content))
        throw FileError(
            file, 0,
            "this is not from an earlier pack, so nothing was written. Move it away, or choose another --out.");
    }
    for (const fs::path& file : replaceable_) {
      if (!files_.contains(file) && fs::is_regular_file(file)) fs::remove(file);
    }
    for (const auto& [file, content] : files_) {
      fs::create_directories(file.parent_path());
      replace_file(file, content);
    }
    if (!program_.empty())
      fs::permissions(program_, fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                      fs::perm_options::add);
  }

 private:
  fs::path root_;
  std::map<fs::path, std::string> files_;
  std::set<fs::path> replaceable_;
  fs::path program_;
};

/// The folder may hold other files too, so each is named, with the folders on its way.
std::set<std::string> git_patterns_for(const FileSet& files) {
  std::set<std::string> patterns{"/.gitignore", "/.gitattributes"};
  for (const auto& [name, content] : files) {
    // The two files quote in different ways, but in both a question mark stands for any byte.
    std::string plain = name;
    std::ranges::replace_if(plain, [](char c) { return !is_name_character(c) && !contains("./-", {&c, 1}); }, '?');
    for (fs::path path = plain; !path.empty(); path = path.parent_path()) patterns.insert("/" + path.string());
  }
  return patterns;
}

constexpr const char* on_git_settings =
    "Your own settings for git there were left as they are. See that git leaves out no file of the pack, and "
    "changes no line ends in it.\n";

void require_apart(const fs::path& lab_file, const Lab& lab, const fs::path& out) {
  if (fs::exists(out) && !fs::is_directory(out)) throw FileError(out, 0, "this pack is a folder, and that is a file.");
  for (const fs::path& secret : {lab_file, fs::path(lab.reference)}) {
    if (!secret.empty() && is_within(fs::canonical(secret), fs::weakly_canonical(fs::absolute(out)))) {
      throw FileError(out, 0,
                      "students will read this folder, and it holds " + secret.string() +
                          ". Choose an --out away from the lab and its reference.");
    }
  }
}

bool is_for_arm(const std::string& program) {
  return program.substr(offsetof(Elf64_Ehdr, e_machine), 2) == std::string{static_cast<char>(EM_AARCH64), 0};
}

constexpr const char* on_another_executable = "For x86-64, give --executable the bin/viva of the tarball for it.";

std::string read_executable(const fs::path& file) {
  std::string program = read_file(file, largest_packed_file);
  if (!program.starts_with(ELFMAG) || !contains(program, packed_lab_mark))
    throw FileError(file, 0, "this is not an executable of Viva's.");
  return program;
}

std::string write_repository(const PackedLab& packed, const std::string& name, Audience audience, const fs::path& out,
                             std::string program) {
  const fs::path labs = course_labs_folder;
  PackFolder folder(out);
  folder.add_lab(labs / name, packed.files);
  const bool for_arm = is_for_arm(program);
  folder.add_program(labs / "viva", std::move(program));
  const fs::path earlier = out / labs / name / "lab.yaml";
  const std::string earlier_title = is_from_a_pack(earlier)
                                        ? parse_yaml(read_file(earlier, largest_yaml_file), earlier).at("title").text()
                                        : packed.lab.title;
  std::string next = earlier_title == packed.lab.title
                         ? ""
                         : "It replaces '" + visible_line(earlier_title) + "', which was packed under the same name.\n";
  if (!folder.add_git_settings(labs, {"*"})) next += on_git_settings;
  next += "Commit all of it. Students check their work with: .viva/viva check\n";
  if (audience == Audience::github) {
    folder.add_script(".github/workflows/viva-" + name + ".yml", github_workflow(packed.lab, name, for_arm));
  } else {
    folder.add_script(labs / (name + ".gitlab-ci.yml"), gitlab_job(packed.lab, name));
    const fs::path pipeline = out / ".gitlab-ci.yml";
    if (!fs::exists(pipeline)) {
      folder.add_script(pipeline.filename(), std::string(gitlab_include));
    } else if (!contains(read_file(pipeline, largest_yaml_file), ".viva/")) {
      next = "Your .gitlab-ci.yml was left as it is. Add this to it:\n" + std::string(gitlab_include) + next;
    }
  }
  folder.write();
  if (for_arm)
    next = "The viva in this pack runs only on Arm, so " +
           std::string(audience == Audience::github ? "the workflow asks for an Arm runner"
                                                    : "the job needs an Arm runner") +
           ", and students need Arm machines. " + on_another_executable + "\n" + next;
  return next;
}

bool is_an_autograder(const fs::path& file) {
  try {
    ArchiveReader reader = ArchiveReader::of_file(file);
    return reader.next() && contains(reader.content(megabyte).value_or(""), packed_lab_mark);
  } catch (const ArchiveError&) {
    return false;
  }
}

fs::path write_autograder(const PackedLab& packed, const fs::path& out, const std::string& program) {
  const fs::path file = fs::is_directory(out) || !out.has_filename() ? out / "autograder.zip" : out;
  if (fs::exists(file) && !is_an_autograder(file))
    throw FileError(file, 0, "this is not an earlier pack, and was left as it is. Choose another --out.");
  if (is_for_arm(program))
    throw FileError(file, 0,
                    std::string("Gradescope runs x86-64, and this viva is for Arm, so nothing was written. ") +
                        on_another_executable);
  ZipWriter zip;
  zip.add("setup.sh", gradescope_setup(packed.lab), ZipWriter::Mode::executable);
  zip.add("run_autograder", gradescope_run(), ZipWriter::Mode::executable);
  zip.add("viva", program, ZipWriter::Mode::executable);
  zip.add("not-graded.json", gradescope_placeholder());
  for (const auto& [name, content] : packed.files) zip.add("lab/" + name, content);
  if (file.has_parent_path()) fs::create_directories(file.parent_path());
  replace_file(file, zip.finish());
  return file;
}

}  // namespace

std::string pack_lab(const fs::path& lab_file, Audience audience, const fs::path& out, const fs::path& viva_program) {
  const PackedLab packed = packed_lab(lab_file, audience == Audience::gradescope);
  fs::path written = out;
  std::string next;
  if (audience != Audience::gradescope) require_apart(lab_file, packed.lab, out);
  if (audience == Audience::students) {
    PackFolder folder(out);
    folder.add_lab("", packed.files);
    if (!folder.add_git_settings("", git_patterns_for(packed.files))) next = on_git_settings;
    folder.write();
    next += "Students check their work with: viva check " + visible_line(out.string()) + " THEIR-FILE\n";
  } else if (audience == Audience::gradescope) {
    written = write_autograder(packed, out, read_executable(viva_program));
    next = "It holds every case, so keep it from students. Upload it as the assignment's autograder.\n";
  } else {
    next = write_repository(packed, pack_name_of(lab_file), audience, out, read_executable(viva_program));
  }
  std::string report =
      fmt::format("Wrote {} to {}.\n", counted(packed.lab.cases.size(), "case"), visible_line(written.string()));
  for (const std::string& remark : packed.remarks) report += remark + "\n";
  return report + next;
}

}  // namespace viva
