#include "commands/serving/site.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/formats/digest.hpp"
#include "base/formats/json.hpp"
#include "base/system/embedded.hpp"
#include "base/system/random_secret.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"
#include "commands/serving/check_process.hpp"
#include "reporting/pages/html.hpp"

namespace viva {
namespace {

/// The page asks for this, and gets a line of JSON for each step of its check.
constexpr const char* progress_type = "application/x-ndjson";
constexpr std::chrono::milliseconds between_looks{100};

Headers headers_for(const std::string& type) {
  return {{"Content-Type", type + "; charset=utf-8"},
          {"Content-Security-Policy",
           "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; base-uri 'none'; form-action "
           "'none'; frame-ancestors 'none'"},
          {"X-Content-Type-Options", "nosniff"},
          {"Referrer-Policy", "no-referrer"},
          {"Cache-Control", "no-store"},
          // Or nginx would hold the progress back.
          {"X-Accel-Buffering", "no"}};
}

std::string browser_of(const HttpRequest& request) {
  static const Regex cookie(R"((?:^|[; ])viva=([0-9a-f]{32}))");
  return cookie.capture(request.cookies).value_or("");
}

/// As JavaScript's encodeURIComponent writes it.
std::string in_a_url(const std::string& name) {
  std::string encoded;
  for (const char c : name)
    encoded += is_name_character(c) || contains("-.!~*'()", {&c, 1})
                   ? std::string(1, c)
                   : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  return encoded;
}

bool is_named(const ServedLab& lab, const std::string& written) {
  return written == lab.name() || ascii_lower(written) == ascii_lower(in_a_url(lab.name()));
}

void require_method(const HttpRequest& request, const std::string& method) {
  if (request.method != method) throw Refusal(405, "This address takes only " + method + ".");
}

/// Tells a client that wants it how its check goes on, and notices any that has left.
class ProgressLines {
 public:
  ProgressLines(HttpConnection& connection, bool are_wanted) : connection_(connection), are_wanted_(are_wanted) {}

  void tell(const char* key, const Json& value) {
    if (connection_.has_hung_up()) throw HungUp();
    const std::string line = to_line({{key, value}}) + "\n";
    if (!are_wanted_ || std::exchange(last_, line) == line) return;
    if (!connection_.has_answered()) connection_.answer(200, headers_for(progress_type), std::nullopt);
    connection_.add(line);
  }

 private:
  HttpConnection& connection_;
  bool are_wanted_;
  std::string last_;
};

std::string feedback_from(CheckProcess& process, std::chrono::seconds limit, ProgressLines& progress) {
  for (const auto deadline = std::chrono::steady_clock::now() + limit; std::chrono::steady_clock::now() < deadline;) {
    auto [is_built, feedback] = process.news_after(between_looks);
    if (feedback) return std::move(*feedback);
    progress.tell("stage", is_built ? "running" : "building");
  }
  throw Refusal(504, fmt::format("The check was stopped after {} s, and has no result. Look for a loop that never "
                                 "ends, or ask your instructor.",
                                 limit.count()));
}

}  // namespace

void refuse(HttpConnection& connection, const Refusal& refusal) noexcept try {
  if (connection.has_answered()) return connection.add(to_line({{"refusal", refusal.what()}}) + "\n");
  Headers headers = headers_for("text/plain");
  if (refusal.status == 429 || refusal.status == 503) headers.emplace_back("Retry-After", "60");
  connection.answer(refusal.status, headers, std::string(refusal.what()) + "\n");
} catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the client has left.
}

Site::Site(SiteSettings settings)
    : settings_(std::move(settings)), scratch_(fs::temp_directory_path()), queue_(settings_.jobs, settings_.limits) {
  fs::permissions(scratch_.path(), fs::perms::owner_all);
  for (const fs::path& file : settings_.labs) {
    const std::string& name = labs_.emplace_back(file, scratch_.path(), settings_.log).name();
    if (std::ranges::count_if(labs_, [&](const ServedLab& each) { return is_named(each, in_a_url(name)); }) > 1)
      throw FileError(file, 0, "another of these labs is called " + name + " too. Rename one's folder.");
  }
}

void Site::answer(HttpConnection& connection, const std::string& address) {
  try {
    route(connection, address);
  } catch (const HungUp&) {
    return;
  } catch (const Refusal& refusal) {
    refuse(connection, refusal);
  } catch (const std::exception& error) {
    settings_.log(error.what());
    refuse(
        connection,
        {500, "The server could not check your work, through no fault of yours. Try again, or tell your instructor."});
  }
  connection.finish(std::chrono::seconds(2));
}

