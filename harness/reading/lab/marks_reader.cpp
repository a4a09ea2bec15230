#include "reading/lab/marks_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "base/formats/yaml.hpp"
#include "base/text/strings.hpp"
#include "reading/lab/values.hpp"

namespace viva {
namespace {

/// What one file says about one submission, and where.
struct MarksEntry {
  std::string file;
  const YamlNode* node;
  SubmissionMarks marks;

  const YamlNode& node_at(const MarkPlace& place) const {
    return place.name.empty() ? node->at(place.key) : node->at(place.key).at(place.name);
  }
  std::string line_at(const MarkPlace& place) const { return fmt::format("{}:{}", file, node_at(place).line()); }
};

[[noreturn]] void reject_id(const YamlNode& place, const std::string& id, const KnownIds& ids) {
  const std::string nearest = nearest_spelling(id, ids.handed_in);
  place.reject("the class has no submission '" + id + "'." +
               (nearest.empty() ? "" : " Did you mean '" + nearest + "'?"));
}

void require_agreement(const std::string& id, const MarksEntry& earlier, const MarksEntry& later) {
  if (const auto place = disagreement(earlier.marks, later.marks)) {
    later.node_at(*place).reject(fmt::format("this and {} disagree on '{}' for '{}'. Remove one, or make them equal.",
                                             earlier.line_at(*place), place->name.empty() ? place->key : place->name,
                                             id));
  }
  // One marker's points would silently undo the other's word that two students get one mark.
  for (const auto& [sharing, other] : {std::pair{&earlier, &later}, std::pair{&later, &earlier}}) {
    if (sharing->marks.same_as.empty() || !other->marks.same_as.empty() || !other->marks.gives_points()) continue;
    other->node->reject(fmt::format("this gives '{}' points of their own, and {} the mark of '{}'. Remove one.", id,
                                    sharing->line_at({"same-as"}), sharing->marks.same_as));
  }
}

class MarksReader {
 public:
  MarksReader(const MarkingScheme& scheme, const KnownIds& ids) : scheme_(scheme), ids_(ids) {}

  void read(const InstructorsFile& file) {
    const YamlNode& root = roots_.emplace_back(parse_yaml(file.text, file.file));
    check_format(root, "viva-marks", {"submissions"});
    read_.files.push_back({file.file});
    if (root.at("submissions").kind() == YamlNode::Kind::null) return;
    for (const YamlNode& node : root.at("submissions").entries())
      add({file.file, &node, read_marks_entry(node, scheme_)});
  }

  /// What one file leaves unsaid, another may say, so these checks come last.
  ReadMarks finish() {
    for (const auto& [id, entries] : entries_) {
      if (!is_handed_in(id)) require_a_mark_without_work(id, *entries.front().node);
      const std::string& partner = read_.combined.at(id).same_as;
      if (partner.empty() || !read_.combined.contains(partner) || read_.combined.at(partner).same_as.empty()) continue;
      naming_a_partner(id)
          .node_at({"same-as"})
          .reject(fmt::format("'{}' shares a mark too, at {}. Name the submission that is to be marked.", partner,
                              naming_a_partner(partner).line_at({"same-as"})));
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

  void add(MarksEntry entry) {
    const std::string& written = entry.node->key();
    // A zero for a receipt, or points for an earlier attempt, must not reach the work that is graded.
    if (ids_.left_out.contains(written) && !is_handed_in(written) && !ids_.renamed.contains(written)) {
      read_.passed_over.push_back(fmt::format("{} ({}:{})", written, entry.file, entry.node->line()));
      return;
    }
    const std::string id = current(written);
    std::string& partner = entry.marks.same_as;
    // An earlier release may have graded two files of one student apart. A `same-as` between them now says nothing.
    partner = partner != written && current(partner) == id ? "" : current(partner);
    if (!partner.empty() && !is_handed_in(partner)) reject_id(entry.node->at("same-as"), partner, ids_);
    for (const MarksEntry& earlier : entries_[id]) require_agreement(id, earlier, entry);
    combine(read_.files.back().marks[id], entry.marks);
    combine(read_.combined[id], entry.marks);
    entries_[id].push_back(std::move(entry));
  }

  /// Without a roster, a score for an unknown id is most likely a slip.
  void require_a_mark_without_work(const std::string& id, const YamlNode& node) const {
    const SubmissionMarks& marks = read_.combined.at(id);
    if (ids_.enrolled.empty() && !marks.same_as.empty()) return;
    if (std::ranges::count(ids_.enrolled, id) == 0) reject_id(node, id, ids_);
    if (marks.same_as.empty() && !marks.score)
      node.reject("'" + id + "' handed nothing in, so give a whole 'score', or name a partner with 'same-as'.");
  }

  const MarksEntry& naming_a_partner(const std::string& id) const {
    return *std::ranges::find_if(entries_.at(id), [](const MarksEntry& each) { return !each.marks.same_as.empty(); });
  }

  const MarkingScheme& scheme_;
  const KnownIds& ids_;
  /// The entries point into these.
  std::deque<YamlNode> roots_;
  std::map<std::string, std::vector<MarksEntry>> entries_;
  ReadMarks read_;
};

}  // namespace

ReadMarks read_marks(const std::vector<InstructorsFile>& files, const MarkingScheme& scheme, const KnownIds& ids) {
  MarksReader reader(scheme, ids);
  for (const InstructorsFile& file : files) reader.read(file);
  return reader.finish();
}

}  // namespace viva
