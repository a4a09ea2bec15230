#include "running/process/parked_runtime.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <ranges>
#include <tuple>

namespace viva {
namespace {

Launch with_empty_files(Launch launch) {
  FileSet files;
  for (const auto& [name, content] : *launch.files) files[name];
  launch.files = std::make_shared<const FileSet>(std::move(files));
  if (launch.input) launch.input->clear();
  return launch;
}

void write_state(const Descriptor& file, const preload::SharedState& state) {
  checked(::pwrite(file.get(), &state, sizeof state, 0), "set the supplied clock");
}

preload::SharedState read_state(const Descriptor& file) {
  preload::SharedState state{};
  checked(::pread(file.get(), &state, sizeof state, 0), "read the supplied clock");
  return state;
}

bool send_order(const Descriptor& socket, preload::CopyOrder& order, const std::vector<int>& attached) {
  const std::size_t size = attached.size() * sizeof(int);
  alignas(cmsghdr) std::array<char, CMSG_SPACE(preload::CopyOrder::most_attached * sizeof(int))> control{};
  iovec content{&order, sizeof order};
  const msghdr message{
      .msg_iov = &content, .msg_iovlen = 1, .msg_control = control.data(), .msg_controllen = CMSG_SPACE(size)};
  cmsghdr* const header = CMSG_FIRSTHDR(&message);
  *header = {.cmsg_len = CMSG_LEN(size), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS};
  std::memcpy(CMSG_DATA(header), attached.data(), size);
  return ::sendmsg(socket.get(), &message, MSG_NOSIGNAL) == sizeof order;
}

}  // namespace

bool start_alike(const Launch& one, const Launch& other) {
  const auto settings = [](const Launch& launch) {
    return std::tie(launch.command, launch.links, launch.readable, launch.search_path, launch.environment,
                    launch.limits, launch.circumstances, launch.interactive);
  };
  return settings(one) == settings(other) && one.input.has_value() == other.input.has_value() &&
         std::ranges::equal(std::views::keys(*one.files), std::views::keys(*other.files));
}

ParkedRuntime::ParkedRuntime(Enclosure& enclosure, ProcessTree& tree, Launch launch)
    : enclosure_(enclosure), tree_(tree), launch_(with_empty_files(std::move(launch))) {
  enclosure.prepare(launch_);
  const Account::FileAccess as_program(enclosure.account());
  state_ = read_state(enclosure.supplied_state());
  state_.parks = true;
  write_state(enclosure.supplied_state(), state_);
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "make a socket pair");
  socket_ = Descriptor(ends[0]);
  const Connection connection = enclosure.connect(launch_);
  const pid_t id = enclosure.spawn_program(launch_, connection, Descriptor(ends[1]));
  const bool has_parked = await_answer() == id;

  // Its copies would lack what it has printed, written or started.
  std::string printed;
  drain(connection.output(), printed, 1);
  if (connection.redirection) connection.redirection->drain_errors(printed);
  std::vector<Process> processes;
  tree.for_each([&](const Process& process) {
    processes.push_back(process);
    return true;
  });
  if (!has_parked || !printed.empty() || enclosure.written() != DiskUse{} || processes.size() != 1) throw NoWarmStart();
  start_up_ = processes.front();
  state_ = read_state(enclosure.supplied_state());
  state_.parks = false;
  tree.spare(id);
}

ParkedRuntime::~ParkedRuntime() { tree_.kill_spared(); }

bool ParkedRuntime::serves(const Launch& launch) const { return tree_.has_spared() && start_alike(launch_, launch); }

pid_t ParkedRuntime::copy(const Launch& launch, const Connection& connection) const {
  preload::SharedState state = state_;
  state.files_since = read_state(enclosure_.supplied_state()).files_since;
  write_state(enclosure_.supplied_state(), state);
  auto [order, rules] = enclosure_.confinement_of_a_copy(launch, connection);
  const auto [input, output, errors] = connection.streams();
  std::vector attached{input, output, errors, enclosure_.supplied_state().get()};
  if (rules) attached.push_back(rules->descriptor());
  // Where the machine does not keep a program's signals to itself, the last one may have stopped it.
  ::kill(start_up_.id, SIGCONT);
  const pid_t id = send_order(socket_, order, attached) ? await_answer() : 0;
  if (id <= 0) throw NoWarmStart();
  return id;
}

pid_t ParkedRuntime::await_answer() const {
  constexpr int patience_ms = 10'000;
  std::array watched{pollfd{socket_.get(), POLLIN, 0}, pollfd{enclosure_.call_broker().requests(), POLLIN, 0}};
  // A runtime that is denied something as it starts is left to plain runs, which note that.
  ::poll(watched.data(), watched.size(), patience_ms);
  preload::CopyAnswer id = 0;
  return watched[0].revents != 0 && ::read(socket_.get(), &id, sizeof id) == sizeof id ? id : 0;
}

}  // namespace viva
