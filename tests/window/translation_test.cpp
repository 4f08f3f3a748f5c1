// A made-up language shows which text goes round the catalogue: whatever is still in Latin letters.
#include <gmock/gmock.h>

#include <set>

#include "tests/window/screens.h"

namespace pathscope::test {
namespace {

bool is_latin(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Each letter outside a placeholder becomes a Cyrillic one.
std::string in_cyrillic(const Message& message) {
  std::string result;
  bool in_placeholder = false;
  for (const char c : message.count == 1 || message.plural.empty() ? message.english : message.plural) {
    in_placeholder = c == '{' || (in_placeholder && c != '}');
    result += in_placeholder || !is_latin(c) ? std::string(1, c) : c % 2 == 0 ? "г" : "т";
  }
  return result;
}

/// Words of three Latin letters or more. Shorter ones are symbols, such as g, h, S and the names of the pieces.
std::vector<std::string> latin_words(std::string_view text) {
  std::vector<std::string> found{""};
  for (const char c : text) {
    if (is_latin(c)) {
      found.back() += c;
    } else {
      found.emplace_back();
    }
  }
  std::erase_if(found, [](const std::string& word) { return word.size() < 3; });
  return found;
}

using Look = std::function<void()>;

void visit_menus(Offscreen& window, const Look& look) {
  for (const std::string menu : {"File", "Edit", "View", "Examples", "Lessons", "Teach", "Export", "Help"}) {
    window.open_menu(menu);
    look();
    window.press({ui::Key::Escape});
  }
}

void visit_main_screens(Offscreen& window, const Look& look) {
  const auto with_key = [&](ui::KeyPress key, ui::KeyPress back) {
    window.press(key);
    look();
    window.press(back);
  };
  look();
  visit_menus(window, look);
  with_key({ui::Key::F1}, {ui::Key::Escape});
  with_key({ui::key_of('n')}, {ui::Key::Escape});
  for (const std::string pane : {"grid", "well"}) {
    with_key({ui::Key::Right}, {ui::Key::Right});
    with_key({ui::key_of('q')}, {ui::key_of('q')});
    with_key({ui::Key::F5}, {ui::Key::F5});
    with_key({ui::key_of('v')}, {ui::key_of('v')});
    window.press({ui::Key::End});
    look();
    std::vector<std::string> tabs;
    for (const auto& [name, rect] : window.output().landmarks) {
      if (name.starts_with(pane + "/tab/")) tabs.push_back(name);
    }
    for (const std::string& tab : tabs) {
      window.click(tab);
      look();
    }
    window.press({ui::Key::Tab});
  }
}

class Translated : public testing::Test {
 protected:
  void TearDown() override { use_translation({}); }
};

TEST_F(Translated, EveryTextOnTheMainScreensComesFromTheCatalogue) {
  // Names, and the keys beside the items of menus.
  const std::set<std::string> same_everywhere{"Pathscope", "English", "SRS", "Ctrl", "Shift"};
  use_translation(in_cyrillic);
  std::set<std::string> missed;
  std::size_t seen = 0;
  for (const Device& device : {Device{{1920, 1080}}, Device{{390, 844}, true}}) {
    Offscreen window(device);
    visit_main_screens(window, [&] {
      for (const ui::DrawLog::Text& text : window.log().texts) {
        ++seen;
        for (const std::string& word : latin_words(text.text)) {
          if (!same_everywhere.contains(word)) missed.insert(text.place.scope + ": " + text.text);
        }
      }
    });
  }
  EXPECT_GT(seen, 1000U);
  for (const std::string& text : missed) ADD_FAILURE() << "not from the catalogue, in " << text;
}

TEST(LessonEditor, ShowsABuiltInLessonInTheLanguageAndStoresOnlyWhatIsEdited) {
  Offscreen window({{1280, 720}, false, 100, 1, "zh"});
  window.apply(command::OpenFile{"lesson:ties"});
  const Lesson original = window.workspace().lesson();
  const std::string shown = window.workspace().caption();
  window.open_menu("Lessons");
  window.click("menu/Lessons/notes");
  window.click("editor/stop/caption");
  window.press({ui::Key::End});
  window.type("1");
  const Lesson& edited = window.workspace().lesson();
  EXPECT_NE(shown, original.stops.front().caption);
  EXPECT_EQ(edited.stops.front().caption, shown + "1");
  EXPECT_EQ(edited.stops.back().caption, original.stops.back().caption);
  EXPECT_EQ(edited.notes, original.notes);
}

TEST_F(Translated, LandmarksStayTheSame) {
  const auto landmarks = [] {
    std::set<std::string> all;
    Offscreen window({{1920, 1080}});
    visit_main_screens(window, [&] {
      // The rows of a list are numbered, and how many fit depends on the length of the text above them.
      for (const auto& [name, rect] : window.output().landmarks) {
        if (!name.ends_with("-bar")) all.insert(name.substr(0, name.find_last_not_of("0123456789") + 1));
      }
    });
    return all;
  };
  const std::set<std::string> english = landmarks();
  use_translation(in_cyrillic);
  EXPECT_GT(english.size(), 100U);
  EXPECT_THAT(landmarks(), testing::ContainerEq(english));
}

}  // namespace
}  // namespace pathscope::test
