#pragma once

#include <malloc.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <functional>

namespace pathscope::bench {

struct ChildCost {
  double seconds = 0;
  double mebibytes = 0;
  bool succeeded = false;
};

/// A process of its own has a peak memory of its own. It starts with what this one holds.
inline ChildCost in_child(const std::function<bool()>& work) {
  malloc_trim(0);
  const pid_t child = fork();
  if (child == 0) _exit(work() ? 0 : 1);
  int status = 1;
  rusage used{};
  wait4(child, &status, 0, &used);
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
  };
  return {seconds(used.ru_utime) + seconds(used.ru_stime), static_cast<double>(used.ru_maxrss) / 1024, status == 0};
}

}  // namespace pathscope::bench
