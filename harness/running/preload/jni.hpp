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
enum class Jvmti { frame = 18, free = 46, class_name = 47, class_of_method = 64 };

template <typename Result = void*, typename Place, typename... Arguments>
Result call(void* owner, Place function, Arguments... arguments) {
  void* const address = (*static_cast<void***>(owner))[static_cast<int>(function)];
  return reinterpret_cast<Result (*)(void*, Arguments...)>(address)(owner, arguments...);
}

}  // namespace viva::preload
