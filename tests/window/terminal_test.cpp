// The program's commands on a terminal: progress, Ctrl+C, and running out of memory.
#include <gmock/gmock.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "tests/support/fixtures.h"

namespace pathscope::test {
namespace {

struct TerminalRun {
  std::string shown;
  int status = 0;
};

/// Runs a shell's command on a terminal of its own, and presses Ctrl+C once that shows the cue.
TerminalRun on_a_terminal(const std::string& command, std::string_view cue = "no cue") {
  int terminal = -1;
  const pid_t child = forkpty(&terminal, nullptr, nullptr, nullptr);
  if (child == 0) {
    std::signal(SIGINT, SIG_DFL);
    execl("/bin/sh", "sh", "-c", command.c_str(), nullptr);  // NOLINT(cppcoreguidelines-pro-type-vararg)
    _exit(127);
  }
  TerminalRun run;
  std::array<char, 4096> bytes{};
  bool pressed = false;
  for (ssize_t count = 0; (count = read(terminal, bytes.data(), bytes.size())) > 0;) {
    run.shown.append(bytes.data(), static_cast<std::size_t>(count));
    if (!pressed && run.shown.find(cue) != std::string::npos) pressed = write(terminal, "\x03", 1) == 1;
  }
  close(terminal);
  waitpid(child, &run.status, 0);
  return run;
}

TEST(Terminal, ALongCommandShowsProgressAndStopsOnCtrlC) {
  const TerminalRun run = on_a_terminal("exec " PATHSCOPE_PROGRAM " perft empty TTTTTTT", "Ctrl+C stops");
  EXPECT_THAT(run.shown, testing::ContainsRegex("% done in [0-9]+ s"));
  EXPECT_THAT(run.shown, testing::EndsWith("pathscope: stopped\r\n"));
  EXPECT_TRUE(WIFSIGNALED(run.status) && WTERMSIG(run.status) == SIGINT);
}

TEST(Terminal, OutputAndErrorsPassThroughAsTheyAre) {
  const auto shown = [](const char* flags) {
    std::string text = on_a_terminal(fmt::format("echo S.G | {} solve - {}", PATHSCOPE_PROGRAM, flags)).shown;
    std::erase(text, '\r');
    return text;
  };
  EXPECT_EQ(shown(""), run_cli({"solve", "-"}, "S.G\n").out);
  EXPECT_EQ(shown("--moves 5"), run_cli({"solve", "-", "--moves", "5"}, "S.G\n").err);
}

TEST(Terminal, RunningOutOfMemoryNamesTheCause) {
#if defined(__SANITIZE_ADDRESS__) || defined(__clang__)
  GTEST_SKIP() << "a sanitizer cannot run under a limit on address space";
#endif
  const TerminalRun run =
      on_a_terminal(fmt::format("ulimit -v 450000; {} solve {} --algo bfs --seen tree --budget 5000000",
                                PATHSCOPE_PROGRAM, example_path("cup.txt")));
  EXPECT_THAT(run.shown, testing::ContainsRegex("out of memory after [0-9]+ steps.*--budget"));
  EXPECT_EQ(WEXITSTATUS(run.status), 2);
}

}  // namespace
}  // namespace pathscope::test
