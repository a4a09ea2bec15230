#include "reading/intake/lab_finder.hpp"

#include <algorithm>
#include <functional>
#include <optional>

#include "base/formats/yaml.hpp"
#include "base/text/encodings.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "code/languages/language.hpp"
#include "reading/intake/picking.hpp"
#include "reading/intake/submission_reader.hpp"
#include "reading/intake/unpacking.hpp"
#include "reading/lab/lab_reader.hpp"

namespace viva {
namespace {

bool has_yaml_extension(const fs::path& path) {
  const std::string extension = ascii_lower(path.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

bool looks_like_a_lab(const fs::path& file) {
  static const Regex version(R"((?m)^\W*viva["']? *: *["']?\d)");
  try {
    return has_yaml_extension(file) && fs::is_regular_file(file) &&
           version.found_in(decode_saved_text(read_file(file, largest_yaml_file)));
  } catch (const std::exception&) {
    return false;
  }
}

/// The lab files at most `depth` folders below `folder`.
std::vector<fs::path> labs_below(const fs::path& folder, int depth) {
  std::vector<fs::path> labs;
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
  for (std::size_t seen = 0; !error && entry != end(entry) && seen < most_submission_entries;
       entry.increment(error), ++seen) {
    const std::string name = entry->path().filename();
    if (entry.depth() == depth || name == "node_modules" || (is_clutter(name) && name != course_labs_folder))
      entry.disable_recursion_pending();
    if (looks_like_a_lab(entry->path())) labs.push_back(entry->path());
  }
  std::ranges::sort(labs);
  return labs;
}

/// The repository around the current folder, or without one that folder alone.
class Course {
 public:
  Course() : root_(fs::current_path()) {
    std::error_code unreadable;
    for (fs::path folder = root_; !is_repository_ && folder.has_relative_path(); folder = folder.parent_path()) {
      is_repository_ =
          fs::exists(folder / ".git", unreadable) || fs::is_directory(folder / course_labs_folder, unreadable);
      if (is_repository_) root_ = folder;
    }
  }

  const fs::path& root() const { return root_; }
  std::vector<fs::path> labs() const { return labs_below(root_, is_repository_ ? 3 : 1); }

  bool picks(const Lab& lab, const fs::path& place) const {
    return !lab.submission.empty() && place != root_ && is_within(place, root_) &&
           is_wanted(place.lexically_relative(root_), lab.submission);
  }

  /// The only lab, or the one that goes with `place`.
  fs::path lab_for(const fs::path& place, const fs::path& shipped) const {
    const std::vector<fs::path> all = labs();
    if (all.empty()) throw FileError(root_, 0, "there is no lab here. Name one, as in 'viva check LAB'.");
    // The first sign that fits just one lab decides: it is the only one, its `submission` picks the place, it lies
    // within the place, the place lies within its folder, or the place holds files that it would pick.
    const std::vector<std::function<bool(const fs::path&)>> signs{
        [](const fs::path&) { return true; }, [&](const fs::path& lab) { return picks(load_lab(lab), place); },
        [&](const fs::path& lab) { return is_within(lab, place); },
        [&](const fs::path& lab) { return lab.parent_path() != root_ && is_within(place, lab.parent_path()); },
        [&](const fs::path& lab) {
          const Lab loaded = load_lab(lab);
          return !loaded.submission.empty() && place != root_ && fs::is_directory(place) &&
                 !read_submission(place, {.wanted = loaded.submission}).files.empty();
        }};
    for (const auto& sign : signs) {
      if (std::ranges::count_if(all, sign) == 1) return *std::ranges::find_if(all, sign);
    }
    std::vector<std::string> names(all.size());
    // A bare name would mean the shipped lab of that name, so such a lab is given by its path.
    std::ranges::transform(all, names.begin(), [&](const fs::path& lab) {
      return fs::exists(shipped / name_of_lab(lab)) ? fs::proximate(lab).string() : name_of_lab(lab);
    });
    throw FileError(root_, 0,
                    "there is more than one lab here. Name one, as in 'viva check LAB': " + listed(names, "or") + ".");
  }

 private:
  fs::path root_;
  bool is_repository_ = false;
};

std::optional<fs::path> only_one(const std::vector<fs::path>& labs) {
  return labs.size() == 1 ? std::optional(labs.front()) : std::nullopt;
}

std::optional<fs::path> lab_named(const std::string& name, const fs::path& shipped) {
  std::error_code missing;
  if (!fs::is_directory(name, missing) && has_yaml_extension(name)) return name;
  for (const char* file : {"lab.yaml", "lab.yml"}) {
    if (fs::exists(fs::path(name) / file, missing)) return fs::path(name) / file;
  }
  const bool is_bare = !name.empty() && !contains(name, "/") && !name.starts_with('.');
  if (is_bare && fs::exists(shipped / name / "lab.yaml", missing)) return shipped / name / "lab.yaml";
  if (auto packed = only_one(labs_below(fs::path(name) / course_labs_folder, 1))) return packed;
  std::vector<fs::path> labs = is_bare ? Course().labs() : std::vector<fs::path>{};
  std::erase_if(labs, [&](const fs::path& lab) { return name_of_lab(lab) != name; });
  return labs.size() == 1 ? std::optional(fs::proximate(labs.front())) : std::nullopt;
}

/// The lab's folder, if that lies below the current one and holds code besides the lab's own.
std::optional<fs::path> folder_with_work_beside(const Lab& lab) {
  const fs::path folder = fs::weakly_canonical(fs::absolute(lab.file)).parent_path();
  if (!lab.reference.empty() || folder == fs::current_path() || !is_within(folder, fs::current_path()))
    return std::nullopt;
  FileSet files = read_submission(folder, {.wanted = lab.submission}).files;
  std::erase_if(files, [&](const auto& file) {
    return !is_source(file.first) || lab.recipe.support.contains(file.first) ||
           std::ranges::any_of(lab.cases, [&](const Case& each) {
             return each.run() != nullptr && each.run()->support && each.run()->support->contains(file.first);
           });
  });
  return files.empty() ? std::nullopt : std::optional(fs::proximate(folder));
}

/// The current folder, unless the lab's work lies elsewhere in the repository.
fs::path default_submission(const Lab& lab, const Course& course) {
  const fs::path here = fs::current_path();
  if (here == course.root()) return ".";
  const bool is_the_courses = is_within(fs::weakly_canonical(fs::absolute(lab.file)), course.root());
  const bool holds_no_work = is_within(here, course.root() / course_labs_folder) ||
                             (!lab.submission.empty() && (is_the_courses || course.picks(lab, here)) &&
                              read_submission(here, {.wanted = lab.submission}).files.empty());
  return holds_no_work ? fs::proximate(course.root()) : ".";
}

}  // namespace

std::vector<std::string> lab_names(const fs::path& shipped) {
  std::vector<std::string> names;
  for (const auto& labs : {labs_below(shipped, 1), Course().labs()}) {
    for (const fs::path& lab : labs) {
      if (std::ranges::count(names, name_of_lab(lab)) == 0) names.push_back(name_of_lab(lab));
    }
  }
  return names;
}

fs::path find_lab(const std::string& name, const fs::path& shipped) {
  if (auto lab = lab_named(name, shipped)) return *lab;
  std::error_code missing;
  const char* cause = fs::is_directory(name, missing) ? "this folder has no lab.yaml"
                      : fs::exists(name, missing)     ? "the lab comes first, but this is not a .yaml file"
                                                      : "there is no such lab file or folder";
  throw FileError(name, 0,
                  cause + (", and no lab of that name ships with Viva. " +
                           suggestion(fs::path(name).filename().string(), lab_names(shipped))));
}

Work find_work(std::string lab, std::string submission, const fs::path& shipped) {
  const Course course;
  std::error_code missing;
  const bool may_be_work = fs::exists(lab, missing) || is_source(lab);
  if (submission.empty() && may_be_work && !lab_named(lab, shipped) && !course.labs().empty())
    std::swap(lab, submission);
  if (!submission.empty() && !fs::exists(submission, missing))
    throw FileError(submission, 0, "there is no such file or folder.");
  const fs::path file =
      lab.empty() ? fs::proximate(course.lab_for(fs::canonical(submission.empty() ? "." : submission), shipped))
                  : find_lab(lab, shipped);
  Work work{.lab = load_lab(file), .submission = submission};
  if (submission.empty()) {
    const auto beside = folder_with_work_beside(work.lab);
    // A pack holds no solution, so what lies beside one is the student's.
    const bool is_the_work =
        beside && decode_saved_text(read_file(file, largest_yaml_file)).starts_with(packed_lab_mark);
    work.submission = is_the_work ? *beside : default_submission(work.lab, course);
    if (beside && !is_the_work)
      work.note = "the lab's folder is left out. To check the code in there: viva check " + file.string() + " " +
                  beside->string();
  }
  const fs::path own = course.root() / course_labs_folder / lab;
  if (!contains(lab, "/") && file == shipped / lab / "lab.yaml" && fs::exists(own / "lab.yaml", missing)) {
    work.note =
        "this is the lab that ships with Viva. For your course's own: viva check " + fs::proximate(own).string();
  }
  return work;
}

}  // namespace viva
