#include "running/process/messages.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <cereal/archives/binary.hpp>
#include <cereal/types/chrono.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>
#include <cstring>
#include <sstream>

namespace cereal {

template <typename Archive>
void serialize(Archive& archive, viva::Circumstances& circumstances) {
  archive(circumstances.seed, circumstances.clock, circumstances.start, circumstances.pace, circumstances.later_by);
}
template <typename Archive>
void serialize(Archive& archive, viva::Launch& launch) {
  archive(launch.command, launch.links, launch.readable, launch.search_path, launch.environment, launch.lent.name,
          launch.lent.path, binary_data(&launch.limits, sizeof launch.limits), launch.circumstances, launch.interactive,
          launch.input, launch.may_start_warm, launch.quiet_period, launch.last_call.signal, launch.last_call.repeats);
}
template <typename Archive>
void serialize(Archive& archive, viva::Progress& progress) {
  archive(progress.output, progress.ending, progress.guessed, progress.errors, progress.cpu, progress.spent,
          progress.interference.was_felt, progress.interference.denial);
}
template <typename Archive>
void serialize(Archive& archive, viva::Protections& protections) {
  archive(protections.namespaces, protections.landlock, protections.seccomp, protections.unprivileged,
          protections.sees_waits, protections.fixes_addresses, protections.supplies_chance);
}
template <typename Archive>
void serialize(Archive& archive, viva::Exited& exited) {
  archive(exited.status);
}
template <typename Archive>
void serialize(Archive& archive, viva::Signalled& signalled) {
  archive(signalled.signal);
}
template <typename Archive>
void serialize(Archive& archive, viva::Exceeded& exceeded) {
  archive(exceeded.resource);
}
template <typename Archive>
void serialize(Archive& archive, viva::message::Setup& setup) {
  archive(setup.temporary_folder, setup.hidden, setup.confine, setup.breakage.library, setup.breakage.denied_calls);
}
template <typename Archive>
void serialize(Archive& archive, viva::message::Start& start) {
  archive(start.launch, start.files);
}
template <typename Archive>
void serialize(Archive& archive, viva::message::Type& type) {
  archive(type.line);
}
template <typename Archive>
void serialize(Archive& archive, viva::message::MoveOut& move) {
  archive(move.name, move.destination);
}
template <typename Archive>
void serialize(Archive& archive, viva::message::Failure& failure) {
  archive(failure.cause, failure.at_exec);
}
template <typename Archive, typename Empty>
  requires std::is_same_v<Empty, viva::Waiting> || std::is_same_v<Empty, viva::message::Collect> ||
           std::is_same_v<Empty, viva::message::Stop>
void serialize(Archive& /*archive*/, Empty& /*empty*/) {}

}  // namespace cereal

namespace viva::message {
namespace {

/// Calls `move_bytes` until all have moved.
template <typename Move>
void transfer(char* bytes, std::size_t size, Move move_bytes) {
  while (size > 0) {
    const ssize_t count = move_bytes(bytes, size);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) throw std::runtime_error("the process that supervises programs stopped unexpectedly");
    bytes += count;
    size -= static_cast<std::size_t>(count);
  }
}

template <typename Message>
void send_message(int socket, const Message& message) {
  std::ostringstream stream;
  cereal::BinaryOutputArchive{stream}(std::size_t{0}, message);
  std::string bytes = std::move(stream).str();
  const std::size_t size = bytes.size() - sizeof(std::size_t);
  std::memcpy(bytes.data(), &size, sizeof size);
  transfer(bytes.data(), bytes.size(),
           [&](const char* from, std::size_t count) { return ::send(socket, from, count, MSG_NOSIGNAL); });
}

template <typename Message>
Message receive_message(int socket) {
  // A wait in recv would also be woken, for nothing, when the other side takes what this one has sent.
  pollfd arrival{socket, POLLIN, 0};
  ::poll(&arrival, 1, -1);
  const auto receive = [&](char* into, std::size_t count) { return ::recv(socket, into, count, 0); };
  std::size_t size = 0;
  transfer(reinterpret_cast<char*>(&size), sizeof size, receive);
  std::string bytes(size, '\0');
  transfer(bytes.data(), size, receive);
  std::istringstream stream(std::move(bytes));
  Message message;
  cereal::BinaryInputArchive{stream}(message);
  return message;
}

}  // namespace

void send(int socket, const Request& request) { send_message(socket, request); }
void send(int socket, const Response& response) { send_message(socket, response); }
Request receive_request(int socket) { return receive_message<Request>(socket); }
Response receive_response(int socket) { return receive_message<Response>(socket); }

}  // namespace viva::message
