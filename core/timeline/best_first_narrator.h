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
};

class BestFirstNarrator : public Narrator {
 public:
  BestFirstNarrator(const Vocabulary& words, Ranking ranking, SearchRules rules);

  std::string opening(const Run& run) const override;
  std::string sentence(const Event& event, const Run& before, const Run& after) const override;
  std::string summary(std::span<const Event> events, const Run& before, const Run& after) const override;

 private:
  /// Why the first row of Start is first.
  std::string reason(const Run& before) const;
  std::string tie(std::span<const Row> rows) const;
  std::string left_alone(const Event& event) const;

  Ranking ranking_;
  SearchRules rules_;
};

}  // namespace pathscope
