#pragma once

#include <functional>

#include "model/script.hpp"
#include "model/transcript.hpp"
#include "process/sandbox.hpp"

namespace viva {

/// Asked after each reply; false stops the dialogue there.
using WorthContinuing = std::function<bool(const Transcript&)>;

/// Starts the program and types each input of the script when it asks for one, until either runs out.
Transcript play(Sandbox& sandbox, const Launch& launch, const Script& script, const WorthContinuing& go_on = nullptr);

}  // namespace viva