void Site::route(HttpConnection& connection, const std::string& address) {
  const HttpRequest request = connection.read_head(settings_.limits.for_the_head, settings_.limits.upload);
  const std::string link = "/" + settings_.secret + "/";
  // By digests, the time that comparing takes says nothing about the secret.
  if (digest_of({(request.path + "/").substr(0, link.size())}) != digest_of({link}))
    throw Refusal(404, "There is nothing here. Ask your instructor for the link.");
  if (request.path.size() < link.size()) return connection.answer(308, {{"Location", settings_.secret + "/"}}, "");
  const std::string rest = request.path.substr(link.size());
  if (constexpr std::string_view checks = "check/"; rest.starts_with(checks)) {
    Words names;
    for (ServedLab& lab : labs_) {
      if (is_named(lab, rest.substr(checks.size()))) return check(connection, request, lab, address);
      names.push_back(lab.name());
    }
    throw Refusal(404, "There is no such lab. Choose from: " + join(names, ", ") + ".");
  }
  if (!rest.empty() && rest != "page.css" && rest != "page.js") throw Refusal(404, "There is no such page.");
  require_method(request, "GET");
  if (rest == "page.js") return connection.answer(200, headers_for("text/javascript"), embedded("serving/page.js"));
  if (rest == "page.css")
    return connection.answer(200, headers_for("text/css"), embedded("pages/common.css") + embedded("serving/page.css"));
  Headers headers = headers_for("text/html");
  if (browser_of(request).empty())
    headers.emplace_back("Set-Cookie", "viva=" + random_secret() + "; HttpOnly; SameSite=Lax");
  connection.answer(200, headers, page());
}

std::string Site::page() {
  std::string options;
  for (ServedLab& lab : labs_) {
    const auto pack = lab.fresh_pack();
    options += fmt::format(R"(<option value="{}" data-file="{}">{}</option>)", in_a_url(lab.name()),
                           html_text(pack->file_name), html_text(pack->title));
  }
  return embedded("serving/page.html", {{"__LABS__", options}, {"__BYTES__", std::to_string(settings_.limits.upload)}});
}

std::unique_ptr<ReceivedFiles> Site::receive(HttpConnection& connection, const HttpRequest& request) {
  // A usual upload is so small that all connections can have one, however many large ones are arriving.
  constexpr std::size_t usual_size = 128 * kilobyte;
  const std::size_t size = request.size.value_or(settings_.limits.upload);
  const std::size_t total = bytes_arriving_ += size;
  const std::shared_ptr<void> until_received(nullptr, [&](void* /*none*/) { bytes_arriving_ -= size; });
  if (size > usual_size && total > settings_.limits.uploads_in_memory)
    throw Refusal(503, "Too many large uploads are arriving. Try again in a minute, or send only your own files.");
  const std::string body = connection.read_body();
  return std::make_unique<ReceivedFiles>(files_in_form(request.content_type, body), scratch_.path());
}

void Site::check(HttpConnection& connection, const HttpRequest& request, ServedLab& lab, const std::string& address) {
  require_method(request, "POST");
  const bool wants_progress = contains(request.accept, progress_type);
  const bool wants_a_page = contains(request.accept, "text/html");
  ProgressLines progress(connection, wants_progress);
  // The job is free and the files are gone before the answer goes out, however slowly the client takes it.
  const std::string feedback = [&] {
    const auto upload = receive(connection, request);
    CheckQueue::Ticket ticket(queue_, {address, browser_of(request), upload->digest()});
    while (const std::size_t place = ticket.place_after(between_looks)) progress.tell("place", place);
    const auto pack = lab.fresh_pack();
    if (!pack->has_cases) throw Refusal(409, "This lab has no cases to show yet.");
    CheckOrder order{pack->folder.path() / "lab.yaml", upload->work(), settings_.private_paths, ticket.jobs(),
                     wants_progress || wants_a_page};
    order.private_paths.push_back(scratch_.path());
    for (ServedLab& each : labs_) {
      const auto other = each.last_pack();
      order.private_paths.insert(order.private_paths.end(), other->private_paths.begin(), other->private_paths.end());
    }
    CheckProcess process(order);
    return feedback_from(process, settings_.limits.for_a_check, progress);
  }();
  settings_.log("checked one for " + lab.name() + ".");
  if (wants_progress) return progress.tell("html", feedback);
  if (!wants_a_page) return connection.answer(200, headers_for("text/plain"), feedback);
  connection.answer(
      200, headers_for("text/html"),
      embedded("serving/answer.html", {{"__TITLE__", html_text(lab.last_pack()->title)}, {"__FEEDBACK__", feedback}}));
}

}  // namespace viva
