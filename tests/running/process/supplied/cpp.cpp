#include <chrono>
#include <condition_variable>
#include <fstream>
#include <future>
#include <iomanip>
#include <iostream>
#include <random>
#include <thread>

using namespace std;
using namespace std::chrono;

void chance() {
  cout << "own: " << mt19937(42)() << "\n";
  random_device device;
  cout << "coin: " << mt19937(device())() % 2 << "\n";
  cout << "device: " << device() << "\n";
  cout << "steady clock: " << mt19937(steady_clock::now().time_since_epoch().count())() << "\n";
  long bytes = 0;
  ifstream("/dev/urandom").read(reinterpret_cast<char*>(&bytes), sizeof bytes);
  cout << "stream: " << bytes << "\n";
}

void clocks() {
  const auto now = system_clock::now();
  const time_t second = system_clock::to_time_t(now);
  cout << "date: " << put_time(localtime(&second), "%FT%T") << "\n";
  cout << "seeded: " << mt19937(now.time_since_epoch().count())() << "\n";
  cout << "span: " << (system_clock::now() - now).count() << "\n";
}

void sleeps() {
  const auto start = steady_clock::now();
  this_thread::sleep_for(100s);
  this_thread::sleep_until(system_clock::now() + 100s);
  this_thread::sleep_until(start + 400s);
  mutex guard;
  unique_lock lock(guard);
  condition_variable().wait_for(lock, 100s);
  cout << "slept " << duration_cast<seconds>(steady_clock::now() - start).count() << "\n";
}

void say_after(seconds pause, const char* text) {
  this_thread::sleep_for(pause);
  cout << text << flush;
}

void threads() {
  auto late = async(launch::async, say_after, 200s, "second\n");
  auto early = async(launch::async, say_after, 100s, "first\n");
  if (late.wait_for(20ms) == future_status::timeout) cout << "timed out\n";
}

void ticker() {
  thread([] {
    for (;;) say_after(1s, "tick\n");
  }).detach();
  string name;
  cout << "Name: ";
  cin >> name;
  cout << "Hello " << name << endl;
}

int main(int count, char** arguments) {
  const string mode = arguments[count - 1];
  if (mode == "chance") chance();
  if (mode == "clocks") clocks();
  if (mode == "sleeps") sleeps();
  if (mode == "threads") threads();
  if (mode == "ticker") ticker();
  for (const auto end = steady_clock::now() + 100s; mode == "spins" && steady_clock::now() < end;) {
  }
  if (mode == "spins") cout << "done\n";
  while (mode == "endless") this_thread::sleep_for(1ms);
}
