#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/model/case.hpp"

namespace viva {

/// Groups the cases by their key, in an order in which each comes after those that it rests on. A key has more than
/// one group only where that order takes it.
std::vector<std::vector<const Case*>> batches_of(const std::vector<Case>& cases,
                                                 const std::function<std::string(const Case&)>& key_of);

}  // namespace viva
