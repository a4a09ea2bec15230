#include <benchmark/benchmark.h>

#include "running/process/sandbox.hpp"

int main(int argc, char** argv) {
  viva::become_warden_if_asked(argc, argv);
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
