#pragma once

#include <map>
#include <string>
#include <vector>

#include "base/model/note.hpp"
#include "marking/examine/examinee.hpp"

namespace viva {

struct Examination {
  Findings findings;
  Notes notes;
  /// Of each case that is open only because one that it needs is, what was found in the case itself.
  Findings held_back;
  /// All that was played for each `clean-memory` case that has passed so far.
  std::map<std::string, std::vector<Transcript>> to_check_for_memory;
};

/// Calibrates, examines each case that is not `known` from an earlier run, and confirms the losses. Never throws: a
/// fault of Viva or the machine is the finding of the cases that meet it.
Examination examine_all(const PreparedLab& lab, const Examinee& examinee, const Findings& known = {});

/// Comes last, when no pass can be taken back any more: settles the cases that need one which has not passed.
void apply_needs(const std::vector<const Case*>& cases, Examination& examination);

}  // namespace viva
