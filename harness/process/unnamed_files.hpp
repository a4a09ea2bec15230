#pragma once

#include "formats/descriptor.hpp"
#include "formats/files.hpp"

namespace viva {

/// Makes the unnamed files that programs ask for with O_TMPFILE. The C library's tmpfile() asks for them in /tmp
/// whatever TMPDIR says, and Landlock could allow that only by opening all of /tmp.
class UnnamedFiles {
 public:
  /// From here on, the kernel passes on the requests of this process's descendants. The files go in `folder`.
  explicit UnnamedFiles(fs::path folder);

  /// Readable while a program waits for a file. Negative where the kernel passes on no requests.
  int requests() const { return listener_.get(); }
  void answer_one() const;

 private:
  fs::path folder_;
  Descriptor listener_;
};

}  // namespace viva
