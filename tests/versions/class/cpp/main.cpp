#include <chrono>
#include <ctime>
#include <iostream>
#include <random>
#include <string>
#include <thread>

int square(int n) { return n * n; }

int main() {
  std::string word;
  int n = 0, *nowhere = nullptr;
  const std::time_t now = std::time(nullptr);
  std::cout << "? ";
  std::cin >> word;
  if (word == "square" && std::cout << "Number: " && std::cin >> n) std::cout << square(n) << "\n";
  if (word == "chance") std::cout << std::mt19937(std::random_device()())() << "\n";
  if (word == "clock") std::cout << std::localtime(&now)->tm_year + 1900 << "\n";
  if (word == "sleep") std::this_thread::sleep_for(std::chrono::seconds(30));
  if (word == "sleep") std::cout << std::time(nullptr) - now << "\n";
  if (word == "crash") *nowhere = 1;  // crash
  while (word[0] == 'h') ++n;  // hang
}
