#include "base/formats/digest.hpp"
#include "base/formats/json.hpp"
#include "base/system/files.hpp"
#include "base/text/control_codes.hpp"
#include "base/text/encodings.hpp"
#include "base/text/strings.hpp"
#include "marking/prepare/walk.hpp"

namespace viva {
namespace {

constexpr int graph_format = 1;

std::string settings_digest(const Exploration& exploration) {
  const RunSettings& run = exploration.settings.run;
  std::vector<std::string> parts{std::to_string(exploration.budget), std::to_string(exploration.seed),
                                 exploration.refusal ? exploration.refusal->source() : "", digest_of(run.arguments),
                                 digest_of(run.command)};
  for (const auto& group : exploration.candidates)
    parts.insert(parts.end(), {group.asks ? group.asks->source() : "", digest_of(group.inputs)});
  // These count only where they are set, so that graphs from before there were such settings still fit.
  if (run.support && !run.support->empty()) parts.push_back(digest_of_files(*run.support));
  if (const Circumstances& given = run.circumstances; given != Circumstances{}) {
    parts.insert(parts.end(), {std::to_string(given.seed), std::to_string(static_cast<int>(given.clock)),
                               std::to_string(given.start.time_since_epoch().count())});
  }
  return digest_of(parts);
}

/// One row to a line, which keeps the file small and its changes readable.
std::string rows(const std::string& key, const std::vector<Json>& values) {
  std::vector<std::string> lines;
  lines.reserve(values.size());
  for (const Json& value : values) lines.push_back(value.dump());
  return "\"" + key + "\": [\n" + join(lines, ",\n") + "\n]";
}

Graph graph_from_json(const Json& json) {
  Graph graph{.dialogues = json.at("dialogues"), .complete = json.at("complete")};
  for (const Json& row : json.at("states"))
    graph.states.push_back({row.at(0), row.size() > 1 ? std::optional<int>(row.at(1)) : std::nullopt});
  for (const Json& row : json.at("edges")) {
    Graph::Edge& edge = graph.edges.emplace_back(Graph::Edge{.from = row.at(0), .input = row.at(1), .to = row.at(0)});
    if (row.at(2).is_string()) {
      edge.refusal = row.at(2);
    } else {
      edge.to = row.at(2);
    }
    if (std::max(edge.from, edge.to) >= graph.states.size()) throw std::invalid_argument("an edge leads nowhere");
  }
  for (const auto& dialogue : graph.dialogues) {
    std::size_t state = 0;
    for (const std::size_t edge : dialogue) {
      if (graph.edges.at(edge).from != std::exchange(state, graph.edges.at(edge).to))
        throw std::invalid_argument("a dialogue has a gap");
    }
  }
  if (graph.edges.empty() || graph.dialogues.empty()) throw std::invalid_argument("it is empty");
  return graph;
}

}  // namespace

std::string graph_to_json(const Exploration& exploration, const std::string& reference) {
  const Graph& graph = exploration.graph;
  std::vector<Json> states;
  states.reserve(graph.states.size());
  for (const auto& state : graph.states)
    states.push_back(state.exit_status ? Json::array({state.reply, *state.exit_status}) : Json::array({state.reply}));
  std::vector<Json> edges;
  edges.reserve(graph.edges.size());
  for (const auto& edge : graph.edges)
    edges.push_back(Json::array({edge.from, edge.input, edge.refusal ? Json(*edge.refusal) : Json(edge.to)}));
  std::string head = Json{
      {"viva-graph", graph_format},
      {"settings", settings_digest(exploration)},
      {"reference", reference},
      {"complete",
       graph.complete}}.dump();
  head.back() = ',';
  return head + "\n" + rows("states", states) + ",\n" + rows("edges", edges) + ",\n" +
         rows("dialogues", {graph.dialogues.begin(), graph.dialogues.end()}) + "}\n";
}

std::optional<Graph> stored_graph(const Exploration& exploration, const std::string& reference) {
  const fs::path file = exploration.file;
  if (!fs::exists(file)) return std::nullopt;
  const std::string text = decode_saved_text(read_file(file, 64 * megabyte));
  try {
    const Json json = parse_json(text);
    if (json.at("viva-graph") != graph_format) throw std::invalid_argument("it is from a newer Viva");
    if (json.at("settings") != settings_digest(exploration) ||
        (!reference.empty() && json.at("reference") != reference))
      return std::nullopt;
    return graph_from_json(json);
  } catch (const std::exception& error) {
    throw FileError(file, 0,
                    "cannot be read as a walked graph (" + visible_line(error.what()) +
                        "). Delete it, and the reference is walked again.");
  }
}

}  // namespace viva
