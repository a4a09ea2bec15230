#include <string_view>

int main() {
  const bool is_cpp20 = std::string_view("ab").starts_with("a");
  return is_cpp20 + missing;  // compile error
}
