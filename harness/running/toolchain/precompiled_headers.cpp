#include "running/toolchain/precompiled_headers.hpp"

#include <algorithm>
#include <utility>

#include "base/formats/digest.hpp"

namespace viva {

std::shared_ptr<const PrecompiledHeaders::Header> PrecompiledHeaders::for_includes(
    const HeaderSet& includes, const Tool& tool, const std::vector<std::string>& compile, Sandbox& sandbox) {
  if (includes.empty()) return nullptr;
  std::unique_lock lock(mutex_);
  if (!planned_) planned_ = survey_ ? worth_precompiling(survey_()) : std::vector<HeaderSet>{};
  std::vector<HeaderSet> candidates = *planned_;
  candidates.insert(candidates.end(), {includes, {"iostream"}});
  std::erase_if(candidates, [&](const HeaderSet& set) { return !std::ranges::includes(includes, set); });
  std::ranges::sort(candidates, std::greater(),
                    [](const HeaderSet& set) { return std::pair(set.contains("bits/stdc++.h"), set.size()); });
  const auto slot_for = [&](const HeaderSet& set) -> const Slot& {
    const std::string key =
        digest_of({"header", viva_stamp(), tool.stamp, digest_of(compile), digest_of({set.begin(), set.end()})});
    const auto [entry, is_new] = slots_.try_emplace(key);
    Slot& slot = entry->second;
    if (is_new) slot.header = stored(key);
    if (slot.header || slot.is_taken || !will_pay(set, includes, key)) return slot;
    slot.is_taken = slot.is_under_way = true;
    lock.unlock();
    make(set, key, tool, compile, sandbox);
    lock.lock();
    slot.is_under_way = false;
    slot.header = stored(key);
    return slot;
  };
  for (const HeaderSet& set : candidates) {
    const Slot& slot = slot_for(set);
    // While another worker makes this one, make those that the class needs next; failing that, go on without it.
    for (auto other = planned_->begin(); slot.is_under_way && other != planned_->end(); ++other) slot_for(*other);
    if (slot.header) return slot.header;
  }
  return nullptr;
}

void PrecompiledHeaders::count_on(const HeaderSet& set) {
  const std::scoped_lock lock(mutex_);
  counted_on_.insert(set);
}

bool PrecompiledHeaders::will_pay(const HeaderSet& set, const HeaderSet& includes, const std::string& key) {
  if (survey_) return std::ranges::count(*planned_, set) > 0 || counted_on_.contains(set);
  if (set != includes || !met_in_this_run_.insert(key).second) return false;
  const std::string sighting = digest_of({"met", key});
  if (builds_.cache().get(sighting)) return true;
  builds_.cache().put(sighting, "");
  return false;
}

std::shared_ptr<const PrecompiledHeaders::Header> PrecompiledHeaders::stored(const std::string& key) {
  auto output = builds_.recall(key);
  const fs::path file = builds_.cache().large_file(key);
  std::error_code missing;
  if (!output || !fs::exists(file, missing)) return nullptr;
  return std::make_shared<const Header>(Header{key, file, std::move(*output->headers)});
}

void PrecompiledHeaders::make(const HeaderSet& set, const std::string& key, const Tool& tool,
                              std::vector<std::string> compile, Sandbox& sandbox) {
  std::string text;
  for (const std::string& name : set) text += "#include <" + name + ">\n";
  compile.insert(compile.end(), {"-x", "c++-header", "leading.h", "-o", "leading.h.gch"});
  Launch launch{.command = std::move(compile),
                .files = std::make_shared<const FileSet>(FileSet{{"leading.h", text}}),
                .limits = default_build_limits,
                .interactive = false};
  tool.grant(launch);
  ask_for_headers(launch);
  try {
    const Progress progress = sandbox.start(launch);
    // A build with it would not repeat what the compiler said here.
    if (!is_success(progress.ending) || !progress.output.empty()) return;
    Draft draft(builds_.cache().large_file(key));
    sandbox.move_out("leading.h.gch", draft.path());
    // The compiler runs as another user when Viva is root.
    fs::permissions(draft.path(), fs::perms::owner_read | fs::perms::group_read | fs::perms::others_read);
    const BuildOutput output = output_of(launch, sandbox.collect(), "");
    if (!output.headers) return;
    draft.commit();
    builds_.remember(key, output);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): builds go on without it, and report what lasts.
  }
}

void PrecompiledHeaders::use(const Header& header, Launch& build, bool only_if_asked) {
  build.lent = {.name = "leading.h.gch", .path = header.file};
  build.command.insert(
      build.command.begin() + 1,
      {only_if_asked ? "-D" : "-include", only_if_asked ? R"(VIVA_PRECOMPILED="../leading.h")" : "../leading.h"});
}

void PrecompiledHeaders::discard(const Header& header) {
  const std::scoped_lock lock(mutex_);
  slots_[header.key] = {.is_taken = true};
  std::error_code gone;
  fs::remove(header.file, gone);
}

}  // namespace viva
