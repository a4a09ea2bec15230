#include "reporting/evidence/evidence.hpp"

#include <algorithm>

#include "base/text/strings.hpp"
#include "reporting/evidence/excerpts.hpp"

namespace viva {

Evidence evidence_for(const CaseResult& result, Reader reader) {
  using enum Block::Kind;
  const Verdict& verdict = result.verdict;
  const Place* where = verdict.where();
  std::vector<Spans> own_line;
  // A compiler's message may have quoted it already.
  if (where != nullptr && !verdict.is_a_misprint() && !contains(verdict.details, trim(where->code)))
    own_line = {source_line(*where)};
  // The student's line is quoted between the message and the remark that ends it.
  const std::string remark = where != nullptr && !verdict.has_advice() ? verdict.remark : "";
  const std::size_t cut = remark.empty() ? 0 : std::min(verdict.message.size(), remark.size() + 1);

  Evidence blocks;
  const auto add = [&](Block block) {
    if (!block.text.empty() || !block.lines.empty()) blocks.push_back(std::move(block));
  };
  add({.kind = screen, .lines = excerpt_lines(verdict)});
  blocks.push_back({sentence, verdict.message.substr(0, verdict.message.size() - cut)});
  add({quotation, verdict.details});
  if (!verdict.has_advice()) add({.kind = screen, .lines = own_line});
  add({sentence, remark});
  if (verdict.difference) add(compared_lines(*verdict.difference));
  add(trail_block(verdict));
  if (verdict.has_advice()) add({advice, verdict.remark, own_line});
  if (verdict.outcome == Outcome::fail) add({hint, result.heading.hint});
  add({steps, reproduction(result)});
  if (reader == Reader::has_viva) add({replay, replay_command(result)});
  return blocks;
}

}  // namespace viva
