// The graph pane's opening and saving.

#include "app/model/background.h"
#include "app/model/examples.h"
#include "app/model/graph/graph_model.h"
#include "core/base/catalogue.h"
#include "core/base/text.h"

namespace pathscope {
namespace {

/// The first slice of reading cuts the whole file into lines or tags, which takes several frames.
Task<Result<Deferred>> begun_in_background(Task<Result<Deferred>> slices) {
  const auto reading = std::make_shared<Task<Result<Deferred>>>(std::move(slices));
  Task<bool> first = in_background([reading] { return reading->work(); });
  while (first.work()) co_yield 0;
  while (reading->work()) co_yield reading->progress();
  co_return reading->finish();
}

}  // namespace

GraphDocument graph_example(const Example& example) {
  GraphDocument document{GraphProblem::make(read_graph(example.text()).finish().value().graph).value()};
  const std::vector<std::string_view> flags = words(example.settings);
  for (std::size_t i = 0; i + 1 < flags.size(); i += 2)
    document.racers.front() =
        dynamic_cast<const GraphSpace&>(*document.spaces().front()->with(flags[i], flags[i + 1]).value())
            .graph_settings();
  return document;
}

Result<Deferred> GraphModel::read_example(const Example& example) {
  return [this, &example] { return load(graph_example(example)); };
}

std::optional<Task<Result<Deferred>>> GraphModel::read_slowly(const std::shared_ptr<const Source>& source) {
  constexpr std::size_t kMostBytesAtOnce = std::size_t{1} << 18U;
  if (source->bytes.size() <= kMostBytesAtOnce) return std::nullopt;
  return begun_in_background(read_in_slices(*source));
}

Task<Result<Deferred>> GraphModel::read_in_slices(Source source) {
  Task<Result<GraphReading>> reading = read_graph(source.bytes);
  while (reading.work()) co_yield reading.progress();
  co_yield 1;  // The first slice may be on another thread, and must not use the model.
  Result<GraphReading> read = reading.finish();
  if (!read) co_return error_of(read);
  Graph& graph = read->graph;
  // A few words on a line would make a graph too.
  if (!source.path && !claims(source) && graph.edges.size() < 2) co_return refuse("this is not a graph");

  std::vector<std::string> sentences;
  if (!read->remarks.empty()) sentences.push_back(fmt::format("{}: {}.", source.name, join(read->remarks, "; ")));
  if (graph.start == NodeId::None) {
    graph.start = graph.edges.empty() ? node_at(0) : graph.edges.front().from;
    sentences.push_back(tr("It names no start, so the search begins at {node}.", {{"node", graph[graph.start].name}}));
  }
  if (graph.goals().empty()) sentences.push_back(tr("It names no goal: pick a node, and then Goal."));
  if (read->has_plain_edges) sentences.push_back(tr("Its edges go both ways; More can make them one-way."));
  co_yield 1;
  const Result<SharedGraph> problem = GraphProblem::make(std::move(graph));
  if (!problem) co_return error_of(problem);
  co_yield 1;
  (*problem)->arcs(GraphSettings().order);
  co_yield 1;
  co_return [this, opened = GraphDocument{*problem}, remark = paragraph_of(sentences)] {
    return load(opened).map([&](const std::string& /*nothing*/) { return remark; });
  };
}

Result<PaneFile> GraphModel::to_file(const std::filesystem::path& path) const {
  return graph_output(path).map([this](GraphFormat format) {
    WrittenGraph written = write_graph(graph(), format);
    return PaneFile{std::move(written.bytes), written.loss, [now = state()](PaneState& saved) { saved = now; }};
  });
}

}  // namespace pathscope
