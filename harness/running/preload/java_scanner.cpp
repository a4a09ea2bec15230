// A JVM takes longer to make its first Scanner than to run most programs. For a program that has one, that is done
// before the program is loaded, so that the copies of a parked JVM share the work. A fresh JVM does it too, since the
// work uses up hash codes, and those must be the same either way.
#include <cstdlib>
#include <cstring>

#include "running/preload/jni.hpp"
#include "running/preload/replacing.hpp"

namespace viva::preload {
namespace {

void make_a_scanner(void* environment) {
  void* const type = call(environment, Jni::find_class, "java/util/Scanner");
  void* const constructor =
      type != nullptr ? call(environment, Jni::get_method, type, "<init>", "(Ljava/lang/String;)V") : nullptr;
  if (constructor != nullptr) {
    // The arguments of a constructor come as an array.
    void* const text = call(environment, Jni::new_string, "");
    call(environment, Jni::new_object, type, constructor, &text);
  }
  call(environment, Jni::exception_clear);
}

}  // namespace

/// The launcher asks for its helper once the JVM has started.
REPLACE(void*, JVM_FindClassFromBootLoader, (void* environment, const char* name)) {
  if (std::strcmp(name, "sun/launcher/LauncherHelper") == 0 && std::getenv("VIVA_SCANNER") != nullptr)
    make_a_scanner(environment);
  return ORIGINAL(JVM_FindClassFromBootLoader)(environment, name);
}

}  // namespace viva::preload
