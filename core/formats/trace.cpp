#include "core/formats/trace.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/formats/csv.h"
#include "core/formats/run_report.h"

namespace pathscope {
namespace {

/// In the order they were expanded, as a student writes them down.
std::vector<Row> searched_in_order(const Run& run) {
  std::vector<Row> rows = run.searched_rows(0, run.searched_count());
  std::ranges::reverse(rows);
  return rows;
}

/// Programs read the CSV, so there neither the catalogue nor the mark of a rounded sum may change it.
std::string queue_text(const std::vector<Row>& rows, const Vocabulary& words, TraceFormat format) {
  const bool for_people = format == TraceFormat::Text;
  std::vector<std::string> items;
  items.reserve(rows.size());
  for (const Row& row : rows) {
    items.push_back(fmt::format("{} g={}", words.place(row.node), words.figure(row.g)));
    if (row.rhs) items.back() += fmt::format(" rhs={}", words.figure(*row.rhs));
    if (row.rhs && row.f)
      items.back() += fmt::format(" {}=[{}]", for_people ? tr_in("of a node in a priority queue", "key") : "key",
                                  words.key_figure(row));
    if (row.rhs || !row.h || !row.f) continue;
    items.back() += fmt::format(" h={} f{}{}", words.figure(*row.h), for_people && !words.adds_up(row) ? "≈" : "=",
                                words.figure(*row.f));
  }
  if (!items.empty()) return join(items, "; ");
  return for_people ? tr("(empty)") : "(empty)";
}

/// The first event is about the node expanded, or else comes from it.
NodeId expanded_in(const std::vector<Event>& events) {
  return events.front().from != NodeId::None ? events.front().from : events.front().node;
}

std::string header_csv(const Space& space) {
  std::vector<std::string> titles{"step"};
  for (const std::string_view part : space.name_parts()) titles.emplace_back(part);
  titles.insert(titles.end(), {"sentence", "start", "searched", "settings"});
  return csv_row(titles);
}

std::string step_csv(const Space& space, const Run& run, NodeId expanded, const std::string& sentence) {
  const Vocabulary& words = run.narrator().words();
  const std::size_t parts = space.name_parts().size();
  const std::string name = expanded != NodeId::None ? words.name(expanded) : "";
  std::vector<std::string> fields{std::to_string(run.steps())};
  // A name of one part is the user's own text, commas and all.
  if (parts == 1) {
    fields.push_back(csv_text(name));
  } else {
    for (const std::string_view part : split(name, ',')) fields.emplace_back(part);
  }
  fields.resize(1 + parts);
  fields.insert(fields.end(), {csv_text(sentence),
                               csv_text(queue_text(run.start_rows(0, run.start_count()), words, TraceFormat::Csv)),
                               csv_text(queue_text(searched_in_order(run), words, TraceFormat::Csv)),
                               run.steps() == 1 ? csv_text(to_flags(space)) : ""});
  return csv_row(fields);
}

std::string step_text(const Run& run, std::string_view sentence) {
  const Vocabulary& words = run.narrator().words();
  return fmt::format("\n{} {}\n  {:9} {}\n  {:9} {}\n", tr("Step {step}.", {{"step", run.steps()}}), sentence,
                     tr("{Start}:"), queue_text(run.start_rows(0, run.start_count()), words, TraceFormat::Text),
                     tr("{Searched}:"), queue_text(searched_in_order(run), words, TraceFormat::Text));
}

Json step_json(const Space& space, const Run& run, const std::vector<Event>& events, std::string_view sentence) {
  const std::string key(space.naming().node_key);
  const auto node = [&](NodeId id) { return id != NodeId::None ? space.node_json(id) : Json(); };
  const auto length = [&](std::optional<Cost> cost) {
    return cost && *cost < kInfiniteCost ? Json(space.length(*cost)) : Json();
  };
  const auto queue = [&](const std::vector<Row>& rows) {
    Json list = Json::array();
    for (const Row& row : rows) {
      list.push_back({{key, node(row.node)}, {"g", length(row.g)}, {"h", length(row.h)}, {"f", length(row.f)}});
      if (row.rhs) list.back()["rhs"] = length(row.rhs);
    }
    return list;
  };
  Json told = Json::array();
  for (const Event& event : events) told.push_back({{"kind", name_of(event.kind)}, {key, node(event.node)}});
  return {{"step", run.steps()},
          {key, node(expanded_in(events))},
          {"sentence", sentence},
          {"events", told},
          {"start", queue(run.start_rows(0, run.start_count()))},
          {"searched", queue(searched_in_order(run))}};
}

}  // namespace

TraceWriter::TraceWriter(SharedSpace space, std::unique_ptr<Run> fresh, TraceFormat format)
    : space_(std::move(space)), run_(std::move(fresh)), format_(format) {
  if (format == TraceFormat::Posthoc) posthoc_.emplace(space_, *run_);
}

std::string TraceWriter::next() {
  std::optional<InEnglish> for_programs;
  if (format_ == TraceFormat::JsonSteps) for_programs.emplace();
  if (posthoc_) {
    std::string text = run_->steps() == 0 ? posthoc_->opening() : "";
    text += posthoc_->step(*run_);
    return done() ? text + PosthocWriter::closing() : text;
  }

  const std::unique_ptr<const Run> before = run_->clone();
  const std::vector<Event> events = run_->step();
  const std::string sentence = run_->narrator().summary(events, *before, *run_);
  const bool first = before->steps() == 0;

  if (format_ == TraceFormat::Text) {
    const std::string opening =
        first ? fmt::format("{}\n{}", to_flags(*space_), step_text(*before, before->narrator().opening(*before))) : "";
    return opening + step_text(*run_, sentence) +
           (done() ? fmt::format("\n{}\n", tr("Outcome: {outcome}", {{"outcome", label_of(run_->outcome())}})) : "");
  }
  if (format_ == TraceFormat::Csv)
    return (first ? header_csv(*space_) : "") + step_csv(*space_, *run_, expanded_in(events), sentence);
  // One object: the steps, and then the fields of the solution.
  return (first ? "{\"steps\":[\n" : ",\n") + step_json(*space_, *run_, events, sentence).dump() +
         (done() ? "\n]," + run_json(*space_, *run_).dump().substr(1) + "\n" : "");
}

}  // namespace pathscope
