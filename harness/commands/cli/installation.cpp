#include "commands/cli/installation.hpp"

namespace viva {

fs::path find_shipped_labs() {
  std::error_code missing;
  const fs::path folder = fs::read_symlink("/proc/self/exe", missing).parent_path();
  // In a build folder, a link leads to the checkout's labs.
  if (fs::is_symlink(folder / "labs", missing)) return fs::weakly_canonical(folder / "labs", missing);
  return folder.parent_path() / "share/viva/labs";
}

}  // namespace viva
