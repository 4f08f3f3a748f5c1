// Holds this program to what each release did. A release's folder has the answers that `record` took from it, a step to
// a line, and files that its window wrote.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/model/recovery_folder.h"
#include "app/model/scene/link.h"
#include "app/model/scene/scene_file.h"
#include "app/model/workspace.h"
#include "core/formats/file.h"
#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

/// As a recorded value, anything. At the end of a recorded list, it lets other items stand among those recorded.
bool is_free(const json& value) { return value == "…"; }

/// The first place where `now` has changed or dropped something recorded; empty if it has only added fields.
std::string difference(const json& recorded, const json& now, const std::string& place = "");

std::string list_difference(const json& recorded, const json& now, const std::string& place) {
  const bool may_grow = !recorded.empty() && is_free(recorded.back());
  if (!may_grow && now.size() != recorded.size())
    return fmt::format("{} had {} items, and has {}", place, recorded.size(), now.size());
  for (std::size_t i = 0; i < recorded.size(); ++i) {
    const auto same = [&](const json& item) { return difference(recorded[i], item).empty(); };
    if (may_grow && std::ranges::none_of(now, same)) return fmt::format("{} has lost {}", place, recorded[i].dump());
    std::string found = may_grow ? "" : difference(recorded[i], now[i], fmt::format("{}[{}]", place, i));
    if (!found.empty()) return found;
  }
  return "";
}

std::string difference(const json& recorded, const json& now, const std::string& place) {
  if (recorded.is_array() && now.is_array()) return list_difference(recorded, now, place);
  if (recorded.is_object() && now.is_object()) {
    for (const auto& field : recorded.items()) {
      const std::string inner = place + '.' + field.key();
      std::string found =
          now.contains(field.key()) ? difference(field.value(), now[field.key()], inner) : inner + " is gone";
      if (!found.empty()) return found;
    }
    return "";
  }
  const bool close =
      recorded.is_number_float() && now.is_number() && std::abs(recorded.get<double>() - now.get<double>()) < 1e-8;
  return is_free(recorded) || close || recorded == now
             ? ""
             : fmt::format("{} was {}, and is {}", place, recorded.dump(), now.dump());
}

/// A row is an object with its columns' numbers for keys, so that columns may be added, but only at the right.
json by_column(const json& rows) {
  json table = json::array();
  for (const json& row : rows) {
    json& cells = table.emplace_back();
    for (const json& cell : row) cells[std::to_string(cells.size())] = cell;
  }
  return table;
}

json csv_rows(std::string_view text) {
  std::vector<std::vector<std::string>> rows{{""}};
  bool quoted = false;
  for (const char c : text) {
    if (c == '"') {
      quoted = !quoted;
    } else if (c == ',' && !quoted) {
      rows.back().emplace_back();
    } else if (c == '\n' && !quoted) {
      rows.push_back({""});
    } else if (c != '\r') {
      rows.back().back() += c;
    }
  }
  rows.pop_back();
  return rows;
}

std::string bytes_of(const json& stored) {
  if (stored.is_string()) return stored;
  const std::string hex = stored["hex"];
  std::string bytes;
  for (std::size_t i = 0; i < hex.size(); i += 2) bytes += static_cast<char>(std::stoi(hex.substr(i, 2), nullptr, 16));
  return bytes;
}

json scene_in(std::string_view link) { return json::parse(must(read_link(link))); }

/// The paths under tests/release, from there, that have this ending.
std::vector<std::string> recorded(std::string_view ending) {
  const fs::path root = PATHSCOPE_SOURCE "/tests/release";
  std::vector<std::string> paths;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
    if (entry.path().string().ends_with(ending)) paths.push_back(entry.path().lexically_relative(root).string());
  }
  std::ranges::sort(paths);
  return paths;
}

class Recorded : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    unsetenv("PATHSCOPE_PAGE");
    fs::current_path(folder_.path());
  }
  void TearDown() override { fs::current_path(home_); }

  static std::string contents() { return must(read_file(PATHSCOPE_SOURCE "/tests/release/" + GetParam())); }

  const fs::path home_ = fs::current_path();
  const TempFolder folder_;
};

