#include "core/grid/files/trace.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/formats/csv.h"
#include "core/grid/files/posthoc.h"
#include "core/grid/files/solution.h"
#include "core/timeline/narrator.h"

namespace pathscope {
namespace {

/// In the order they were expanded, as a student writes them down.
std::vector<Row> searched_in_order(const Run& run) {
  std::vector<Row> rows = run.searched_rows(0, run.searched_count());
  std::ranges::reverse(rows);
  return rows;
}

std::string queue_text(const std::vector<Row>& rows, const Vocabulary& words) {
  std::vector<std::string> items;
  items.reserve(rows.size());
  for (const Row& row : rows) {
    items.push_back(fmt::format("{} g={}", words.place(row.node), words.figure(row.g)));
    if (row.h && row.f) items.back() += fmt::format(" h={} f={}", words.figure(*row.h), words.figure(*row.f));
  }
  return items.empty() ? "(empty)" : join(items, "; ");
}

/// The first event is about the node expanded, or else comes from it.
Cell expanded_in(const std::vector<Event>& events) {
  return cell_of(events.front().from != NodeId::None ? events.front().from : events.front().node);
}

std::string step_csv(const Run& run, const std::vector<Event>& events, const std::string& sentence,
                     const std::string& settings, Notation notation) {
  const Vocabulary& words = run.narrator().words();
  const auto [first, second] = notation.numbers(expanded_in(events));
  return csv_row({std::to_string(run.steps()), std::to_string(first), std::to_string(second), sentence,
                  queue_text(run.start_rows(0, run.start_count()), words), queue_text(searched_in_order(run), words),
                  csv_text(settings)});
}

std::string step_text(const Run& run, std::string_view sentence) {
  const Vocabulary& words = run.narrator().words();
  return fmt::format("\nStep {}. {}\n  Start:    {}\n  Searched: {}\n", run.steps(), sentence,
                     queue_text(run.start_rows(0, run.start_count()), words),
                     queue_text(searched_in_order(run), words));
}

Json queue_json(const std::vector<Row>& rows) {
  const auto length = [](std::optional<Cost> cost) { return cost ? Json(to_length(*cost)) : Json(); };
  Json list = Json::array();
  for (const Row& row : rows)
    list.push_back(
        {{"cell", to_json(cell_of(row.node))}, {"g", length(row.g)}, {"h", length(row.h)}, {"f", length(row.f)}});
  return list;
}

Json step_json(const Run& run, const std::vector<Event>& events, std::string_view sentence) {
  Json told = Json::array();
  for (const Event& event : events) {
    told.push_back(
        {{"kind", name_of(event.kind)}, {"cell", event.node != NodeId::None ? to_json(cell_of(event.node)) : Json()}});
  }
  return {{"step", run.steps()},
          {"cell", to_json(expanded_in(events))},
          {"sentence", sentence},
          {"events", told},
          {"start", queue_json(run.start_rows(0, run.start_count()))},
          {"searched", queue_json(searched_in_order(run))}};
}

}  // namespace

std::string TraceWriter::next() {
  if (format_ == TraceFormat::Posthoc) {
    std::string text = run_->steps() == 0 ? posthoc::opening(*problem_, settings_) : "";
    text += posthoc::step(run_->step(), *run_);
    return done() ? text + posthoc::closing() : text;
  }

  const std::unique_ptr<const Run> before = run_->clone();
  const std::vector<Event> events = run_->step();
  const std::string sentence = run_->narrator().summary(events, *before, *run_);
  const bool first = before->steps() == 0;

  if (format_ == TraceFormat::Text) {
    const std::string opening =
        first ? fmt::format("{}\n{}", to_flags(settings_), step_text(*before, before->narrator().opening(*before)))
              : "";
    return opening + step_text(*run_, sentence) +
           (done() ? fmt::format("\nOutcome: {}\n", name_of(run_->outcome())) : "");
  }
  if (format_ == TraceFormat::Csv) {
    const Notation notation = settings_.notation(problem_->grid);
    const auto axes = notation.axes();
    const std::string header =
        first
            ? csv_row({"step", std::string(axes[0]), std::string(axes[1]), "sentence", "start", "searched", "settings"})
            : "";
    return header + step_csv(*run_, events, sentence, first ? to_flags(settings_) : "", notation);
  }
  // One object: the steps, and then the fields of the solution.
  return (first ? "{\"steps\":[\n" : ",\n") + step_json(*run_, events, sentence).dump() +
         (done() ? "\n]," + solution_json(*run_, settings_).dump().substr(1) + "\n" : "");
}

}  // namespace pathscope
