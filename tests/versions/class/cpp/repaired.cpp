// A header that other compilers bring in, and two slips that newer ones stop at.
#include <cstdio>
#include <vector>

int show(int n) { std::printf("%d\n", n); }

int main() {
  std::vector<int> numbers;
  numbers.reserve(1);
  std::scanf("%d", &numbers[0]);
  show((int)pow(numbers[0], 2));
}
