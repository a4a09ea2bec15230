#pragma once

#include <atomic>
#include <string>

#include "commands/serving/site.hpp"

namespace viva {

/// Where the link's secret lasts from one start to the next: in $XDG_STATE_HOME/viva, or ~/.local/state/viva.
fs::path usual_secret_file();

std::string secret_in(const fs::path& file);
void keep_secret(const fs::path& file, const std::string& secret);

/// Gives each client a thread. Once `is_stopping`, it takes no more, and returns when those have been answered.
void serve(HttpListener listener, Site& site, const std::atomic<bool>& is_stopping);

}  // namespace viva
