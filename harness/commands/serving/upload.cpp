#include "commands/serving/upload.hpp"

#include <algorithm>
#include <fstream>
#include <set>

#include "base/formats/digest.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/strings.hpp"
#include "reading/intake/unpacking.hpp"

namespace viva {
namespace {

constexpr std::size_t most_files = 2000;

fs::path place_of(const std::string& name) {
  fs::path place = fs::path(name).lexically_normal();
  if (place.is_absolute() || !place.has_filename() || place == "." || *place.begin() == ".." ||
      std::ranges::count(name, '/') > deepest_folders)
    throw Refusal(400, "A file cannot be called " + visible_line(name) + ".");
  return place;
}

}  // namespace

ReceivedFiles::ReceivedFiles(const std::vector<FormFile>& files, const fs::path& scratch)
    : folder_(scratch), work_(folder_.path() / "your files") {
  if (files.empty()) throw Refusal(400, "The upload holds no file. With curl, send each as -F files=@NAME.");
  if (files.size() > most_files)
    throw Refusal(413, "The upload holds more than " + counted(most_files, "file") + ". Send only your own.");
  std::set<fs::path> tops;
  for (const auto& [name, content] : files) {
    const fs::path place = place_of(name);
    tops.insert(*place.begin());
    std::error_code error;
    fs::create_directories((work_ / place).parent_path(), error);
    if (error == std::errc::no_space_on_device) throw std::system_error(error, "cannot keep an upload");
    if (error || fs::exists(work_ / place, error) || error)
      throw Refusal(400,
                    "The name " + visible_line(name) + " is too long, or is that of two files. Send a zip instead.");
    std::ofstream file(work_ / place, std::ios::binary);
    // The log must not get the file's name.
    if (!(file << content).flush()) throw std::runtime_error("cannot keep an upload in " + scratch.string());
    digest_ = digest_of({digest_, std::string(content)});
  }
  if (tops.size() == 1) work_ /= *tops.begin();
}

}  // namespace viva
