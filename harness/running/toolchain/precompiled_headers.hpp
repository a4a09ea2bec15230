#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>

#include "running/process/sandbox.hpp"
#include "running/toolchain/build_cache.hpp"
#include "running/toolchain/leading_includes.hpp"
#include "running/toolchain/tools.hpp"

namespace viva {

/// Precompiles the standard headers that programs open with, where that will pay. They are made from their names
/// alone, so no submission has a hand in what another is built with. Safe to share among threads.
class PrecompiledHeaders {
 public:
  struct Header {
    std::string key;
    fs::path file;
    /// The machine's headers that went into it.
    std::vector<std::string> sources;
  };

  explicit PrecompiledHeaders(BuildCache& builds) : builds_(builds) {}

  /// `survey` gives the leading includes of a class, and is called only if something has to be compiled. Without one,
  /// a set is precompiled when an earlier run has met it too, as happens while a student edits and checks.
  void expect(std::function<std::vector<HeaderSet>()> survey) { survey_ = std::move(survey); }

  /// For a set that every program of the class opens with, although the survey does not show it.
  void count_on(const HeaderSet& set);

  /// The best for a program with these leading includes, or null. `compile` is the compiler with all of its options.
  std::shared_ptr<const Header> for_includes(const HeaderSet& includes, const Tool& tool,
                                             const std::vector<std::string>& compile, Sandbox& sandbox);
  /// Changes a build, whose command has `compile` at its start, to use it: in every source, or only in the one
  /// that asks for VIVA_PRECOMPILED.
  static void use(const Header& header, Launch& build, bool only_if_asked);
  /// For one with which a right program did not build.
  void discard(const Header& header);

 private:
  struct Slot {
    std::shared_ptr<const Header> header;
    /// Some thread has taken on making it, whatever came of that.
    bool is_taken = false;
    bool is_under_way = false;
  };

  bool will_pay(const HeaderSet& set, const HeaderSet& includes, const std::string& key);
  std::shared_ptr<const Header> stored(const std::string& key);
  void make(const HeaderSet& set, const std::string& key, const Tool& tool, std::vector<std::string> compile,
            Sandbox& sandbox);

  BuildCache& builds_;
  std::function<std::vector<HeaderSet>()> survey_;
  std::mutex mutex_;
  std::optional<std::vector<HeaderSet>> planned_;
  std::set<HeaderSet> counted_on_;
  std::map<std::string, Slot> slots_;
  std::set<std::string> met_in_this_run_;
};

}  // namespace viva
