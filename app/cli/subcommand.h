#pragma once

#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/names.h"

namespace pathscope::cli {

struct Streams {
  std::istream* in;
  std::ostream* out;
  std::ostream* err;
  /// What read_input gives for these names, since standard input can be read only once.
  std::map<std::string, Result<std::string>> read_already;
  /// What was guessed in reading a file. It is told only if the subcommand answers, so that an error stays one line.
  std::string* remark = nullptr;
  bool to_terminal = false;  ///< `out` is read by a person.
};

enum class Exit : std::uint8_t { Answered, Mismatch, BadInput };

/// "MAP" is a required positional argument, "--json" with no `value` a switch, and any other a flag with a value.
/// A positional one whose `value` is "..." may be given any number of times.
struct Option {
  std::string name;
  std::string value;
  std::string help;
  bool required = false;
};

/// What was given for each option, by its name.
class Arguments {
 public:
  void add(const std::string& name, std::vector<std::string> values) { given_[name] = std::move(values); }

  void remove(const std::string& name) { given_.erase(name); }
  bool has(std::string_view name) const { return given_.contains(name); }
  std::vector<std::string> all(std::string_view name) const {
    return has(name) ? given_.find(name)->second : std::vector<std::string>();
  }
  /// The last value given; empty if none was.
  std::string text(std::string_view name) const { return has(name) ? given_.find(name)->second.back() : ""; }

  /// Parses an option, if it was given, into `value`. An error names the option.
  template <class T, class Parse>
  Result<void> read(std::string_view name, T& value, Parse parse) const {
    if (!has(name)) return {};
    const auto parsed = parse(text(name));
    if (!parsed) return fail("{}: {}", name, parsed.error());
    value = *parsed;
    return {};
  }

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> given_;
};

struct Subcommand {
  std::string name;
  std::string help;
  std::string example;
  std::vector<Option> options;
  /// An error becomes one line on standard error, and exit status 2.
  Result<Exit> (*run)(const Arguments&, const Streams&);
};

/// "a|b|c", for an option's value.
std::string one_of(std::span<const std::string_view> choices);
/// The first failure among steps that have all been taken.
Result<void> first_error(std::initializer_list<Result<void>> results);
Option json_option();
/// The first of a subcommand's options that was given and is not among those allowed.
std::optional<std::string> first_besides(std::span<const std::string_view> allowed, const Subcommand& command,
                                         const Arguments& arguments);

/// Reads a file, or standard input for "-".
Result<std::string> read_input(const std::string& name, const Streams& streams);
/// An error with the name of the file it is about.
std::string in_file(std::string_view name, std::string_view error);

}  // namespace pathscope::cli
