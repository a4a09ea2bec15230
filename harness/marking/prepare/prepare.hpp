#pragma once

#include <functional>

#include "base/model/lab.hpp"
#include "base/model/submission.hpp"
#include "marking/prepare/reference.hpp"
#include "running/dialogue/runner.hpp"
#include "running/process/sandbox.hpp"
#include "running/toolchain/builder.hpp"

namespace viva {

/// Plays the whole dialogue, with no asides, and holds it against its script.
Finding try_the_reference(const Lab& lab, const Dialogue& dialogue, Runner& reference);
/// Its run on the case's input, whatever output the case expects. Throws FileError, at `line`, when it fails the case
/// in another way or does not repeat itself.
Transcript repeatable_output(const Lab& lab, std::size_t line, Streams streams, Runner& reference,
                             const std::string& occasion = "");

/// Fills in the files that the reference is to supply. `run` plays the case with it.
void take_written_files(Dialogue& dialogue, const Preparing& with, const std::function<Transcript()>& run);

/// Whether `prepare` could take anything from it.
bool needs_its_reference(const Lab& lab, Builder& builder, Sandbox& sandbox);

/// Fills in what the lab's cases take from the reference, building it only if one does, and completes their digests.
/// Builds its players. Throws FileError, at the lab's line, when the reference or a player is at fault.
PreparedLab prepare(Lab lab, Builder& builder, Sandbox& sandbox);

}  // namespace viva
