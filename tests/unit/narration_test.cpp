#include <gmock/gmock.h>

#include <cmath>
#include <sstream>

#include "core/explain/traps.h"
#include "core/formats/trace.h"
#include "core/picture/queues.h"
#include "core/tetris/search/well_run.h"
#include "core/timeline/timeline.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

Moment moment_at(const std::string& map, std::string_view settings, Step step) {
  Timeline timeline(fresh_run(problem_of(map), settings));
  timeline.seek({step});
  timeline.arrive();
  return *timeline.moment();
}

/// Reads sums as a student would, and counts the exact and the rounded.
struct SumReader {
  int exact = 0;
  int rounded = 0;

  void check(double left, double right, bool marked, const std::string& text) {
    EXPECT_EQ(std::abs(left - right) > 1e-7, marked) << text;
    EXPECT_LT(std::abs(left - right), 0.025) << text;
    ++(marked ? rounded : exact);
  }
  /// "f = 1.00 + 2.00 = 3.00", "f = 1.00 + 2 × 1.41 ≈ 3.83"
  void sentence(const std::string& text) {
    const std::size_t at = text.find("its f = ");
    if (at == std::string::npos) return;
    std::istringstream sum(text.substr(at + 8));
    double g = 0;
    double h = 0;
    double factor = 1;
    double f = 0;
    std::string sign;
    sum >> g >> sign >> h >> sign;
    if (sign == "×") sum >> factor >> sign;
    sum >> f;
    check(g + h * factor, f, sign == "≈", text);
  }
  void row(const std::string& g, const std::string& h, const std::string& f) {
    const bool marked = f.starts_with("≈");
    check(std::stod(g) + std::stod(h), std::stod(f.substr(marked ? 3 : 0)), marked, g + " " + h + " " + f);
  }
  /// "g=1.00 h=2.00 f=3.00"
  void trace(const std::string& text) {
    const std::vector<std::string_view> parts = words(text, " ;\n");
    for (std::size_t i = 2; i < parts.size(); ++i) {
      if (!parts[i - 1].starts_with("h=")) continue;
      row(std::string(parts[i - 2].substr(2)), std::string(parts[i - 1].substr(2)),
          std::string(parts[i].substr(parts[i].starts_with("f=") ? 2 : 1)));
    }
  }
  void whole_run(const GridProblem& problem, const std::string& settings) {
    TraceWriter writer(space_of(problem, settings), fresh_run(problem, settings), TraceFormat::Text);
    for (const std::unique_ptr<Run> run = fresh_run(problem, settings); !run->finished();) {
      const auto before = run->clone();
      const std::vector<Event> events = run->step();
      const Narrator& narrator = run->narrator();
      sentence(narrator.sentence(events.front(), *before, *run));
      sentence(narrator.summary(events, *before, *run));
      trace(writer.next());
      for (const Row& queued : run->start_rows(0, run->start_count())) {
        const auto texts = texts_of(queued, narrator.words());
        row(texts[1], texts[2], texts[3]);
      }
    }
  }
};

TEST(Narration, EverySumOnTheCupAddsUpAsPrintedOrIsMarkedAsRounded) {
  SumReader reader;
  reader.whole_run(problem_of("cup.txt"), "astar");
  EXPECT_GT(reader.exact, 1000);
  EXPECT_GT(reader.rounded, 100);
}

TEST(Narration, SoDoesEverySumOnRandomMaps) {
  SumReader reader;
  Random random(14);
  for (int map = 0; map < 12; ++map) {
    const GridProblem problem = random_problem(random, 10, map % 2 == 1);
    for (const char* settings : {"astar", "astar weight=1.5", "astar weight=3 heuristic=euclidean", "dijkstra",
                                 "bidirectional-astar", "idastar budget=40"})
      reader.whole_run(problem, settings);
  }
  EXPECT_GT(reader.exact, 1000);
  EXPECT_GT(reader.rounded, 50);
}

TEST(Narration, ADetourIsMarkedWhereItsRoundedFiguresDoNotAddUp) {
  const Vocabulary words = space_of(problem_of("SG"), "astar")->words();
  EXPECT_EQ(words.excess_figure(2 * kDiagonalCost, kDiagonalCost), "≈1.41");  // 1.41 + 1.41 is not 2.83.
  EXPECT_EQ(words.excess_figure(kStraightCost + kDiagonalCost, kDiagonalCost), "1.41");
}

TEST(Narration, SaysWhyTheNextNodeIsNext) {
  const auto next = [](const char* map, const char* settings, Step step) {
    return moment_at(map, settings, step).forecast;
  };
  EXPECT_EQ(next("S.G", "astar", 1), "Next is (1,0), the only one in Start.");
  EXPECT_EQ(next(".S.G", "astar", 1), "Next is (2,0): its f = 1.00 + 1.00 = 2.00 is the lowest in Start.");
  EXPECT_EQ(next(".S..G", "bfs", 2), "Next is (0,0): it has waited longest in Start.");
  EXPECT_EQ(
      next(".S.G", "dfs", 1),
      "Next is (0,0): it is the newest in Start. (2,0) joined in the same step, so the order of neighbours decides.");
  EXPECT_THAT(next("S...G", "bidirectional-astar", 1), HasSubstr("Next is (4,0): its f = 0.00 + 4.00 = 4.00"));
}

