#include "core/tetris/files/key_report.h"

#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/tetris/files/plan_report.h"
#include "core/tetris/files/well_report.h"
#include "core/tetris/labels.h"
#include "core/tetris/search/key_narration.h"

namespace pathscope {
namespace {

Json square_json(std::optional<Square> square) { return square ? Json{square->x, square->y} : Json(); }

Json keys_json(std::span<const WellKey> keys) {
  Json list = Json::array();
  for (const WellKey key : keys) list.push_back(name_of(key));
  return list;
}

Json number_json(std::optional<std::size_t> index) { return index ? Json(*index + 1) : Json(); }

std::string marked_picture(const WellProblem& problem, const Colours& colours, std::span<const CellMark> marks,
                           std::string_view legend) {
  const std::string picture = well_picture({problem.space.well(), problem.target, colours}, marks);
  return marks.empty() ? picture : fmt::format("{}    {}\n", picture, legend);
}

/// A piece as o, and as @ where it overlaps the target.
std::vector<CellMark> piece_marks(const Placement& cells, const Placement& target) {
  std::vector<CellMark> marks;
  marks.reserve(cells.size());
  for (const Square cell : cells) marks.push_back({cell, std::ranges::count(target, cell) > 0 ? '@' : 'o'});
  return marks;
}

std::string why_picture(const WellProblem& problem, const Colours& colours, const WhyNot& why) {
  if (!why.spins.empty() && problem.space.piece() == Piece::T) return spin_picture(problem, colours);
  std::vector<CellMark> marks;
  if (const std::optional<NearMiss>& miss = why.near_miss) {
    marks = piece_marks(cells_of(problem.space.piece(), miss->from), problem.target);
    if (const std::optional<Square> cell = miss->tries.front().obstacle) marks.push_back({*cell, '!'});
    return marked_picture(problem, colours, marks, tr("* target, o nearest pose, @ both, ! in the way"));
  }
  for (const Square cell : why.cavity) {
    if (std::ranges::count(problem.target, cell) == 0) marks.push_back({cell, '~'});
  }
  return marked_picture(problem, colours, marks, tr("* target, ~ shut in with it"));
}

}  // namespace

Json facts_json(const PlanFacts& facts) {
  return {{"keys", keys_json(facts.keys)}, {"spin", name_of(facts.spin)}, {"lines", facts.lines}};
}

std::string spin_picture(const WellProblem& problem, const Colours& colours) {
  std::vector<CellMark> marks;
  for (const Pose pose : poses_covering(Piece::T, problem.target)) {
    for (const SpinCorner& corner : corners_of(problem.space.well(), pose))
      marks.push_back({corner.square, corner.blocked ? '+' : '-'});
  }
  return marked_picture(problem, colours, marks,
                        tr("* target, + blocked corner, - open corner; walls and floor block too"));
}

Json why_json(const WellProblem& problem, const WhyNot& why) {
  Json json{{"kind", name_of(why.kind)},
            {"sentence", paragraph({cause_of(problem, why), remedies_of(problem, why)})},
            {"nearest", nullptr},
            {"spins", Json::array()},
            {"rules", Json::array()},
            {"without_gravity", why.without_gravity},
            {"remove", square_json(why.removable)}};
  for (const Spin spin : why.spins) json["spins"].push_back(name_of(spin));
  for (const TurnRules rules : why.other_rules) json["rules"].push_back(name_of(rules));
  if (const std::optional<NearMiss>& miss = why.near_miss) {
    const KickTry& last = miss->tries.back();
    json["nearest"] = {{"pose", to_text(miss->from)},
                       {"input", name_of(miss->input)},
                       {"cell", square_json(miss->tries.front().obstacle)},
                       {"instead", last.obstacle ? Json() : Json(to_text(last.pose))}};
  }
  return json;
}

std::string why_text(const WellProblem& problem, const Colours& colours, const WhyNot& why) {
  const std::string remedies = remedies_of(problem, why);
  return fmt::format("{}\n{}\n{}{}", why_picture(problem, colours, why),
                     tr("unreachable: {cause}", {{"cause", cause_of(problem, why)}}), remedies,
                     remedies.empty() ? "" : "\n");
}

Json check_json(const WellProblem& problem, const KeyCheck& check) {
  Json json{{"lands", check.lands}};
  json.update(plan_json(problem.space, problem.from, check.plan));
  json.update(facts_json(check.facts));
  json["best"] = check.best ? keys_json(*check.best) : Json();
  json["first_wrong"] = number_json(check.first_wrong);
  json["lost_at"] = number_json(check.lost_at);
  json["spare"] = check.lands ? Json(check.spare()) : Json();
  json["sentence"] = describe(problem, check);
  return json;
}

std::string check_text(const WellProblem& problem, const Colours& colours, const KeyCheck& check) {
  const std::vector<CellMark> marks =
      check.plan.cells == problem.target ? std::vector<CellMark>() : piece_marks(check.plan.cells, problem.target);
  std::string text =
      fmt::format("{}\n{}\n\n", marked_picture(problem, colours, marks, tr("* target, o where yours locks, @ both")),
                  describe(problem, check));
  text +=
      tr("yours, {count}: {keys}", {{"count", count_text(check.facts.keys)}, {"keys", summarise(check.facts.keys)}}) +
      "\n";
  if (check.best)
    text += tr("best, {count}: {keys}", {{"count", count_text(*check.best)}, {"keys", summarise(*check.best)}}) + "\n";
  return text;
}

Json setup_json(std::span<const WellPage> pages, const SetupRules& rules) {
  Json list = Json::array();
  for (const PagePlan& planned : plan_setup(pages, rules)) {
    const WellPage& page = pages[list.size()];
    Json entry{{"page", list.size() + 1},
               {"piece", planned.piece ? Json(name_of(*planned.piece)) : Json()},
               {"verdict", name_of(planned.verdict)},
               {"comment", page.comment},
               {"plans", Json::array()}};
    if (const std::optional<WellProblem> problem = problem_of(page, rules)) {
      if (planned.plan) entry["plans"].push_back(plan_json(problem->space, problem->from, *planned.plan));
      if (!planned.plan) entry["why"] = why_json(*problem, why_not(*problem));
    }
    list.push_back(std::move(entry));
  }
  return {{"pages", list}};
}

std::string setup_table(std::span<const WellPage> pages, const SetupRules& rules) {
  constexpr std::string_view kRow = "{:>4}  {:5}  {:11}  {:4}  {:>5}  {}";
  std::string text =
      fmt::format(kRow, tr("page"), tr("piece"), tr("verdict"), tr("spin"), tr("lines"), tr("keys")) + '\n';
  std::int64_t pieces = 0;
  std::int64_t placed = 0;
  std::int64_t keys = 0;
  for (std::size_t index = 0; const PagePlan& planned : plan_setup(pages, rules)) {
    const std::optional<WellProblem> problem = planned.plan ? std::nullopt : problem_of(pages[index], rules);
    const std::string last = planned.plan ? summarise(planned.facts.keys)
                             : problem    ? cause_of(*problem, why_not(*problem))
                                          : "";
    std::string row = fmt::format(kRow, ++index, planned.piece ? name_of(*planned.piece) : "-",
                                  label_of(planned.verdict), planned.plan ? short_label(planned.facts.spin) : "",
                                  planned.plan ? std::to_string(planned.facts.lines) : "", last);
    row.erase(row.find_last_not_of(' ') + 1);
    text += row + '\n';
    pieces += static_cast<int>(planned.piece.has_value());
    placed += static_cast<int>(planned.verdict == PageVerdict::Ok);
    keys += planned.verdict == PageVerdict::Ok ? std::ssize(planned.facts.keys) : 0;
  }
  return fmt::format("{}\n{}\n", text,
                     tr_n("{placed} of {count} piece can be placed, with {keys}",
                          "{placed} of {count} pieces can be placed, with {keys}", pieces,
                          {{"placed", placed}, {"keys", tr_n("{count} key", "{count} keys", keys)}}));
}

}  // namespace pathscope
