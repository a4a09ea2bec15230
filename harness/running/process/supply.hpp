#pragma once

#include <string>
#include <vector>

#include "base/model/circumstances.hpp"
#include "base/model/limits.hpp"
#include "base/system/descriptor.hpp"
#include "base/system/files.hpp"
#include "running/preload/shared_state.hpp"

namespace viva {

/// Creates `folder`, with the preloaded library and its script in it for anyone to read.
void lay_out_preload(const fs::path& folder, const std::string& other_library);

/// Makes an environment load them. Both paths are as the program sees them.
void add_preload(std::vector<std::string>& environment, const fs::path& folder, const fs::path& state_file);

/// How the clocks stand when a run begins. Ask before its files are laid out.
preload::SharedState starting_state(const Circumstances& circumstances, const Limits& limits);

/// True once a program has loaded the library and found this file with it.
bool was_taken_up(const Descriptor& state_file);

}  // namespace viva
