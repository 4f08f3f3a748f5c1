#include "app/platform/composition.h"
#include "tests/window/driver.h"
#include "tests/window/x_server.h"

namespace pathscope::test {
namespace {

/// Keys by their X names, as someone with that layout would press them.
struct Keyboard {
  std::string layout;
  std::string larger_brush;
  std::string second_tab;
  std::string larger_text;
};

class Keyboards : public WindowTest, public testing::WithParamInterface<Keyboard> {
 protected:
  void SetUp() override {
    x_server::use_layout(GetParam().layout);
    WindowTest::SetUp();
  }
  void TearDown() override {
    WindowTest::TearDown();
    x_server::use_layout("us");
  }
};

TEST_P(Keyboards, DigitsAndSignsAreShortcuts) {
  press(GetParam().larger_brush);
  const GridProblem before = grid().problem();
  click(at({2, 2}));
  int painted = 0;
  for (int y = 0; y < 5; ++y) {
    for (int x = 0; x < 5; ++x) painted += static_cast<int>(grid().problem().grid.at({x, y}) != before.grid.at({x, y}));
  }
  EXPECT_GT(painted, 1);
  press("ctrl+z");
  EXPECT_EQ(grid().problem(), before);

  press("Tab");
  press(GetParam().second_tab);
  EXPECT_EQ(well_view().tab(), ui::WellTab{1});

  press(GetParam().larger_text);
  press(GetParam().larger_text);
  press("ctrl+minus");
  EXPECT_EQ(workspace().preferences().text_percent, 110);
  press("ctrl+0");
  EXPECT_EQ(workspace().preferences().text_percent, 100);
}

INSTANTIATE_TEST_SUITE_P(, Keyboards,
                         testing::Values(Keyboard{"us", "bracketright", "2", "ctrl+equal"},
                                         Keyboard{"de", "ISO_Level3_Shift+9", "2", "ctrl+plus"},
                                         Keyboard{"fr", "ISO_Level3_Shift+parenright", "shift+2", "ctrl+equal"},
                                         Keyboard{"fr", "ISO_Level3_Shift+parenright", "eacute", "ctrl+equal"}),
                         [](const auto& each) { return each.param.layout + "_" + std::to_string(each.index); });

TEST(Composition, KeepsAnInputMethodsKeysFromTheField) {
  using enum ui::Key;
  Composition composition;
  const auto taken = [&](std::initializer_list<ui::Key> keys) {
    std::string marks;
    for (const ui::Key key : keys) marks += composition.takes(key) ? 'x' : '.';
    return marks;
  };
  const ui::Key n = ui::key_of('n');
  EXPECT_EQ(taken({Backspace, n, n, Left, Backspace, Backspace, Backspace}), "...xxx.");
  EXPECT_EQ(taken({n, n, Escape, Escape}), "..x.");
  EXPECT_EQ(taken({n}), ".");
  composition.end();
  EXPECT_EQ(taken({Enter}), ".") << "the letter was typed";
}

}  // namespace
}  // namespace pathscope::test
