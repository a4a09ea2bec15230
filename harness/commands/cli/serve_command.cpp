#include <csignal>

#include "base/system/cores.hpp"
#include "base/system/random_secret.hpp"
#include "commands/cli/commands.hpp"
#include "commands/cli/console.hpp"
#include "commands/serving/server.hpp"
#include "reading/intake/lab_finder.hpp"
#include "reporting/terminal/machine_report.hpp"
#include "running/process/sandbox.hpp"

namespace viva {
namespace {

std::atomic<bool> is_asked_to_stop = false;

/// A second signal ends Viva at once.
void stop_gently_at(int signal) {
  struct sigaction action{};
  action.sa_handler = [](int number) {
    if (is_asked_to_stop.exchange(true)) ::_exit(128 + number);
  };
  action.sa_flags = SA_RESTART;
  ::sigaction(signal, &action, nullptr);
}

}  // namespace

ExitStatus run_serve(const ServeOptions& options, const Installation& installation) {
  const Protections protections = Sandbox().protections();
  if (const std::string cause = why_unconfined(protections); !cause.empty())
    throw std::runtime_error(cause +
                             " Students' programs could read and change your files, so nothing is served. 'viva "
                             "doctor' says how to mend that.");
  mention_guessing(protections);
  HttpListener listener(options.listen);
  const fs::path secret_file = usual_secret_file();
  SiteSettings settings{.jobs = options.jobs > 0 ? options.jobs : usual_jobs(),
                        .private_paths = {installation.shipped_labs, secret_file.parent_path()},
                        .log = tell};
  if (options.seconds > 0) settings.limits.for_a_check = std::chrono::seconds(options.seconds);
  for (const std::string& lab : options.labs) settings.labs.push_back(find_lab(lab, installation.shipped_labs));
  const bool is_new = options.new_link || !fs::exists(secret_file);
  settings.secret = is_new ? random_secret() : secret_in(secret_file);
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) {
    // nohup has set one aside.
    if (std::signal(signal, SIG_IGN) != SIG_IGN || signal != SIGHUP) stop_gently_at(signal);
  }
  Site site(std::move(settings));
  if (is_new) keep_secret(secret_file, site.settings().secret);
  print(listener.url() + "/" + site.settings().secret + "/\n");
  if (listener.is_loopback())
    tell("only this machine can open the link. For your class, put nginx before it, or give --listen.");
  serve(std::move(listener), site, is_asked_to_stop);
  return all_passed;
}

}  // namespace viva
