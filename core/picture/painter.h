#pragma once

#include "core/explain/search_tree.h"
#include "core/explain/traps.h"
#include "core/picture/canvas.h"
#include "core/timeline/space.h"
#include "core/timeline/timeline.h"

namespace pathscope {

/// One frame of a run, or of a race's runs, that is to be drawn.
struct Still {
  struct Lane {
    const Moment* moment = nullptr;
    const Diagnosis* diagnosis = nullptr;  ///< Null unless the painter asks for it.
  };

  std::vector<Lane> lanes;
  Step steps_after = 0;              ///< How many of the steps that follow the search have been made.
  bool hide_next = false;            ///< It must not give away which node comes next.
  bool bare = false;                 ///< Only the space itself is wanted, with nothing beside it.
  float density = 1;                 ///< How many pixels a unit of the figure will have.
  const SearchTree* tree = nullptr;  ///< The first lane's, if the slide shows it.
};

struct LegendEntry {
  std::string label;
  Colour colour = 0;  ///< 0 for a remark with no swatch.
};

/// What a slide says around a figure.
struct SlideText {
  std::string title;
  std::string step;                 ///< Left empty for "step 3 of 40".
  std::string note;                 ///< Goes under the step.
  std::vector<LegendEntry> legend;  ///< What follows Start and Searched.
  std::string sentence;
  std::string settings;
  bool shows_search = true;  ///< If not, the legend leaves out Start and Searched.
};

/// All that a space has to provide for its runs to be exported as slides, figures, animations and documents.
class Painter {
 public:
  Painter() = default;
  Painter(const Painter&) = delete;
  Painter(Painter&&) = delete;
  Painter& operator=(const Painter&) = delete;
  Painter& operator=(Painter&&) = delete;
  virtual ~Painter() = default;

  /// What is searched, or one for each racer.
  virtual std::vector<SharedSpace> spaces() const = 0;
  virtual bool needs_diagnosis() const { return true; }
  /// The length of whatever follows the search, such as the playing of its plan.
  virtual Step steps_after_search() const { return 0; }
  /// The size that suits a bare figure.
  virtual Vec2 natural_size() const = 0;
  /// Draws into an area of the canvas, which must outlive the task.
  virtual Task<SlideText> paint(Canvas* canvas, Area area, Still still) = 0;
};

}  // namespace pathscope
