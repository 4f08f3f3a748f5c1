#include "app/model/background.h"

#include <vector>

namespace pathscope {

#ifdef __EMSCRIPTEN__
void start_in_background(std::function<void()> work) { work(); }
#else
void start_in_background(std::function<void()> work) {
  static std::vector<std::future<void>> started;
  std::erase_if(started, [](const std::future<void>& one) {
    return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  started.push_back(std::async(std::launch::async, std::move(work)));
}
#endif

}  // namespace pathscope
