#pragma once

#include <cstring>
#include <stdexcept>
#include <string_view>

namespace viva {

/// One of the structures of <elf.h>, out of a file's bytes. Throws std::out_of_range past their end.
template <typename Record>
Record record_at(std::string_view bytes, std::size_t offset) {
  Record record{};
  if (offset > bytes.size() || bytes.size() - offset < sizeof record) throw std::out_of_range("past the file's end");
  std::memcpy(&record, bytes.data() + offset, sizeof record);
  return record;
}

}  // namespace viva
