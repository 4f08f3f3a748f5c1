#include "core/tetris/files/well_report.h"

#include <nlohmann/json.hpp>

#include "core/base/catalogue.h"
#include "core/tetris/labels.h"

namespace pathscope {
namespace {

/// From the stack's top to the floor.
Json rows_json(const Stack& stack, Lettering lettering = Lettering::Plain) {
  Json rows = Json::array();
  if (stack.well == Well()) return rows;
  const std::string picture = write_well({stack.well, {}, stack.colours}, lettering);
  for (const std::string_view row : words(picture, "\n")) rows.push_back(row);
  return rows;
}

std::string key_of(std::string_view name) {
  std::string key(name);
  std::ranges::replace(key, ' ', '_');
  return key;
}

Json effort_json(const Effort& effort) {
  return {{"pieces", effort.pieces},
          {"searches", effort.searches},
          {"expanded", effort.expanded},
          {"dry_ticks", effort.dry_ticks}};
}

}  // namespace

Json cells_json(const Placement& cells) {
  Json list = Json::array();
  for (const Square cell : cells) list.push_back({cell.x, cell.y});
  return list;
}

std::string cells_text(const Placement& cells) {
  std::vector<std::string> parts;
  for (const Square cell : cells) parts.push_back(fmt::format("{},{}", cell.x, cell.y));
  return join(parts, " ");
}

std::string well_picture(const WellFile& file, std::span<const CellMark> marks) {
  const std::string picture = write_well(file, Lettering::Coloured);
  const std::vector<std::string_view> written = words(picture, "\n");
  std::vector<std::string> from_floor(written.rbegin(), written.rend());
  for (const auto& [square, symbol] : marks) {
    if (!Well::contains(square)) continue;
    const auto row = static_cast<std::size_t>(kBottomRow - square.y);
    from_floor.resize(std::max(from_floor.size(), row + 1), std::string(kWellWidth, '.'));
    from_floor[row][static_cast<std::size_t>(square.x)] = symbol;
  }
  std::string text = "    0123456789\n";
  for (std::size_t row = from_floor.size(); row-- > 0;)
    text += fmt::format("{:3} {}\n", kBottomRow - static_cast<int>(row), from_floor[row]);
  return text;
}

Json page_json(std::span<const WellPage> pages, std::size_t page) {
  const auto& [file, comment] = pages[page];
  const std::optional<Piece> piece = file.target ? piece_shaped_like(*file.target) : std::nullopt;
  return {{"rows", rows_json(file.stack())},
          {"colours", rows_json(file.stack(), Lettering::Coloured)},
          {"piece", piece ? Json(name_of(*piece)) : Json()},
          {"target", file.target ? cells_json(*file.target) : Json()},
          {"comment", comment},
          {"page", page + 1},
          {"pages", pages.size()}};
}

std::string page_text(std::span<const WellPage> pages, std::size_t page) {
  const auto& [file, comment] = pages[page];
  std::string notes;
  if (const std::optional<Piece> piece = file.target ? piece_shaped_like(*file.target) : std::nullopt)
    notes += tr("target: {piece} at {cells}", {{"piece", name_of(*piece)}, {"cells", cells_text(*file.target)}}) + "\n";
  if (!comment.empty()) notes += tr("comment: {comment}", {{"comment", comment}}) + "\n";
  if (pages.size() > 1)
    notes += tr("page {page} of {count}; --page shows another", {{"page", page + 1}, {"count", pages.size()}}) + "\n";
  return well_picture(file) + (notes.empty() ? "" : "\n") + notes;
}

Json ranking_json(std::span<const Candidate> ranking, const Weights& weights) {
  Json list = Json::array();
  for (const Candidate& candidate : ranking) {
    Json entry{{"cells", cells_json(candidate.cells)},
               {"kind", name_of(candidate.approach)},
               {"score", to_points(candidate.merit)}};
    for (std::size_t i = 0; i < kFeatureCount; ++i) {
      const std::string key = key_of(kNames<Feature>[i]);
      entry["features"][key] = candidate.features.value(i);
      entry["contributions"][key] = to_points(contribution(candidate.features, weights, i));
    }
    list.push_back(std::move(entry));
  }
  return {{"ranking", list}};
}

std::string ranking_table(std::span<const Candidate> ranking, const Weights& weights) {
  std::string text = fmt::format("  #  {:19}  {:5}  {:>9}", tr("cells"), tr("kind"), tr("score"));
  for (const std::string_view heading : kFeatureHeadings) text += fmt::format(" {:>8}", tr(heading));
  for (int number = 1; const Candidate& candidate : ranking) {
    text += fmt::format("\n{:3}  {:19}  {:5}  {:9.2f}", number++, cells_text(candidate.cells),
                        label_of(candidate.approach), to_points(candidate.merit));
    for (std::size_t i = 0; i < kFeatureCount; ++i)
      text += fmt::format(" {:8.2f}", to_points(contribution(candidate.features, weights, i)));
  }
  return text + '\n';
}

Json game_json(const Game& game) {
  const Tally& tally = game.tally();
  return {{"pieces", tally.pieces},
          {"lines", tally.lines},
          {"attacks", tally.attacks},
          {"kept", tally.count(Verdict::Kept)},
          {"replanned", tally.count(Verdict::Replanned)},
          {"retargeted", tally.count(Verdict::Retargeted)},
          {"misdrops", tally.misdrops},
          {"topped_out", game.ending() == Ending::ToppedOut},
          {"rows", rows_json(game.stack())},
          {"ticks", tally.ticks},
          {"spoiled", tally.spoiled},
          {"searches", tally.searches},
          {"expanded", tally.expanded}};
}

std::string game_text(const Game& game) {
  const Tally& tally = game.tally();
  std::string text = well_picture({game.stack().well, {}, game.stack().colours});
  const std::array counts{
      tr_n("{count} piece", "{count} pieces", tally.pieces), tr_n("{count} line", "{count} lines", tally.lines),
      tr_n("{count} tick", "{count} ticks", tally.ticks), tr_n("{count} misdrop", "{count} misdrops", tally.misdrops)};
  const std::string totals = join(counts, ", ");
  text += fmt::format("\n{}\n",
                      game.ending() == Ending::ToppedOut ? tr("topped out: {totals}", {{"totals", totals}}) : totals);
  if (game.setup().settings.attack_every > 0) {
    text += tr_n("{count} attack: {kept} kept, {replanned} replanned, {retargeted} retargeted",
                 "{count} attacks: {kept} kept, {replanned} replanned, {retargeted} retargeted", tally.attacks,
                 {{"kept", tally.count(Verdict::Kept)},
                  {"replanned", tally.count(Verdict::Replanned)},
                  {"retargeted", tally.count(Verdict::Retargeted)}}) +
            "\n";
  }
  if (game.setup().settings.gravity_every > 0)
    text += tr_n("gravity spoiled {count} plan", "gravity spoiled {count} plans", tally.spoiled) + "\n";
  return text + tr_n("{count} node expanded", "{count} nodes expanded", tally.expanded) + "\n";
}

Json trade_off_json(std::span<const TradeOffRow> rows) {
  Json list = Json::array();
  for (const TradeOffRow& row : rows)
    list.push_back({{"attack_every", row.attack_every},
                    {"waypoints", effort_json(row.waypoints)},
                    {"search", effort_json(row.search)}});
  return {{"rates", list}};
}

std::string trade_off_table(std::span<const TradeOffRow> rows) {
  std::string text =
      fmt::format("{:15}{:27}{:20}{:>13}\n", "", tr("nodes a piece"), tr("searches a piece"), tr("dry-run ticks"));
  text += fmt::format("{0:>12}   {1:>9}  {2:>6}  {3:>5}   {1:>9}  {2:>6}  {4:>13}\n", tr("attack every"),
                      tr("waypoints"), tr("search"), tr("ratio"), tr("a piece"));
  for (const TradeOffRow& row : rows) {
    const double stored = row.waypoints.per_piece(row.waypoints.expanded);
    const double afresh = row.search.per_piece(row.search.expanded);
    text += fmt::format("{:>12}   {:9.1f}  {:6.1f}  {:5.1f}   {:9.2f}  {:6.2f}  {:13.1f}\n",
                        row.attack_every == 0 ? tr("never") : tr_n("{count} tick", "{count} ticks", row.attack_every),
                        stored, afresh, afresh / stored, row.waypoints.per_piece(row.waypoints.searches),
                        row.search.per_piece(row.search.searches), row.waypoints.per_piece(row.waypoints.dry_ticks));
  }
  return text;
}

}  // namespace pathscope
