#include <exception>
#include <iostream>

#include "app/cli/cli.h"
#include "app/cli/terminal.h"
#include "core/base/catalogue.h"
#include "core/system/system.h"
#ifndef PATHSCOPE_NO_WINDOW
#include "app/platform/user_files.h"
#include "app/platform/window.h"
#endif

namespace pathscope {
namespace {

#ifdef PATHSCOPE_NO_WINDOW
cli::Exit open_window(const cli::OpenWindow& /*asked*/, const cli::Streams& streams) {
  return cli::report_error(tr("this build has no window; pathscope --help lists the commands"), streams);
}
#else
cli::Exit open_window(const cli::OpenWindow& asked, const cli::Streams& streams) {
  Workspace workspace;
  workspace.offer_languages(system_language(), asked.language);
  use_user_files(workspace);
  if (asked.file) {
    const Reply opened = workspace.open_file(*asked.file);
    if (!opened) return cli::report_error(opened.error(), streams);
    workspace.apply(command::Tell{opened});
  }
  const auto window = Window::open(workspace);
  if (window) {
    os::leave_own_console();
    (*window)->run();
    return cli::Exit::Answered;
  }
  const auto& [no_display, cause] = window.error();
  if (!no_display) return cli::report_error(cause, streams);
  if (asked.language == nullptr && !os::is_terminal(os::Stream::Out)) use_language(languages().front());
  if (asked.file)
    return cli::report_error(
        tr("there is no display to open a window on ({reason}); solve and plan need none", {{"reason", cause}}),
        streams);
  *streams.out << tr("There is no display to open a window on ({reason}).", {{"reason", cause}}) << '\n'
               << tr("Here is its first lesson in the terminal instead; pathscope --help lists the commands.") << '\n';
  cli::print_two_walkers(streams);
  return cli::Exit::Answered;
}
#endif

}  // namespace
}  // namespace pathscope

int main(int argc, char** argv) {
  using namespace pathscope;
  try {
    const std::vector<std::string> arguments = os::begin_program(argc, argv);
    const cli::Streams streams{&std::cin, &std::cout, &std::cerr};
    const auto asked = cli::run(arguments, cli::Terminal().streams());
    const auto* window = std::get_if<cli::OpenWindow>(&asked);
    return static_cast<int>(window != nullptr ? open_window(*window, streams) : std::get<cli::Exit>(asked));
  } catch (const std::bad_alloc&) {
    std::cerr << "pathscope: " << cli::out_of_memory_message() << '\n';
    return static_cast<int>(cli::Exit::BadInput);
  } catch (const std::exception& error) {
    std::cerr << "pathscope: " << error.what() << '\n';
    return static_cast<int>(cli::Exit::BadInput);
  }
}
