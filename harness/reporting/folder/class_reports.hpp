#pragma once

#include <string>
#include <vector>

#include "reporting/folder/result_folder.hpp"
#include "reporting/folder/sources_folder.hpp"
#include "reporting/results/marking.hpp"
#include "reporting/terminal/style.hpp"

namespace viva {

/// What a run covers. Uploads are written only for a whole class.
enum class Extent { whole_class, shard };

/// The ids of all who will have a result, sorted.
std::vector<std::string> planned_ids(const RunInputs& inputs, const Marking& marking);

/// The files that a run may write to the results folder, besides results.json and the class page's data.
std::vector<std::string> planned_files(const RunInputs& inputs, const Marking& marking, Extent extent);

/// Writes every report on a class whose result has the marks laid over it. Gives the text that ends the run.
std::string write_class_reports(const Result& result, const RunInputs& inputs, const Marking& marking, Extent extent,
                                ResultFolder& folder, std::optional<SourcesFolder>& sources, const Style& style);

}  // namespace viva
