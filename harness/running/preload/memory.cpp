// With fixed addresses, these are what would still make an unset variable differ between runs.
#include <link.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <span>
#include <string_view>

#include "running/preload/parts.hpp"
#include "running/preload/replacing.hpp"

// The C library's second names for these, which a sanitizer that has not yet started does not take over.
extern "C" [[gnu::weak]] void* plain_malloc(std::size_t size) asm("__libc_malloc");
extern "C" [[gnu::weak]] void plain_free(void* block) asm("__libc_free");
extern "C" [[gnu::weak]] int plain_setvbuf(std::FILE* stream, char* buffer, int mode,
                                           std::size_t size) asm("_IO_setvbuf");

namespace viva::preload {
namespace {

/// The canary that guards return addresses, and the key with which function pointers are stored.
void fix_guards() {
#ifdef __x86_64__
  asm volatile("movq %0, %%fs:0x28" : : "r"(0x5A3C'96E1'7B2D'4800));
  // Once the C library has started, which sets `environ`, pointers may have been stored with the old key.
  if (environ == nullptr) asm volatile("movq %0, %%fs:0x30" : : "r"(0x1F83'D9AB'FB41'BD6B));
#endif
}

/// The allocator marks a freed block with a random key. The variable that holds it has no public name, so it is
/// looked for by its value.
int exchange_key(dl_phdr_info* library, std::size_t /*size*/, void* key) {
  if (!std::string_view(library->dlpi_name).ends_with("/libc.so.6")) return 0;
  for (const auto& segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
    if (segment.p_type != PT_LOAD || (segment.p_flags & PF_W) == 0) continue;
    const std::uintptr_t start = library->dlpi_addr + segment.p_vaddr;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
    auto* const first = reinterpret_cast<std::uintptr_t*>((start + segment.p_filesz) & ~std::uintptr_t{7});
    const std::span variables(first, (segment.p_memsz - segment.p_filesz) / sizeof *first);
    const auto found = std::ranges::find(variables, *static_cast<std::uintptr_t*>(key));
    if (found != variables.end()) *found = 0x9B05'688C'2B3E'6C1F;
  }
  return 1;
}

void fix_mark_of_freed_blocks() {
  // A size that the program is unlikely to ask for, so that its own blocks follow each other as they would.
  constexpr std::size_t size = 968;
  auto* const block = static_cast<std::uintptr_t*>(plain_malloc(size));
  if (block == nullptr) return;
  plain_free(block);
  std::uintptr_t key = block[1];
  plain_malloc(size);
  // Before version 2.34 the mark is an address, which repeats.
  if (key >> 48U != 0) ::dl_iterate_phdr(exchange_key, &key);
}

/// To choose a buffer for a stream, the C library would fetch its status, times and all, onto the stack.
void give_buffer(std::FILE* stream, int descriptor) {
  static std::array<std::array<char, 4096>, 2> buffers;
  auto& buffer = buffers[descriptor == STDIN_FILENO ? 0 : 1];
  const bool by_line = is_terminal(descriptor);
  plain_setvbuf(stream, buffer.data(), by_line ? _IOLBF : _IOFBF, by_line ? 1024 : buffer.size());
}

}  // namespace

void make_leftovers_repeat() {
  fix_guards();
  fix_mark_of_freed_blocks();
  give_buffer(stdin, STDIN_FILENO);
  give_buffer(stdout, STDOUT_FILENO);
}

}  // namespace viva::preload
