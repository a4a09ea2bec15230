#include "marking/explain/build_errors.hpp"

#include <algorithm>

#include "base/text/strings.hpp"
#include "code/languages/diagnostics.hpp"
#include "code/languages/language.hpp"
#include "marking/explain/own_code.hpp"

namespace viva {

Finding with_its_first_error(Finding build, const Sources& sources) {
  if (build.kind != FindingKind::build_failed) return build;
  const auto diagnostics = diagnostics_in(build.details);
  const auto error = std::ranges::find_if(diagnostics, &Diagnostic::is_error);
  // A repair may have built a file under the name of the class in it.
  FileSet built = contents_of(sources);
  for (const auto& [name, file] : sources) {
    for (const std::string& type : file->outline.offers)
      built.emplace(fs::path(name).replace_filename(type + fs::path(name).extension().string()), file->content);
  }
  const OwnCode code(sources, built);
  auto place = error != diagnostics.end() ? code.place_of({error->file, error->line}) : std::nullopt;
  if (!place) return build;
  const auto mistake_in = language_of_code(place->file)->mistake_in_build;
  const std::string words = build.details.substr(std::min(build.details.find(error->message), build.details.size()));
  Diagnosis found =
      (mistake_in != nullptr ? mistake_in(words, code.code_of(place->file)) : std::nullopt).value_or(Diagnosis{});
  // A compiler misses a semicolon only at the next word, which may open a later line.
  if (found.mistake == Mistake::missing_semicolon && error->column > 0 &&
      code.code_at(*place).find_first_not_of(" \t") + 1 >= column_in_bytes(code.code_at(*place), error->column)) {
    while (place->line > 1) {
      place = code.place_of({place->file, place->line - 1});
      if (!trim(code.code_at(*place)).empty()) break;
    }
  }
  found.place = *place;
  found.bearing = Diagnosis::Bearing::advice;
  build.diagnosis = std::move(found);
  return build;
}

}  // namespace viva
