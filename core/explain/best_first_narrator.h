#pragma once

#include "core/search/frontier.h"
#include "core/search/rules.h"
#include "core/timeline/narrator.h"

namespace pathscope {

/// How a best-first search picks from Start.
struct Ranking {
  enum class By : std::uint8_t { Oldest, Newest, Score };

  By by = By::Score;
  Score score = Score::GPlusH;
  Ties ties = Ties::LargerG;
  double weight = 1;  ///< What the domain has multiplied h by, for the words to say so.
};

/// "the lowest g + h"
std::string best_of(Ranking ranking);
/// What a step did to Start: "2 added, 1 updated".
std::string changes(std::span<const Event> events);
std::vector<CodeLine> best_first_code(const Vocabulary& words, Ranking ranking, SearchRules rules);

class BestFirstNarrator : public Narrator {
 public:
  BestFirstNarrator(const Vocabulary& words, Ranking ranking, SearchRules rules);

  Ranking ranking() const { return ranking_; }

  std::string opening(const Run& run) const override;
  std::string sentence(const Event& event, const Run& before, const Run& after) const override;
  std::string summary(std::span<const Event> events, const Run& before, const Run& after) const override;

 protected:
  /// For a variant of the loop, with pseudocode of its own.
  BestFirstNarrator(const Vocabulary& words, Ranking ranking, SearchRules rules, std::vector<CodeLine> code);

  /// Why the first row of Start is first.
  virtual std::string reason(const Run& before) const;
  /// "f = 2.00 + 1.41 = 3.41"
  std::string score(const Row& row) const;

 private:
  std::string tie(std::span<const Row> rows) const;
  std::string left_alone(const Event& event) const;

  Ranking ranking_;
  SearchRules rules_;
};

}  // namespace pathscope