TEST(Narration, NamesTheRuleThatBrokeATie) {
  // With four moves every cell of this map has f = 4.
  const auto next = [](const std::string& settings, Step step) {
    return moment_at("S../.../..G", settings + " moves=4", step).forecast;
  };
  EXPECT_THAT(next("astar", 1), EndsWith("It ties with (0,1). g is equal too, so the oldest wins."));
  EXPECT_THAT(next("astar", 2), EndsWith("It ties with 2 others. The larger g wins, then the oldest."));
  EXPECT_THAT(next("astar", 3), AllOf(HasSubstr("Next is (2,1)"), EndsWith("The larger g wins.")));
  EXPECT_THAT(next("astar ties=smaller-g", 2), AllOf(HasSubstr("Next is (0,1)"), EndsWith("The smaller g wins.")));
  EXPECT_THAT(next("astar ties=newest", 1), EndsWith("It ties with (1,0). The newest wins."));
  EXPECT_THAT(next("dijkstra", 1), EndsWith("It ties with (0,1). The oldest wins."));
}

TEST(Narration, DefinesTheLettersFirstAndFitsTwoLines) {
  const auto characters = [](const std::string& text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80; });
  };
  std::vector<std::string> all{"astar weight=2.5", "astar ties=least-rise", "astar-drive sense=2",
                               "dstar-lite sense=2"};
  for (const Algorithm& algorithm : grid_algorithms()) all.emplace_back(algorithm.name);
  for (const std::string& settings : all) {
    const auto run = fresh_run(problem_of("cup.txt"), settings);
    const std::string opening = run->narrator().opening(*run);
    EXPECT_THAT(opening, AllOf(HasSubstr("g"), HasSubstr(" the cost from "))) << settings;
    if (run->narrator().words().keyed) {
      EXPECT_THAT(opening, HasSubstr("rhs"));
    } else if (run->start_count() > 0 && run->start_rows(0, 1).front().f) {
      EXPECT_THAT(opening, AllOf(HasSubstr("estimate"), HasSubstr("f "))) << settings;
    }
    EXPECT_LE(characters(opening), 215) << opening;
    while (!run->finished() && run->steps() < 300) {
      const auto before = run->clone();
      const std::vector<Event> events = run->step();
      const std::string summary = run->narrator().summary(events, *before, *run);
      ASSERT_LE(characters(summary), 215) << summary;
    }
  }
}

TEST(Narration, HidesTheNextNodeAndItsReasonInAnyLanguage) {
  use_translation([](const Message& message) { return lower_case(message.english); });
  const Moment moment = moment_at("S../.../..G", "astar moves=4", 1);
  use_translation({});
  EXPECT_THAT(moment.sentence, HasSubstr("next is (1,0)"));
  EXPECT_THAT(without_forecast(moment.sentence + " More.", moment),
              AllOf(HasSubstr("expanded (0,0)"), EndsWith(". More."), Not(HasSubstr("(1,0)")), Not(HasSubstr("ties"))));
  EXPECT_EQ(without_forecast("A caption.", moment), "A caption.");
}

TEST(Narration, TheSentenceOnShowAndThePseudocodeFollowTheBooksWords) {
  for (const Position position : {Position{}, Position{1}, Position{1, 1}}) {
    Timeline timeline(fresh_run(problem_of("S..G"), "astar"));
    timeline.seek(position);
    timeline.arrive();
    use_queue_names(QueueNames::FrontierExplored);
    timeline.arrive();
    const std::vector<CodeLine> code = timeline.fresh().narrator().code();
    use_queue_names(QueueNames::StartSearched);
    EXPECT_EQ(timeline.moment()->position, position);
    EXPECT_THAT(timeline.moment()->sentence, AllOf(HasSubstr("Frontier"), Not(HasSubstr("Start"))));
    EXPECT_EQ(code.front().text, "while Frontier is not empty");
    EXPECT_EQ(code.back().text, "add X to Explored");
  }
}

TEST(Narration, UcsIsDijkstraInBothSpaces) {
  EXPECT_EQ(must(find_algorithm("UCS"))->name, "dijkstra");
  EXPECT_EQ(must(parse_name<WellAlgorithm>("ucs")), WellAlgorithm::Dijkstra);
  EXPECT_EQ(general_named("ucs"), General::Dijkstra);
  for (const char* example : {"cup.txt", "case-1.well"}) {
    const CliResult ucs = run_cli({"solve", example_path(example), "--algo", "ucs", "--json"});
    EXPECT_EQ(ucs.status, 0) << ucs.err;
    EXPECT_EQ(ucs.out, run_cli({"solve", example_path(example), "--algo", "dijkstra", "--json"}).out);
  }
}

TEST(Narration, EveryChoiceOfASettingHasItsLabel) {
  for (const Setting& setting : grid_settings()) {
    if (setting.name != "moves") {
      EXPECT_EQ(setting.labels.size(), setting.choices.size()) << setting.name;
    }
    if (setting.name == "turn") {
      EXPECT_EQ(setting.label_of("ccw"), "counter-clockwise");
    }
  }
}

}  // namespace
}  // namespace pathscope::test
