#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/model/protections.hpp"
#include "running/process/breakage.hpp"
#include "running/process/launch.hpp"

/// What Viva and a warden say to each other. Every request but Stop gets one response.
namespace viva::message {

struct Setup {
  std::string temporary_folder;
  std::vector<std::string> hidden;
  bool confine = true;
  Breakage breakage;
};
struct Start {
  Launch launch;
  /// Absent when they are those of the last launch.
  std::optional<FileSet> files;
};
struct Type {
  /// Absent for end of input.
  std::optional<std::string> line;
};
struct Collect {};
struct MoveOut {
  std::string name;
  std::string destination;
};
struct Stop {};
using Request = std::variant<Setup, Start, Type, Collect, MoveOut, Stop>;

struct Failure {
  std::string cause;
  bool at_exec = false;
};
using Response = std::variant<Protections, Progress, FileSet, Failure>;

/// Both throw when the other side is gone.
void send(int socket, const Request& request);
void send(int socket, const Response& response);
Request receive_request(int socket);
Response receive_response(int socket);

}  // namespace viva::message
