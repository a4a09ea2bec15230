#include "commands/serving/http.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <sstream>
#include <thread>

#include "base/model/limits.hpp"
#include "base/text/regex.hpp"
#include "base/text/strings.hpp"

namespace viva {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
namespace ip = boost::asio::ip;
using Deadline = std::chrono::steady_clock::time_point;

constexpr std::uint32_t largest_head = 32 << 10;

Deadline after(HttpConnection::Patience patience) { return std::chrono::steady_clock::now() + patience; }

bool becomes_ready(int socket, short events, Deadline deadline) {
  while (true) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    pollfd wanted{socket, events, 0};
    const int ready = left.count() < 0 ? 0 : ::poll(&wanted, 1, static_cast<int>(left.count()));
    if (ready >= 0 || errno != EINTR) return ready > 0;
  }
}

std::string as_text(beast::string_view view) { return {view.data(), view.size()}; }

/// Of a header such as `form-data; name="files"`.
std::string parameter_of(std::string_view header, beast::string_view name) {
  header.remove_prefix(std::min(header.find(';'), header.size()));
  for (const auto& [key, value] : http::param_list({header.data(), header.size()})) {
    if (beast::iequals(key, name)) return as_text(value);
  }
  return "";
}

Refusal broken_form() {
  return {400, "The upload is not a whole form of files. With curl, send each as -F files=@NAME."};
}

/// A part has the same headers as a message, so with a first line before them Beast reads them.
FormFile file_in(std::string_view part) {
  const std::size_t end = part.find("\r\n\r\n");
  if (end > largest_head) throw broken_form();
  const std::string head = "POST / HTTP/1.1" + std::string(part.substr(0, end + 4));
  http::request_parser<http::empty_body> parser;
  beast::error_code error;
  parser.put(boost::asio::buffer(head), error);
  if (!parser.is_header_done()) throw broken_form();
  return {parameter_of(as_text(parser.get()[http::field::content_disposition]), "filename"), part.substr(end + 4)};
}

}  // namespace

/// A socket for Beast to read from. Its own streams can time out only in asynchronous code.
struct TimedSocket {
  Descriptor socket;
  Deadline deadline;

  template <typename Buffers>
  std::size_t read_some(const Buffers& buffers, beast::error_code& error) {
    const boost::asio::mutable_buffer first = *boost::asio::buffer_sequence_begin(buffers);
    error = boost::asio::error::timed_out;
    if (!becomes_ready(socket.get(), POLLIN, deadline)) return 0;
    const ssize_t count = ::recv(socket.get(), first.data(), first.size(), MSG_DONTWAIT);
    error = count > 0 ? beast::error_code() : boost::asio::error::eof;
    return static_cast<std::size_t>(std::max<ssize_t>(count, 0));
  }

  /// Beast asks for this one too, and never calls it.
  template <typename Buffers>
  std::size_t read_some(const Buffers& buffers);
};

struct HttpConnection::State {
  TimedSocket stream;
  Patience for_a_transfer;
  beast::flat_buffer buffer;
  http::request_parser<http::string_body> parser;
  std::size_t largest_body = 0;
  bool is_a_head = false;
  bool has_answered = false;

  void require_no(const beast::error_code& error) const {
    if (!error) return;
    if (error == http::error::end_of_stream) throw HungUp();
    if (error == boost::asio::error::timed_out) throw Refusal(408, "The request took too long to arrive. Try again.");
    if (error == http::error::header_limit) throw Refusal(431, "The request's headers are too large.");
    if (error == http::error::body_limit)
      throw Refusal(413, "The upload is larger than " + format_size(largest_body) + ". Send only your own files.");
    throw Refusal(400, "This is not a whole HTTP request.");
  }
};

HttpConnection::HttpConnection(Descriptor socket, Patience for_a_transfer) : state_(std::make_unique<State>()) {
  state_->stream.socket = std::move(socket);
  state_->for_a_transfer = for_a_transfer;
}

HttpConnection::~HttpConnection() = default;

HttpRequest HttpConnection::read_head(Patience patience, std::size_t largest_body) {
  auto& parser = state_->parser;
  parser.header_limit(largest_head);
  parser.body_limit(state_->largest_body = largest_body);
  state_->stream.deadline = after(patience);
  beast::error_code error;
  http::read_header(state_->stream, state_->buffer, parser, error);
  state_->require_no(error);
  const auto& head = parser.get();
  const std::string target = as_text(head.target());
  state_->is_a_head = head.method() == http::verb::head;
  return {.method = state_->is_a_head ? "GET" : as_text(head.method_string()),
          .path = target.substr(0, target.find('?')),
          .accept = as_text(head[http::field::accept]),
          .cookies = as_text(head[http::field::cookie]),
          .content_type = as_text(head[http::field::content_type]),
          .size = parser.chunked() ? std::nullopt : std::optional<std::size_t>(parser.content_length().value_or(0))};
}

