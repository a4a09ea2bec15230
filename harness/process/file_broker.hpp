#pragma once

#include "formats/descriptor.hpp"
#include "formats/files.hpp"

namespace viva {

/// Does for programs two things that Landlock could allow only by allowing far more. It never reads a program's
/// paths, so no program can steer it out of the scratch folder.
/// - O_TMPFILE gives an unnamed file there. The C library's tmpfile() asks in /tmp, whatever TMPDIR says.
/// - A chmod that makes a file executable, as a linker's does, makes all files there so, like those it was given.
class FileBroker {
 public:
  /// From here on, the kernel passes on the requests of this process's descendants.
  explicit FileBroker(fs::path scratch);

  /// Readable while a program waits for an answer. Negative where the kernel passes on no requests.
  int requests() const { return listener_.get(); }
  void answer_one() const;

 private:
  fs::path scratch_;
  Descriptor listener_;
};

}  // namespace viva
