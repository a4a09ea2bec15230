#include "base/formats/digest.hpp"

#include <sha2.h>

#include <array>

namespace viva {
namespace {

class Hash {
 public:
  Hash() { ::SHA256Init(&context_); }

  void add(const std::string& part) {
    const std::string size = std::to_string(part.size()) + ":";
    for (const std::string* text : {&size, &part}) {
      ::SHA256Update(&context_, reinterpret_cast<const std::uint8_t*>(text->data()), text->size());
    }
  }

  std::string finish() {
    std::array<char, SHA256_DIGEST_STRING_LENGTH> hex{};
    return ::SHA256End(&context_, hex.data());
  }

 private:
  SHA2_CTX context_{};
};

}  // namespace

std::string digest_of(const std::vector<std::string>& parts) {
  Hash hash;
  for (const auto& part : parts) hash.add(part);
  return hash.finish();
}

std::string digest_of_files(const std::map<std::string, std::string>& files) {
  Hash hash;
  for (const auto& [name, content] : files) {
    hash.add(name);
    hash.add(content);
  }
  return hash.finish();
}

}  // namespace viva
