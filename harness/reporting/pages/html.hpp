#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/model/result.hpp"
#include "reporting/evidence/evidence.hpp"

namespace viva {

/// Markup that shows `text` as it is, with what cannot be printed spelled out. Fit for a quoted attribute too.
std::string html_text(std::string_view text);

/// Each kind of span becomes a class.
std::string spans_html(const Spans& spans);

/// A whole page, which may load nothing from the network. `scripts` is where its scripts may come from, in the words
/// of a content security policy.
std::string html_document(std::string_view title, std::string_view style, std::string_view scripts,
                          std::string_view body);

/// The markup that both kinds of page use to show what a program did.

/// What went wrong in a case, if anything did, and its whole dialogue. "" when there is nothing to show.
std::string evidence_html(const CaseResult& result, Reader reader = Reader::has_viva);
/// The same, with what went wrong in a program of the lab's.
std::string staff_evidence_html(const CaseResult& result);

/// A submission's notes and the compiler's warnings.
std::string notes_html(const SubmissionResult& submission);

/// The lines of that source which these cases point at, each with its class in common.css: ran, printed or blamed.
std::map<std::size_t, std::string> marked_lines(const std::vector<CaseResult>& cases, const std::string& path);

/// Every source in full, with those lines marked, and each remark under its line.
std::string marked_sources_html(const std::vector<CaseResult>& cases, const FileSet& sources,
                                const std::vector<LineRemark>& remarks = {});

/// What the marks mean; "" if there are none.
std::string key_to_the_marks(const std::vector<CaseResult>& cases);

}  // namespace viva
