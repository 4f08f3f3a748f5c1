#include "app/model/background.h"

#include <vector>

#include "core/system/system.h"

namespace pathscope {

#ifdef __EMSCRIPTEN__
void start_in_background(std::function<void()> work) { work(); }
#else
void start_in_background(std::function<void()> work) {
  static std::vector<std::future<void>> started;
  std::erase_if(started, [](const std::future<void>& one) {
    return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  started.push_back(std::async(std::launch::async, [task = std::move(work)] {
    os::lower_thread_priority();
    task();
  }));
}
#endif

}  // namespace pathscope
