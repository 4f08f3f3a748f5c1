#include "core/grid/teach/worksheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/formats/text_file.h"
#include "core/grid/figure/grid_picture.h"
#include "core/grid/files/solution.h"
#include "core/grid/files/text_map.h"
#include "core/grid/teach/rules_text.h"
#include "core/picture/svg.h"
#include "core/teach/prediction.h"
#include "core/timeline/narrator.h"

namespace pathscope {
namespace {

constexpr std::string_view kStyle = R"(
@page { margin: 14mm; }
body { font: 10.5pt/1.35 Inter, system-ui, sans-serif; color: #1f2733; max-width: 185mm; margin: auto; }
section { break-after: page; padding-top: 3mm; }
section:last-child { break-after: auto; }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm; }
header span { white-space: nowrap; }
h1 { font-size: 14pt; margin: 0 0 2mm; overflow-wrap: anywhere; }
.task { display: flex; gap: 6mm; align-items: flex-start; }
.task svg { flex: none; width: 66mm; height: auto; }
ul, pre { margin: 0 0 2mm; }
ul { padding-left: 5mm; }
pre, .figures { font: 8.5pt/1.35 "JetBrains Mono", monospace; }
table { width: 100%; border-collapse: collapse; margin: 2mm 0; }
th, td { border: 0.5pt solid #8792a2; padding: 0.8mm 1.5mm; text-align: left; vertical-align: top; }
tr { break-inside: avoid; }
.blank td { height: var(--row); }
.figures span { display: inline-block; margin-right: 2.5mm; }
footer { font-size: 8pt; color: #5b6778; }
)";

std::string page(std::string_view title, std::string_view body) {
  return fmt::format(
      "<!doctype html>\n<html lang=\"en\">\n<meta "
      "charset=\"utf-8\">\n<title>{}</title>\n<style>{}</style>\n<body>\n{}</body>\n</html>\n",
      escape_markup(title), kStyle, body);
}

std::string problem_name(std::size_t index) { return fmt::format("problem-{:02}", index + 1); }

/// The map together with its settings, so that marking needs no flags.
std::string scene_of(const GridProblem& problem, const GridSettings& settings) {
  const std::string map = write_text_map(problem);
  return Json{{"pathscope", 1}, {"grid", {{"map", words(map, "\n")}, {"settings", to_json(settings)}}}}.dump(1) + '\n';
}

std::string rules_html(const GridSettings& settings, const GridProblem& problem, const Run& fresh) {
  std::string html = "<div><ul>";
  for (const std::string& rule : rules_in_words(settings, problem))
    html += fmt::format("<li>{}</li>", escape_markup(rule));
  html += "</ul><pre>";
  for (const CodeLine& line : fresh.narrator().code())
    html += fmt::format("{:{}}{}\n", "", 2 * line.indent, escape_markup(line.text));
  return html + "</pre></div>";
}

std::string table_head(const Run& fresh) {
  const bool scored = fresh.start_count() > 0 && fresh.start_rows(0, 1).front().f;
  return fmt::format(
      R"(<tr><th style="width:6%">Step<th style="width:9%">X<th>Start afterwards, next first, each with {}<th style="width:27%">Searched</tr>)",
      scored ? "g, h and f" : "g");
}

std::string key_rows(Run& run, std::string& order) {
  const Vocabulary& naming = run.narrator().words();
  std::string html;
  while (!run.finished()) {
    const NodeId x = visited_in(run.step());
    const std::string place = x != NodeId::None ? naming.place(x) : "";
    order += place + " ";
    html += fmt::format("<tr class=\"figures\"><td>{}<td>{}<td>", run.steps(), place);
    for (const Row& row : run.start_rows(0, run.start_count())) {
      const std::string score =
          row.h && row.f ? fmt::format(", {}, <b>{}</b>", naming.figure(*row.h), naming.figure(*row.f)) : "";
      html += fmt::format("<span>{} {}{}</span>", naming.place(row.node), naming.figure(row.g), score);
    }
    html += "<td>";
    std::vector<Row> searched = run.searched_rows(0, run.searched_count());
    std::ranges::reverse(searched);
    for (const Row& row : searched) html += naming.place(row.node) + " ";
    html += "</tr>\n";
  }
  return html;
}

std::string section(const WorksheetOrder& order, std::size_t index, std::string_view corner, std::string_view body) {
  return fmt::format(
      "<section>\n<header><h1>{}: problem {}</h1><span>{}</span></header>\n{}<footer>{}, seed {}: "
      "{}</footer>\n</section>\n",
      escape_markup(order.title), index + 1, corner, body, problem_name(index), order.seed,
      escape_markup(to_flags(order.settings)));
}

}  // namespace

std::vector<NamedFile> worksheet_files(const WorksheetOrder& order, std::span<const SharedProblem> problems) {
  std::vector<NamedFile> files;
  const Coordinates coordinates = order.settings.coordinates;
  std::string sheets;
  std::string keys;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    const GridProblem& problem = *problems[i];
    const std::unique_ptr<Run> run = make_run(problems[i], order.settings).value();
    const std::string rules = rules_html(order.settings, problem, *run);
    const std::string head = table_head(*run);

    // Spare rows, and the same number on every page, so that the table does not give the length away.
    const int rows = order.steps + 2;
    std::string blank;
    for (int row = 1; row <= rows; ++row) blank += fmt::format("<tr class=\"blank\"><td>{}<td><td><td></tr>\n", row);
    sheets +=
        section(order, i, "Name: ______________________",
                fmt::format("<div class=\"task\">{}{}</div>\n<table style=\"--row:{}mm\">{}{}</table>\n<p>Hand in the "
                            "X column as one list, each cell written ({}). Cost of the path: ________</p>\n",
                            to_svg(bare_map_picture(problem, nullptr, coordinates)).finish(), rules,
                            std::max(6, 100 / rows), head, blank, fmt::join(Notation{coordinates}.axes(), ",")));

    std::string expansions;
    const std::string filled = key_rows(*run, expansions);
    const std::string result = run->outcome() == Outcome::Found
                                   ? fmt::format("The path costs {}.", run->narrator().words().figure(run->cost()))
                                   : fmt::format("The run ends as {}.", name_of(run->outcome()));
    keys += section(
        order, i, "Answer key",
        fmt::format(
            "<div class=\"task\">{}<div><p class=\"figures order\">{}</p><p>{}</p></div></div>\n<table>{}{}</table>\n",
            to_svg(bare_map_picture(problem, run.get(), coordinates)).finish(), trim(expansions), result, head,
            filled));
    files.push_back({problem_name(i) + ".pathscope", scene_of(problem, order.settings)});
    files.push_back({problem_name(i) + ".txt", write_text_map(problem)});
  }
  files.push_back({"worksheet.html", page(order.title, sheets)});
  files.push_back({"key.html", page(order.title + ": answer key", keys)});
  return files;
}

}  // namespace pathscope