std::string HttpConnection::read_body() {
  if (beast::iequals(state_->parser.get()[http::field::expect], "100-continue")) add("HTTP/1.1 100 Continue\r\n\r\n");
  state_->stream.deadline = after(state_->for_a_transfer);
  // Beast reads no more at a time than there is room for.
  state_->buffer.reserve(std::size_t{2} * largest_head);
  beast::error_code error;
  if (!state_->parser.is_done()) http::read(state_->stream, state_->buffer, state_->parser, error);
  state_->require_no(error);
  return std::move(state_->parser.get().body());
}

void HttpConnection::answer(unsigned status, const Headers& headers, std::optional<std::string_view> body) {
  http::response<http::empty_body> response;
  response.result(status);
  response.keep_alive(false);
  for (const auto& [name, value] : headers) response.set(name, value);
  if (body) response.content_length(body->size());
  std::ostringstream text;
  text << response.base() << (state_->is_a_head ? "" : body.value_or(""));
  state_->has_answered = true;
  add(text.str());
}

void HttpConnection::add(std::string_view text) {
  const int socket = state_->stream.socket.get();
  for (const Deadline deadline = after(state_->for_a_transfer); !text.empty();) {
    if (!becomes_ready(socket, POLLOUT, deadline)) throw HungUp();
    const ssize_t count = ::send(socket, text.data(), text.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count < 0 && errno != EAGAIN) throw HungUp();
    text.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(count, 0)));
  }
}

bool HttpConnection::has_answered() const { return state_->has_answered; }

bool HttpConnection::has_hung_up() const {
  pollfd wanted{state_->stream.socket.get(), POLLRDHUP, 0};
  return ::poll(&wanted, 1, 0) > 0;
}

void HttpConnection::finish(Patience patience) {
  const int socket = state_->stream.socket.get();
  ::shutdown(socket, SHUT_WR);
  const Deadline deadline = after(patience);
  while (becomes_ready(socket, POLLIN, deadline) && ::recv(socket, nullptr, megabyte, MSG_DONTWAIT | MSG_TRUNC) > 0) {
  }
}

std::vector<FormFile> files_in_form(std::string_view content_type, std::string_view body) {
  constexpr std::size_t longest_boundary = 70;
  const std::string boundary = parameter_of(content_type, "boundary");
  if (!ascii_lower(content_type).starts_with("multipart/form-data") || boundary.empty() ||
      boundary.size() > longest_boundary)
    throw broken_form();
  const std::string between = "\r\n--" + boundary;
  std::vector<FormFile> files;
  for (std::size_t at = body.find(between.substr(2)), skipped = between.size() - 2; at != std::string_view::npos;
       skipped = between.size()) {
    body.remove_prefix(at + skipped);
    if (body.starts_with("--")) return files;
    at = body.find(between);
    if (FormFile file = file_in(body.substr(0, at)); !file.name.empty()) files.push_back(std::move(file));
  }
  throw broken_form();
}

HttpListener::HttpListener(const std::string& place) {
  const auto parts = Regex(R"(\[?(.+?)\]?:(\d{1,5}))").groups(place);
  beast::error_code error;
  const ip::address address =
      ip::make_address(parts.empty() ? "" : replace_all(parts[0], "localhost", "127.0.0.1"), error);
  if (error || std::stoi(parts[1]) > UINT16_MAX)
    throw std::runtime_error("--listen cannot be '" + place + "'. Give an IP address and a port, as in 0.0.0.0:8000.");
  ip::tcp::endpoint own(address, static_cast<std::uint16_t>(std::stoi(parts[1])));
  const std::string action = "listen on " + place;
  socket_ =
      Descriptor(checked(::socket(own.protocol().family(), SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), action));
  const int yes = 1;
  auto size = static_cast<socklen_t>(own.size());
  checked(::setsockopt(socket_.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes), action);
  checked(::bind(socket_.get(), own.data(), size), action);
  checked(::listen(socket_.get(), SOMAXCONN), action);
  checked(::getsockname(socket_.get(), own.data(), &size), action);
  std::array<char, 256> machine{};
  ::gethostname(machine.data(), machine.size() - 1);
  const std::string host = address.is_unspecified() ? machine.data()
                           : address.is_v6()        ? "[" + address.to_string() + "]"
                                                    : address.to_string();
  url_ = "http://" + host + ":" + std::to_string(own.port());
  is_loopback_ = address.is_loopback();
}

std::optional<HttpListener::Client> HttpListener::accept(std::chrono::milliseconds patience) {
  if (!becomes_ready(socket_.get(), POLLIN, after(patience))) return std::nullopt;
  ip::tcp::endpoint peer;
  auto size = static_cast<socklen_t>(peer.capacity());
  Descriptor socket(::accept4(socket_.get(), peer.data(), &size, SOCK_CLOEXEC));
  if (socket) return Client{std::move(socket), peer.address().to_string()};
  // Without a free descriptor, the client is still there at once.
  if (errno == EMFILE) std::this_thread::sleep_for(patience);
  return std::nullopt;
}

}  // namespace viva
