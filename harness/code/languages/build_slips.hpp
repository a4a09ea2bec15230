#pragma once

#include <optional>
#include <string>

#include "base/model/diagnosis.hpp"

/// The commonest errors of a build, as each compiler words them. See Language::slip_in_build.
namespace viva {

std::optional<Diagnosis> slip_in_c_build(const std::string& words, const std::string& code);
std::optional<Diagnosis> slip_in_cpp_build(const std::string& words, const std::string& code);
std::optional<Diagnosis> slip_in_java_build(const std::string& words, const std::string& code);
std::optional<Diagnosis> slip_in_python_build(const std::string& words, const std::string& code);
std::optional<Diagnosis> slip_in_javascript_build(const std::string& words, const std::string& code);

}  // namespace viva
