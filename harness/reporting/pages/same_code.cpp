#include <algorithm>
#include <set>

#include "base/formats/digest.hpp"
#include "base/model/result.hpp"
#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "base/text/utf8.hpp"
#include "code/languages/language.hpp"
#include "reporting/pages/class_data.hpp"

namespace viva {
namespace {

std::string without_comments_and_spacing(const std::string& path, const std::string& content) {
  const std::string source = to_valid_utf8(decode_saved_text(content));
  const Language* language = language_of_code(path);
  const SourceCode scanned = language != nullptr ? scan_source(source, language->syntax) : SourceCode{source};
  std::set<std::size_t> comment_starts;
  for (const Comment& comment : scanned.comments) comment_starts.insert(comment.offset);
  if (source.starts_with("#!")) comment_starts.insert(0);
  // The scan blanks strings too, and those count. So a comment is the blanks from its start to the next code.
  std::string bare;
  bool in_comment = false;
  for (std::size_t i = 0; i < source.size(); ++i) {
    in_comment = comment_starts.contains(i) || (in_comment && is_space(scanned.code[i]));
    if (!in_comment && !is_space(source[i])) bare += source[i];
  }
  return bare;
}

}  // namespace

std::string digest_of_code(const FileSet& sources) {
  std::vector<std::string> files;
  for (const auto& [path, source] : sources) {
    if (source.ends_with(end_of_a_cut_source)) return "";
    files.push_back(without_comments_and_spacing(path, source));
  }
  std::erase(files, "");
  std::ranges::sort(files);
  return files.empty() ? "" : digest_of(files).substr(0, 16);
}

}  // namespace viva
