#pragma once

#include <array>
#include <cstddef>
#include <string>

#include "base/system/descriptor.hpp"
#include "base/system/files.hpp"

namespace viva {

/// The standard streams of a program that has no terminal: a file to read, and a pipe each for stdout and stderr.
/// Unlike a pipe, a file gives the same reads in every run. Holding the program's ends too keeps the pipes from
/// ever reading as closed.
class Redirection {
 public:
  explicit Redirection(const fs::path& input);

  /// The program's ends, for its stdin, stdout and stderr.
  std::array<int, 3> streams() const { return {input_.get(), output_.writer.get(), errors_.writer.get()}; }
  int output() const { return output_.reader.get(); }
  int errors() const { return errors_.reader.get(); }

  /// Appends what the program wrote to stderr. Of a flood only the start and the end are kept.
  void drain_errors(std::string& errors) const;

 private:
  struct Pipe {
    Pipe();
    Descriptor reader;
    Descriptor writer;
  };

  Descriptor input_;
  Pipe output_;
  Pipe errors_;
};

/// Appends what a descriptor has ready, stopping soon after `most` bytes, and gives the count.
std::size_t drain(int descriptor, std::string& output, std::size_t most);

}  // namespace viva
