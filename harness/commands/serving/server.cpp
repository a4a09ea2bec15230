#include "commands/serving/server.hpp"

#include <cstdlib>
#include <future>

#include "base/text/regex.hpp"
#include "base/text/strings.hpp"

namespace viva {

fs::path usual_secret_file() {
  for (const auto& [variable, folder] : {std::pair("XDG_STATE_HOME", ""), std::pair("HOME", ".local/state")}) {
    if (const char* value = std::getenv(variable); value != nullptr && *value == '/')
      return fs::path(value) / folder / "viva/link-secret";
  }
  throw std::runtime_error("there is no place to keep the link's secret. Set HOME or XDG_STATE_HOME.");
}

void keep_secret(const fs::path& file, const std::string& secret) {
  fs::create_directories(file.parent_path());
  fs::permissions(file.parent_path(), fs::perms::owner_all);
  replace_file(file, secret + "\n");
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
}

std::string secret_in(const fs::path& file) {
  std::string secret(trim(read_file(file, kilobyte)));
  if (!Regex("[0-9a-f]{32}").matches(secret))
    throw FileError(file, 0, "this is not a secret of Viva's. --new-link replaces it.");
  return secret;
}

void serve(HttpListener listener, Site& site, const std::atomic<bool>& is_stopping) {
  const ServingLimits& limits = site.settings().limits;
  std::list<std::future<void>> answers;
  // It is closed before they are waited for.
  HttpListener open = std::move(listener);
  while (!is_stopping) {
    auto client = open.accept(std::chrono::milliseconds(100));
    answers.remove_if(
        [](const auto& each) { return each.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
    if (!client) continue;
    const auto connection = std::make_shared<HttpConnection>(std::move(client->socket), limits.for_a_transfer);
    try {
      if (answers.size() >= limits.connections) throw std::runtime_error("too many connections");
      answers.push_back(std::async(std::launch::async, [&site, own = connection, address = client->address]() mutable {
        site.answer(*std::exchange(own, nullptr), address);
      }));
    } catch (const std::exception&) {
      refuse(*connection, {503, "The server is too busy. Try again in a minute."});
      connection->finish({});
    }
  }
  site.close();
}

}  // namespace viva
