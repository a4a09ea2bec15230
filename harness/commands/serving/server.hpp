#pragma once

#include <atomic>
#include <string>

#include "commands/serving/site.hpp"

namespace viva {

/// Where the link's secret lasts from one start to the next: in $XDG_STATE_HOME/viva, or ~/.local/state/viva.
fs::path usual_secret_file();

/// Makes one if the file is not there, or if it is to be replaced.
std::string secret_in(const fs::path& file, bool is_to_be_replaced);

/// Gives each client a thread. Once `is_stopping`, it takes no more, and returns when those have been answered.
void serve(HttpListener listener, Site& site, const std::atomic<bool>& is_stopping);

}  // namespace viva
