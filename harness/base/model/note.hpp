#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/model/asides.hpp"

namespace viva {

/// Something that Viva did or saw, and that costs nothing. marking/wording/notes.cpp says it, and shows which values
/// each kind uses.
struct Note {
  enum Kind {
    // On the way in.
    handed_in_twice,
    earlier_attempts,
    late_in_canvas,
    name_restored,
    archive_unpacked,
    clutter,
    not_an_ordinary_file,
    too_many_packages,
    python_environment,
    nothing_picked,
    loose_files_picked,
    // Repairs.
    taken_out_of_folder,
    renamed,
    taken_for_another_name,
    taken_for_another_path,
    converted_from_utf16,
    byte_order_mark,
    read_as_windows_1252,
    copy_left_out,
    path_respelt,
    windows_commands,
    strays_left_out,
    built_by_its_own_rules,
    // Repairs of one language.
    main_not_run,
    void_main,
    include_respelt,
    word_of_c23,
    nonstandard_name,
    include_added,
    variable_shared,
    windows_header,
    windows_module,
    import_respelt,
    started_as_a_module,
    named_after_its_class,
    resources_sought,
    // From the passes.
    program_chosen,
    failed_probe,
    escaped_chance,
    crashes_by_chance,
    asides_answered,
    held_window,
    passed_in_a_control,
    runtime_warning,
  };

  Kind kind;
  std::string name;
  std::string other;
  std::vector<std::string> names;
  AsideAnswers answers;

  bool operator==(const Note&) const = default;
};

using Notes = std::vector<Note>;

inline void add_once(Notes& notes, const Note& note) {
  if (std::ranges::count(notes, note) == 0) notes.push_back(note);
}

}  // namespace viva
