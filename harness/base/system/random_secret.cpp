#include "base/system/random_secret.hpp"

#include <fmt/core.h>

#include <random>

namespace viva {

std::string random_secret() {
  std::random_device source;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

}  // namespace viva
