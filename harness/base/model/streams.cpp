#include "base/model/streams.hpp"

#include <algorithm>

namespace viva {

void Streams::expect(Bytes output) {
  // A right program may print spaces and line ends that the comparison ignores.
  std::uint64_t& limit = settings.run.limits.output;
  if (2 * output.content.size() > limit) limit = (2 * output.content.size() / megabyte + 1) * megabyte;
  expected.emplace_back(std::make_shared<const Bytes>(std::move(output)));
}

std::vector<const Bytes*> Streams::data() const {
  std::vector<const Bytes*> all{settings.run.input.get()};
  for (const ExpectedOutput& each : expected) {
    if (const auto* literal = std::get_if<std::shared_ptr<const Bytes>>(&each)) all.push_back(literal->get());
  }
  return all;
}

}  // namespace viva