class Commands : public Recorded {
 protected:
  void take(const json& step) {
    if (step.contains("write")) {
      fs::create_directories((folder_.path() / step["write"].get<std::string>()).parent_path());
      folder_.write(step["write"].get<std::string>(), bytes_of(step["bytes"]));
      return;
    }
    SCOPED_TRACE(step["run"].dump() + (step.contains("in") ? " on " + step["in"].dump() : ""));
    auto arguments = step["run"].get<std::vector<std::string>>();
    for (std::string& word : arguments) {
      if (links_.contains(word)) word = links_[word];
    }
    const CliResult result = run_cli(arguments, step.value("in", ""));
    ASSERT_EQ(result.status, step.value("status", 0)) << result.err;
    const std::string output = step.contains("file") ? must(read_file(step["file"].get<std::string>())) : result.out;
    if (step.contains("link")) return take_link(step["name"], step["link"], output);
    if (step.contains("text")) {
      EXPECT_EQ(output, step["text"].get<std::string>());
    } else if (step.contains("begins")) {
      EXPECT_TRUE(output.starts_with(bytes_of(step["begins"])));
    } else if (step.contains("json")) {
      EXPECT_EQ(difference(step["json"], json::parse(output)), "");
    } else if (step.contains("csv")) {
      EXPECT_EQ(difference(by_column(step["csv"]), by_column(csv_rows(output))), "");
    }
  }

 private:
  /// Later steps use the released link, and not today's.
  void take_link(const std::string& name, const std::string& released, const std::string& todays) {
    EXPECT_EQ(split(todays, '#').front(), split(released, '#').front());
    EXPECT_EQ(difference(scene_in(released), scene_in(todays)), "");
    links_[name] = trim(released);
    folder_.write(name + ".pathscope", must(read_link(released)));
    const std::string saved = write_scene(must(read_link(released).and_then(read_scene)));
    EXPECT_EQ(difference(scene_in(released), json::parse(saved)), "");
  }

  std::map<std::string, std::string> links_;
};

TEST_P(Commands, AnswerAsTheyDid) {
  const std::string lines = contents();
  ASSERT_FALSE(lines.empty());
  for (const std::string_view line : words(lines, "\n")) take(json::parse(line));
}

using SavedPreferences = Recorded;
TEST_P(SavedPreferences, AreKept) {
  ASSERT_NE(read_preferences(contents()), Preferences());
  EXPECT_EQ(difference(json::parse(contents()), json::parse(write_preferences(read_preferences(contents())))), "");
}

using Autosaves = Recorded;
TEST_P(Autosaves, AreOfferedAndComeBackWhole) {
  const fs::path place = fs::path(GetParam()).parent_path().filename() / fs::path(GetParam()).filename();
  fs::create_directory(place.parent_path());
  folder_.write(place.string(), contents());
  Workspace workspace;
  workspace.recover_with(recovery_folder(folder_.path()));
  EXPECT_EQ(must(workspace.question()).kind, Question::Kind::Recovery);
  workspace.apply(command::Answer{Choice::Keep});
  while (workspace.work()) {
  }
  EXPECT_EQ(difference(json::parse(contents()), json::parse(write_scene(workspace.scene()))), "");
}

std::string test_name(const testing::TestParamInfo<std::string>& info) {
  std::string name = fs::path(info.param).replace_extension().string();
  std::ranges::replace_if(name, [](char c) { return std::isalnum(static_cast<unsigned char>(c)) == 0; }, '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Released, Commands, testing::ValuesIn(recorded(".jsonl")), test_name);
INSTANTIATE_TEST_SUITE_P(Released, SavedPreferences, testing::ValuesIn(recorded("/preferences.json")), test_name);
INSTANTIATE_TEST_SUITE_P(Released, Autosaves, testing::ValuesIn(recorded("/unsaved.pathscope")), test_name);

TEST(Comparison, AllowsAdditionsAndNothingElse) {
  const json old = json::parse(R"({"cost": 1.5, "path": [[0, 1]], "sentence": "…", "files": ["a", "b", "…"]})");
  const json now =
      json::parse(R"({"cost": 1.5, "path": [[0, 1]], "sentence": "Hi", "files": ["a", "c", "b"], "new": 1})");
  EXPECT_EQ(difference(old, now), "");
  for (const char* change : {R"({"cost": 1.501})", R"({"cost": "1.5"})", R"({"path": [[1, 0]]})",
                             R"({"path": [[0, 1], [0, 2]]})", R"({"sentence": null})", R"({"files": ["a", "c"]})"}) {
    json changed = now;
    changed.merge_patch(json::parse(change));
    EXPECT_NE(difference(old, changed), "") << change;
  }
}

}  // namespace
}  // namespace pathscope::test
