#include <iostream>

#include "app/cli/cli.h"

int main(int argc, char** argv) {
  using namespace pathscope;
  const cli::Streams streams{&std::cin, &std::cout, &std::cerr};
  const auto asked = cli::run({argv + 1, argv + argc}, streams);
  if (const auto* exit = std::get_if<cli::Exit>(&asked)) return static_cast<int>(*exit);
  cli::print_two_walkers(streams);
}
