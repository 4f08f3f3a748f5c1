#include "app/cli/subcommand.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/model/files.h"
#include "app/model/scene/link.h"
#include "core/base/catalogue.h"
#include "core/formats/text_file.h"

namespace pathscope::cli {

std::optional<std::string> first_besides(std::span<const std::string_view> allowed, const Subcommand& command,
                                         const Arguments& arguments) {
  for (const Option& option : command.options) {
    if (arguments.has(option.name) && std::ranges::count(allowed, option.name) == 0) return option.name;
  }
  return std::nullopt;
}

std::string one_of(std::span<const std::string_view> choices) { return fmt::to_string(fmt::join(choices, "|")); }

Result<void> first_error(std::initializer_list<Result<void>> results) {
  for (const Result<void>& result : results) {
    if (!result) return result;
  }
  return {};
}

Option json_option() { return {"--json", "", tr("Print one JSON object instead")}; }

Result<std::string> read_input(const std::string& name, const Streams& streams) {
  if (const auto found = streams.read_already.find(name); found != streams.read_already.end()) return found->second;
  if (name == "-") return read_stream(*streams.in);
  return read_source(name).map([](Source source) { return std::move(source.bytes); });
}

std::string in_file(std::string_view name, std::string_view error) {
  return fmt::format("{}: {}",
                     name == "-"             ? tr("standard input")
                     : looks_like_link(name) ? tr("the link")
                                             : std::string(name),
                     error);
}

}  // namespace pathscope::cli
