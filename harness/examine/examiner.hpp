#pragma once

#include "model/lab.hpp"
#include "model/verdict.hpp"
#include "process/sandbox.hpp"
#include "toolchain/program.hpp"

namespace viva {

/// Takes one program through a lab's cases. Faults of Viva or the machine are exceptions.
class Examiner {
 public:
  Examiner(const Program& program, Sandbox& sandbox) : program_(program), sandbox_(sandbox) {}

  Verdict examine(const Case& examined);

 private:
  const Program& program_;
  Sandbox& sandbox_;
};

}  // namespace viva
