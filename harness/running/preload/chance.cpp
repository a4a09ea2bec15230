// Every source of fresh randomness gives the seed's numbers. Generators that a program seeds itself are left alone.
#include <sys/stat.h>
#include <sys/sysmacros.h>

#include <cstdio>

#include "running/preload/clocks.hpp"
#include "running/preload/parts.hpp"

/// Gives a stream its buffer, as the first read or write would.
extern "C" [[gnu::weak]] void allocate_buffer(std::FILE* stream) asm("_IO_doallocbuf");

namespace viva::preload {
namespace {

/// What `getpid` has given since a generator was last seeded, or 0.
std::atomic<unsigned> process_id_told;

std::uint64_t draw() {
  // What an interpreter draws for itself must not move the program's numbers.
  static constinit std::atomic<std::uint32_t> own_draws;
  if (is_python_busy_with_itself()) return number_from(shared->seed, ~own_draws++);
  return number_from(shared->seed, std::atomic_ref(shared->draws)++);
}

/// The second may be the same under every seed, or the real one, and the process's id differs from run to run. A
/// seed made of those is exchanged. As in life, the same second gives the same numbers again.
long repeatable(long seed) {
  if (!supplies_everything()) return seed;
  const auto given = static_cast<unsigned>(seed);
  const auto now = static_cast<unsigned>(last_second_told());
  if (now != 0 && given == now)
    return static_cast<unsigned>(number_from(~shared->seed, static_cast<std::uint64_t>(seconds_until_last_told())));
  const unsigned id = process_id_told.exchange(0);
  for (const unsigned mixture : {id, now ^ id, now + id, now - id, now * id, now | id, now ^ (id << 16U)}) {
    if (id != 0 && mixture != 0 && given == mixture) return static_cast<unsigned>(draw());
  }
  return seed;
}

[[gnu::noinline]] bool is_random_device(int descriptor) {
  struct stat status{};
  return kernel(SYS_fstat, descriptor, &status) == 0 && S_ISCHR(status.st_mode) &&
         (status.st_rdev == makedev(1, 8) || status.st_rdev == makedev(1, 9));
}

/// The C library reads for a stream where it cannot be replaced, so the device gets a stream of another kind.
std::FILE* stream_of_chance(std::FILE* device) {
  const cookie_io_functions_t functions{
      .read = [](void* /*device*/, char* buffer, std::size_t size) { return fill_by_chance(buffer, size); },
      .close = [](void* wrapped) { return std::fclose(static_cast<std::FILE*>(wrapped)); }};
  std::FILE* const stream = ::fopencookie(device, "r", functions);
  if (stream == nullptr) return device;
  // C++'s streams read from the descriptor.
  stream->_fileno = ::fileno(device);
  return stream;
}

}  // namespace

long fill_by_chance(void* buffer, std::size_t size) {
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < size; ++at, bits >>= 8U) {
    if (at % sizeof bits == 0) bits = draw();
    static_cast<unsigned char*>(buffer)[at] = static_cast<unsigned char>(bits);
  }
  return static_cast<long>(size);
}

REPLACE(int, getpid, ()) {
  const auto id = static_cast<int>(kernel(SYS_getpid));
  process_id_told = static_cast<unsigned>(id);
  return id;
}

REPLACE(void, srand, (unsigned seed)) { ORIGINAL(srand)(static_cast<unsigned>(repeatable(seed))); }
REPLACE(void, srandom, (unsigned seed)) { ORIGINAL(srandom)(static_cast<unsigned>(repeatable(seed))); }
REPLACE(void, srand48, (long seed)) { ORIGINAL(srand48)(repeatable(seed)); }

REPLACE(long, getrandom, (void* buffer, std::size_t size, unsigned flags)) {
  return replaced_syscall(SYS_getrandom, reinterpret_cast<long>(buffer), static_cast<long>(size), flags, 0, 0, 0);
}

REPLACE(int, getentropy, (void* buffer, std::size_t size)) { return replaced_getrandom(buffer, size, 0) < 0 ? -1 : 0; }

REPLACE(void, arc4random_buf, (void* buffer, std::size_t size)) { replaced_getrandom(buffer, size, 0); }

REPLACE(std::uint32_t, arc4random, ()) {
  std::uint32_t number = 0;
  replaced_getrandom(&number, sizeof number, 0);
  return number;
}

REPLACE(std::uint32_t, arc4random_uniform, (std::uint32_t bound)) {
  return static_cast<std::uint32_t>((std::uint64_t{replaced_arc4random()} * bound) >> 32U);
}

/// std::random_device::_M_getval, which would ask the processor.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
REPLACE(unsigned, _ZNSt13random_device9_M_getvalEv, (void* /*device*/)) { return replaced_arc4random(); }

REPLACE(long, read, (int descriptor, void* buffer, std::size_t size)) {
  const long count = ORIGINAL(read)(descriptor, buffer, size);
  if (count < 0 && errno == EAGAIN) found_no_input_on(descriptor);
  if (count <= 0 || shared == nullptr) return count;
  if (is_random_device(descriptor)) fill_by_chance(buffer, static_cast<std::size_t>(count));
  wipe_stack<512>();
  return count;
}

REPLACE(std::FILE*, fopen, (const char* path, const char* mode)) {
  park_before_opening(path);
  std::FILE* const stream = ORIGINAL(fopen)(path, mode);
  if (stream == nullptr && mode[0] != 'r') note_failure_to_write(path);
  if (stream == nullptr || shared == nullptr) return stream;
  if (mode[0] == 'r' && is_random_device(::fileno(stream))) return stream_of_chance(stream);
  // That leaves the file's times on the stack, so it is done while they can be wiped.
  allocate_buffer(stream);
  wipe_stack<2048>();
  return stream;
}

REPLACE(std::FILE*, fopen64, (const char* path, const char* mode)) { return replaced_fopen(path, mode); }

}  // namespace viva::preload
