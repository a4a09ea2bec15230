#pragma once

#include <optional>

#include "base/model/finding.hpp"
#include "base/model/lab.hpp"
#include "code/sources/source_tree.hpp"
#include "marking/examine/route.hpp"

namespace viva {

/// What the warm-ups type as the task's first input, and as the later ones.
struct GoodInputs {
  std::set<std::string> first;
  std::set<std::string> later;
};

/// What a proven game shows of where an input belongs.
struct Landmarks {
  /// The warm-up that it played.
  Dialogue game;
  /// The questions that are surely the task's.
  std::set<std::string> questions;
  GoodInputs inputs;
  /// The instructor's answer to any other question.
  std::optional<std::string> other_answer;
};

/// Where a program starts by itself. Distances are counted in inputs of the `if-never-asked` rule's `finish`.
struct FixedStart {
  /// The whole task, played with that input.
  Transcript game;
  /// The first input that would start the task there.
  std::ptrdiff_t size = 0;
  /// Otherwise it may be one more or less, since a program can spare the last move.
  bool size_is_shown = false;
  /// How far the moves of the warm-ups go.
  std::set<std::ptrdiff_t> moves;
  std::size_t sides = 1;
};

/// What is known of one program before any case is played. It rests on the lab's settings and never on its cases.
struct Profile {
  /// With the program's own names.
  Phrasing phrasing;
  /// The lab's own, without those names. A `take-turns` check is judged by it.
  Vocabulary given_vocabulary;
  std::string lab_title;
  /// The student's own.
  Sources sources;
  /// Absent in a lab without a warm-up or asides, where every question belongs to the task.
  std::optional<Route> route;
  /// Absent until a warm-up has passed.
  std::optional<Landmarks> landmarks;
  /// Set when Viva found no way in. It is then the finding of every case that would have had to get there.
  std::optional<Finding> locked_out;
  /// The route passed too few warm-ups to rest a lost point on.
  bool is_unproven = false;
  /// Set for a program that never asks for the task's first input.
  std::optional<FixedStart> fixed_start;
  /// It got through its warm-up and then crashed or hung, so doing so again shows that it reached the end.
  bool ends_badly = false;
  /// A crash in the warm-up that comes only under some seeds.
  std::optional<Finding> crash_by_chance;
  /// Added to the seed of each dialogue, where the lab's own brings that crash.
  std::uint32_t seed_offset = 0;
  /// See RunSettings::patient.
  bool patient = false;
  /// False in a lab without repairs.
  bool may_hold_its_window = true;
};

/// What the lab alone says of any program.
Profile blank_profile(const Lab& lab);

/// Plays along the profile's route, and out again where the dialogue cares how the program ends.
Transcript play_along(Dialogue dialogue, const Profile& profile, Runner& runner, PlayOptions options = {});

}  // namespace viva
