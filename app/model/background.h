#pragma once

#include <chrono>
#include <functional>
#include <future>

#include "core/search/task.h"

namespace pathscope {

/// Starts work on a thread of its own, which the program waits for before it ends. A page has no threads, so there the
/// work is done before this returns.
void start_in_background(std::function<void()> work);

/// For long work that cannot be cut into slices. `work` must own all that it uses: if the task is dropped, it goes on.
template <class Work>
Task<std::invoke_result_t<Work>> in_background(Work work) {
  const auto packaged = std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
  auto result = packaged->get_future();
  start_in_background([packaged] { (*packaged)(); });
  while (result.wait_for(std::chrono::milliseconds(1)) != std::future_status::ready) co_yield 0;
  co_return result.get();
}

}  // namespace pathscope
