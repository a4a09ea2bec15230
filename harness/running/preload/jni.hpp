#pragma once

namespace viva::preload {

// The places of functions in the tables of a JNIEnv, a JavaVM and a jvmtiEnv, which their specifications fix.
enum class Jni {
  version = 4,
  find_class = 6,
  exception_clear = 17,
  new_object = 30,
  get_method = 33,
  new_string = 167,
  get_machine = 219,
  exception_check = 228,
};
enum class Jvm { get_tools = 6 };
enum class Jvmti {
  ask_for_event = 1,
  frame = 18,
  set_breakpoint = 37,
  clear_breakpoint = 38,
  free = 46,
  class_name = 47,
  source_file = 49,
  methods = 51,
  class_loader = 56,
  class_of_method = 64,
  line_numbers = 69,
  set_callbacks = 121,
  add_capabilities = 141,
};
constexpr int jvmti_version = 0x3001'0000;

template <typename Result = void*, typename Place, typename... Arguments>
Result call(void* owner, Place function, Arguments... arguments) {
  void* const address = (*static_cast<void***>(owner))[static_cast<int>(function)];
  return reinterpret_cast<Result (*)(void*, Arguments...)>(address)(owner, arguments...);
}

}  // namespace viva::preload
