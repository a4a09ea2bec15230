#include "reading/lab/marks_reader.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text/strings.hpp"
#include "reading/lab/values.hpp"

namespace viva {
namespace {

[[noreturn]] void reject_id(const Mark& place, const std::string& id, const KnownIds& ids) {
  const std::string nearest = nearest_spelling(id, ids.handed_in);
  place.reject("the class has no submission '" + id + "'." +
               (nearest.empty() ? "" : " Did you mean '" + nearest + "'?"));
}

class MarksReader {
 public:
  MarksReader(const MarkingScheme& scheme, const KnownIds& ids) : scheme_(scheme), ids_(ids) {}

  void read(const InstructorsFile& file) {
    const YamlNode root = parse_yaml(file.text, file.file);
    check_format(root, "viva-marks", {"rubric", "submissions"});
    const YamlNode* rubric = root.find("rubric");
    MarksFile& read =
        read_.files.emplace_back(MarksFile{file.file, rubric != nullptr ? read_rubric(*rubric) : std::vector<Mark>{}});
    const bool has_entries = (rubric == nullptr || root.find("submissions") != nullptr) &&
                             root.at("submissions").kind() != YamlNode::Kind::null;
    if (has_entries) {
      for (const YamlNode& node : root.at("submissions").entries()) add(node, read);
    }
    for (Mark& mark : read.marks) mark.file = file.file;
  }

  /// What one file leaves unsaid, another may say, so these checks come last.
  ReadMarks finish() {
    const std::vector<Mark> standing = standing_marks(read_.files);
    read_.combined = marks_by_id(standing, rubric_of(standing, scheme_.rubric));
    for (const Mark& mark : standing) {
      if (mark.slot.key != "same-as" || !mark.says_something()) continue;
      if (!is_handed_in(text_of(mark.value))) reject_id(mark, text_of(mark.value), ids_);
      naming_a_partner_[mark.slot.id] = mark;
    }
    for (const auto& [id, entry] : first_entries_) {
      if (!is_handed_in(id)) require_a_mark_without_work(id, entry);
    }
    for (const Mark& mark : standing) {
      if (naming_a_partner_.contains(mark.slot.id)) require_one_mark_for_both(mark, naming_a_partner_.at(mark.slot.id));
    }
    return std::move(read_);
  }

 private:
  bool is_handed_in(const std::string& id) const { return std::ranges::count(ids_.handed_in, id) > 0; }

  /// The id that a submission has now, from one that an earlier release may have given it.
  std::string current(const std::string& id) const {
    if (is_handed_in(id)) return id;
    if (ids_.renamed.contains(id)) return ids_.renamed.at(id);
    return ids_.left_out.contains(id) && !ids_.left_out.at(id).empty() ? ids_.left_out.at(id) : id;
  }

  void add(const YamlNode& node, MarksFile& file) {
    const std::string& written = node.key();
    std::vector<Mark> marks = read_marks_entry(node, scheme_);
    // A zero for a receipt, or points for an earlier attempt, must not reach the work that is graded.
    if (ids_.left_out.contains(written) && !is_handed_in(written) && !ids_.renamed.contains(written)) {
      read_.passed_over.push_back(fmt::format("{} ({}:{})", written, file.file, node.line()));
      return;
    }
    const std::string id = current(written);
    const Mark& entry = first_entries_.try_emplace(id, Mark{.file = file.file, .line = node.line()}).first->second;
    if (id.empty()) reject_id(entry, id, ids_);
    for (Mark& mark : marks) {
      mark.slot.id = id;
      if (mark.slot.key == "same-as" && mark.says_something()) {
        const std::string partner = text_of(mark.value);
        // An earlier release may have graded two files of one student apart. A `same-as` between them now says nothing.
        if (partner != written && current(partner) == id) continue;
        mark.value = current(partner);
      }
      if (!mark.replaced.empty()) changed_ids_.insert(id);
      if (mark.slot.key == "same-as") sharing_in_.emplace(id, file.file);
      file.marks.push_back(std::move(mark));
    }
  }

  void require_a_mark_without_work(const std::string& id, const Mark& entry) {
    const SubmissionMarks marks = read_.combined[id];
    const bool has_a_mark = !marks.same_as.empty() || marks.score;
    // One marker has taken back what another gave.
    if (!has_a_mark && changed_ids_.contains(id)) {
      read_.combined.erase(id);
      return;
    }
    // Without a roster, a score for an unknown id is most likely a slip.
    if (ids_.enrolled.empty() && !marks.same_as.empty()) return;
    if (std::ranges::count(ids_.enrolled, id) == 0) reject_id(entry, id, ids_);
    if (!has_a_mark)
      entry.reject("'" + id + "' handed nothing in, so give a whole 'score', or name a partner with 'same-as'.");
  }

  /// `mark` is any of a student whose partner `sharing` names.
  void require_one_mark_for_both(const Mark& mark, const Mark& sharing) const {
    const std::string& id = mark.slot.id;
    const std::string partner = text_of(sharing.value);
    if (naming_a_partner_.contains(partner))
      sharing.reject(fmt::format("'{}' shares a mark too, at {}. Name the submission that is to be marked.", partner,
                                 naming_a_partner_.at(partner).place()));
    // One marker's points would silently undo the other's word that two students get one mark.
    const SubmissionMarks& own = read_.combined.at(id);
    const bool are_set_aside = own.manual.empty() && own.cases.empty() && points_for(own.remarks) == 0 && !own.score;
    if (mark.gives_points() && !are_set_aside && !sharing_in_.contains({id, mark.file}) && mark.replaced.size() == 1)
      mark.reject(fmt::format("this gives '{}' points of their own, and {} the mark of '{}'. Remove one.", id,
                              sharing.place(), partner));
  }

  const MarkingScheme& scheme_;
  const KnownIds& ids_;
  ReadMarks read_;
  /// By id.
  std::map<std::string, Mark> first_entries_;
  std::map<std::string, Mark> naming_a_partner_;
  std::set<std::string> changed_ids_;
  /// Each id with each file that speaks of its partner.
  std::set<std::pair<std::string, std::string>> sharing_in_;
};

}  // namespace

ReadMarks read_marks(const std::vector<InstructorsFile>& files, const MarkingScheme& scheme, const KnownIds& ids) {
  MarksReader reader(scheme, ids);
  for (const InstructorsFile& file : files) reader.read(file);
  return reader.finish();
}

}  // namespace viva
