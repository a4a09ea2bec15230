#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "base/system/descriptor.hpp"

namespace viva {

/// Boost.Beast reads and writes all HTTP. No other file includes it.

/// An answer with an error status and one sentence for the student.
class Refusal : public std::runtime_error {
 public:
  Refusal(unsigned code, const std::string& sentence) : std::runtime_error(sentence), status(code) {}
  unsigned status;
};

/// Nobody is left to answer.
class HungUp : public std::exception {};

struct HttpRequest {
  /// HEAD reads as GET.
  std::string method;
  /// Without its query.
  std::string path;
  std::string accept;
  std::string cookies;
  std::string content_type;
  /// Absent where the client does not say.
  std::optional<std::size_t> size;
};

using Headers = std::vector<std::pair<std::string, std::string>>;

/// One request and its answer. Each call blocks for no longer than its patience, and throws Refusal or HungUp.
class HttpConnection {
 public:
  using Patience = std::chrono::milliseconds;

  HttpConnection(Descriptor socket, Patience for_a_transfer);
  HttpConnection(const HttpConnection&) = delete;
  HttpConnection& operator=(const HttpConnection&) = delete;
  ~HttpConnection();

  HttpRequest read_head(Patience patience, std::size_t largest_body);
  std::string read_body();

  /// Without a body, the answer goes on with `add` until the connection ends.
  void answer(unsigned status, const Headers& headers, std::optional<std::string_view> body);
  void add(std::string_view text);
  bool has_answered() const;
  bool has_hung_up() const;

  /// Takes what the client is still sending, for a while, since closing on it could wipe out the answer.
  void finish(Patience patience);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct FormFile {
  std::string name;
  std::string_view content;
};

/// The files of a multipart form. Throws Refusal.
std::vector<FormFile> files_in_form(std::string_view content_type, std::string_view body);

class HttpListener {
 public:
  /// `place` is HOST:PORT. Throws where that cannot be had.
  explicit HttpListener(const std::string& place);

  /// As in "http://127.0.0.1:8000".
  const std::string& url() const { return url_; }
  bool is_loopback() const { return is_loopback_; }

  struct Client {
    Descriptor socket;
    std::string address;
  };
  std::optional<Client> accept(std::chrono::milliseconds patience);

 private:
  Descriptor socket_;
  std::string url_;
  bool is_loopback_ = false;
};

}  // namespace viva
