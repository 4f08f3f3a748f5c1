#include "app/cli/cli.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "app/cli/grid_commands.h"
#include "app/cli/output_guard.h"
#include "app/cli/queue_names.h"
#include "app/cli/scene_input.h"
#include "app/cli/teach_commands.h"
#include "app/cli/well_commands.h"
#include "core/base/catalogue.h"

namespace pathscope::cli {
namespace {

bool is_positional(const Option& option) { return !option.name.starts_with('-'); }

/// CLI11's own words, which its subcommands inherit.
void word_help(CLI::App& app) {
  // The keys are CLI11's, and are not translated.
  app.get_formatter()->label("Usage", tr("Usage"));
  app.get_formatter()->label("Positionals", tr("Positionals"));

  app.option_defaults()->group(tr("Options"));
  app.group(tr("Subcommands"));
  app.set_help_flag("-h,--help", tr("Print this help message and exit"));
  app.set_version_flag("--version", "pathscope " PATHSCOPE_VERSION, tr("Display program version information and exit"));
}

/// CLI11 words its errors in English. These are the usual ones.
std::string cause_of(const CLI::ParseError& error, const CLI::App& app) {
  const std::string_view said = error.what();
  // The ends of its sentences, which are not translated.
  constexpr std::string_view kRequired = " is required";
  constexpr std::string_view kMissing = " missing";

  if (said.ends_with(kRequired))
    return tr("{name} is required", {{"name", said.substr(0, said.size() - kRequired.size())}});
  if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
    return tr("not expected: {arguments}", {{"arguments", join(app.remaining(true), " ")}});
  if (dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr && said.ends_with(kMissing))
    return tr("{name} needs a value", {{"name", said.substr(0, said.find(':'))}});
  return std::string(said);
}

void declare(CLI::App& app, const Subcommand& command) {
  CLI::App* sub = app.add_subcommand(command.name, command.help);
  sub->get_help_ptr()->group(tr("Options"));
  sub->footer(fmt::format("{}\n  {} {} {}", tr("Example:"), app.get_name(), command.name, command.example));
  for (const Option& option : command.options) {
    if (is_positional(option) && !option.value.empty()) {
      sub->add_option(option.name)->description(option.help)->expected(0, -1)->allow_extra_args();
    } else if (is_positional(option)) {
      sub->add_option(option.name)->description(option.help)->required();
    } else if (option.value.empty()) {
      sub->add_flag(option.name)->description(option.help);
    } else {
      sub->add_option(option.name)
          ->description(option.help)
          ->option_text(option.value)
          ->required(option.required)
          ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
  }
}

Arguments given_to(const CLI::App& sub, const Subcommand& command) {
  Arguments arguments;
  for (const Option& option : command.options) {
    const CLI::Option* parsed = sub.get_option(std::string(split(option.name, ',').front()));
    if (parsed->count() > 0) arguments.add(std::string(split(option.name, ',').back()), parsed->results());
  }
  return arguments;
}

Option language_option() {
  std::vector<std::string> tags(languages().size());
  std::ranges::transform(languages(), tags.begin(), &Language::tag);
  return {"--lang", join(tags, "|"),
          tr("The language of what people read. By default the system's, but English in a pipe")};
}

/// The help is in it, so it is read before any other argument. Null if it is not given.
Result<const Language*> language_asked_for(const std::vector<std::string>& arguments) {
  constexpr std::string_view kJoined = "--lang=";
  Result<const Language*> asked = nullptr;
  for (std::size_t i = 0; i < arguments.size() && arguments[i] != "--"; ++i) {
    if (arguments[i] == "--lang" && i + 1 < arguments.size()) asked = find_language(arguments[i + 1]);
    if (arguments[i].starts_with(kJoined)) asked = find_language(arguments[i].substr(kJoined.size()));
  }
  return asked;
}

std::vector<Subcommand> subcommands() {
  std::vector<Subcommand> commands;
  for (const auto& group : {grid_commands(), well_commands(), teach_commands()})
    commands.insert(commands.end(), group.begin(), group.end());
  for (Subcommand& command : commands) {
    const auto takes = [&](std::string_view name) {
      return std::ranges::count(command.options, name, &Option::name) > 0;
    };
    if (takes("MAP") || takes("WELL")) command.options.push_back(stop_option());
    command.options.push_back(language_option());
  }
  return commands;
}

Result<Exit> carry_out(const Subcommand& command, Arguments arguments, Streams streams) {
  if (const Result<void> safe = check_output_is_no_input(command, arguments, streams); !safe) return error_of(safe);
  // Programs read the JSON. Only a worksheet has pages for people besides.
  std::optional<InEnglish> for_programs;
  if (arguments.has("--json") && command.name != "worksheet") for_programs.emplace();
  std::string remark;
  streams.remark = &remark;
  Result<Exit> exit =
      unpack_scene(arguments, streams).and_then([&] { return run_with_queue_names(command, arguments, streams); });
  if (exit && !remark.empty()) *streams.err << "pathscope: " << remark << '\n';
  return exit;
}

std::variant<Exit, OpenWindow> run_as_worded(std::vector<std::string> arguments, const Streams& streams) {
  std::vector<Subcommand> commands = subcommands();
  // Declaring every subcommand's flags takes longer than most of them take to run.
  const auto is_other = [&](const Subcommand& command) {
    return arguments.empty() || command.name != arguments.front();
  };
  if (!std::ranges::all_of(commands, is_other)) std::erase_if(commands, is_other);

  CLI::App app(tr("Pathscope shows how search works, on an obstacle grid, in a Tetris well and on graphs.") + "\n" +
                   tr("With no subcommand it opens the window."),
               "pathscope");
  word_help(app);
  app.footer(tr("Exit status: 0 when the command answered (unreachable and looped are answers), 1 when a check found a "
                "mismatch,\n2 for bad usage or input.") +
             "\n" + tr("'pathscope SUBCOMMAND --help' lists a subcommand's flags."));
  app.require_subcommand(0, 1);
  const CLI::Option* file = app.add_option("FILE")->description(
      tr("A map, a well, a fumen, a graph, a scene, a link or lesson:NAME to open in the window"));
  const Option language = language_option();
  app.add_option(language.name)->description(language.help)->option_text(language.value);
  for (const Subcommand& command : commands) declare(app, command);

  try {
    std::ranges::reverse(arguments);
    app.parse(arguments);
  } catch (const CLI::Success& asked) {
    app.exit(asked, *streams.out, *streams.err);
    return Exit::Answered;
  } catch (const CLI::ParseError& error) {
    if (file->count() > 0 && app.get_subcommands().empty()) {
      return report_error(tr("{text} is not a subcommand, and the window opens one file; see pathscope --help",
                             {{"text", excerpt(file->results().front())}}),
                          streams);
    }
    return report_error(tr("{cause}; see --help", {{"cause", cause_of(error, app)}}), streams);
  }

  for (const Subcommand& command : commands) {
    if (!app.got_subcommand(command.name)) continue;
    if (file->count() > 0)
      return report_error(tr("{text} was not expected before {command}",
                             {{"text", excerpt(file->results().front())}, {"command", command.name}}),
                          streams);
    const Result<Exit> exit = carry_out(command, given_to(*app.get_subcommand(command.name), command), streams);
    if (exit && !streams.out->flush()) return report_error(tr("cannot write to standard output"), streams);
    return exit ? *exit : report_error(exit.error(), streams);
  }
  return OpenWindow{file->count() > 0 ? std::optional(file->results().front()) : std::nullopt};
}

}  // namespace

Exit report_error(std::string message, const Streams& streams) {
  std::ranges::replace(message, '\n', ' ');
  *streams.err << "pathscope: " << message << '\n';
  return Exit::BadInput;
}

std::variant<Exit, OpenWindow> run(std::vector<std::string> arguments, const Streams& streams) {
  const Result<const Language*> asked = language_asked_for(arguments);
  if (!asked) return report_error(fmt::format("--lang: {}", asked.error()), streams);
  const Language& before = language_in_use();
  use_language(*asked != nullptr ? **asked : streams.to_terminal ? system_language() : before);
  std::variant<Exit, OpenWindow> result = run_as_worded(std::move(arguments), streams);
  use_language(before);
  if (auto* window = std::get_if<OpenWindow>(&result)) window->language = *asked;
  return result;
}

}  // namespace pathscope::cli
