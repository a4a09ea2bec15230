#include "toolchain/object_file.hpp"

#include <elf.h>

#include <stdexcept>

#include "text/regex.hpp"
#include "toolchain/elf_records.hpp"

namespace viva {
namespace {

class ObjectFile {
 public:
  explicit ObjectFile(std::string_view bytes) : bytes_(bytes), header_(record_at<Elf64_Ehdr>(bytes, 0)) {}

  bool has_own_data() const {
    if (!bytes_.starts_with(ELFMAG "\2") || header_.e_shnum == 0) return true;
    for (std::size_t number = 0; number < header_.e_shnum; ++number) {
      const Elf64_Shdr each = section(number);
      // This asks for an executable stack, of which only one linker warns.
      if ((each.sh_flags & (SHF_EXECINSTR | SHF_ALLOC)) == SHF_EXECINSTR) return true;
      for (std::size_t at = 0; each.sh_type == SHT_SYMTAB && at < each.sh_size; at += sizeof(Elf64_Sym)) {
        if (is_own_data(record_at<Elf64_Sym>(bytes_, each.sh_offset + at), section(each.sh_link))) return true;
      }
    }
    return false;
  }

 private:
  Elf64_Shdr section(std::size_t number) const {
    return record_at<Elf64_Shdr>(bytes_, header_.e_shoff + number * sizeof(Elf64_Shdr));
  }

  bool is_own_data(const Elf64_Sym& symbol, const Elf64_Shdr& names) const {
    static const Regex of_the_library(R"((_ZZ?(N?K?St|N9__gnu_cxx|N6__pstl)|_ZT[VIS]|DW\.ref\.).*)");
    const unsigned type = ELF64_ST_TYPE(symbol.st_info);
    if (symbol.st_shndx == SHN_UNDEF || (type != STT_OBJECT && type != STT_TLS && type != STT_COMMON)) return false;
    const std::string_view name = bytes_.substr(names.sh_offset + symbol.st_name);
    if (of_the_library.matches(name.substr(0, name.find('\0')))) return false;
    // A constant no larger than a number is taken for one.
    return symbol.st_shndx >= SHN_LORESERVE || (section(symbol.st_shndx).sh_flags & SHF_WRITE) != 0 ||
           symbol.st_size > 8;
  }

  std::string_view bytes_;
  Elf64_Ehdr header_;
};

}  // namespace

bool may_depend_on_linker(std::string_view object) {
  try {
    return ObjectFile(object).has_own_data();
  } catch (const std::out_of_range&) {
    return true;
  }
}

}  // namespace viva
