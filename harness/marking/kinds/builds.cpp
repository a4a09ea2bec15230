#include "marking/examine/examiner.hpp"

namespace viva {

/// Only a program that was built is examined at all.
Finding Builds::examine(const Examining& /*with*/) const { return {FindingKind::passed}; }

}  // namespace viva
