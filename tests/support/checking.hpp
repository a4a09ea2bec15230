#pragma once

#include <ostream>
#include <string>

#include "base/model/file_set.hpp"
#include "base/model/result.hpp"

namespace viva {

std::ostream& operator<<(std::ostream& out, Outcome outcome);
std::ostream& operator<<(std::ostream& out, Reason reason);

}  // namespace viva

namespace viva::test {

/// Grades `submission` for real against a lab, which is given without its "viva: 1" line.
SubmissionResult check(const std::string& lab, const FileSet& submission, const FileSet& beside_the_lab = {});
/// The verdict of a lab of one case, whose keys are given without indentation and without a name.
Verdict check_case(const std::string& keys, const FileSet& submission);

/// "pass", "review", "fail crashed".
std::string brief(const Verdict& verdict);

/// Each submission's id, each case's name, verdict and score, and what was typed; not what the time of day can change.
std::string marks_in(const Result& result);

inline FileSet python(const std::string& source) { return {{"program.py", source}}; }
inline FileSet shell(const std::string& source) { return {{"program", "#!/bin/sh\n" + source}}; }

}  // namespace viva::test
