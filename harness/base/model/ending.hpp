#pragma once

#include <variant>

#include "base/model/names.hpp"

namespace viva {

/// The program was still asking for input when the dialogue stopped.
struct Waiting {
  bool operator==(const Waiting&) const = default;
};

struct Exited {
  int status = 0;
  bool operator==(const Exited&) const = default;
};

struct Signalled {
  int signal = 0;
  bool operator==(const Signalled&) const = default;
};

NAMED_ENUM(Resource, cpu, wall, memory, output, files, processes, threads, reply)

/// The program was stopped for using too much.
struct Exceeded {
  Resource resource = Resource::cpu;
  bool operator==(const Exceeded&) const = default;
};

using Ending = std::variant<Waiting, Exited, Signalled, Exceeded>;

inline bool is_waiting(const Ending& ending) { return std::holds_alternative<Waiting>(ending); }
inline bool is_exit(const Ending& ending) { return std::holds_alternative<Exited>(ending); }
inline bool ran_out_of_time(const Ending& ending) {
  return ending == Ending{Exceeded{Resource::cpu}} || ending == Ending{Exceeded{Resource::wall}} ||
         ending == Ending{Exceeded{Resource::reply}};
}
inline bool is_success(const Ending& ending) { return ending == Ending{Exited{0}}; }

}  // namespace viva
