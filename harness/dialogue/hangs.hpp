#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <optional>
#include <string_view>

#include "process/launch.hpp"

namespace viva {

/// The points at which one program has run into a time limit, so that it need not be sat out in case after case.
/// Safe to share among threads.
class Hangs {
 public:
  /// A launch, and all that has been typed and printed since.
  class Point {
   public:
    explicit Point(const Launch& launch);
    void add(std::string_view text);
    auto operator<=>(const Point&) const = default;

   private:
    std::size_t hash_ = 0;
  };

  /// What happens from there, if the program has hung there twice in the same way and never done anything else.
  std::optional<Progress> foregone(const Point& point) const;
  void note(const Point& point, const Progress& progress);

 private:
  struct Record {
    Progress progress;
    int hangs = 0;
    bool varies = false;
  };

  mutable std::mutex mutex_;
  std::map<Point, Record> records_;
};

}  // namespace viva
