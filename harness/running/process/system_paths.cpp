#include <glob.h>

#include <span>

#include "running/process/enclosure.hpp"

namespace viva {

std::vector<std::string> system_paths() {
  // Not all of /usr and /etc: containers keep projects in /usr/src, and /etc holds secrets.
  constexpr std::array patterns{
      "/usr/{bin,sbin,lib,lib32,lib64,libexec,include,share,*-linux-*}",
      "/usr/local/{bin,lib,lib64,libexec,include,share}",
      "/{bin,sbin,lib,lib32,lib64}",
      "/nix/store",
      "/etc/{alternatives,ld.so.cache,ld.so.conf,ld.so.conf.d,localtime,timezone,passwd,group,nsswitch.conf}",
      "/etc/{terminfo,inputrc,os-release,debian_version,java,java-*,python3*,crypto-policies,ssl/openssl.cnf}",
      "/sys/devices/system/cpu",
  };
  std::vector<std::string> paths;
  for (const char* pattern : patterns) {
    glob_t found{};
    if (::glob(pattern, GLOB_BRACE, nullptr, &found) == 0) {
      for (const char* path : std::span(found.gl_pathv, found.gl_pathc)) paths.emplace_back(path);
    }
    ::globfree(&found);
  }
  return paths;
}

}  // namespace viva
