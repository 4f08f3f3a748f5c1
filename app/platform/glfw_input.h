#pragma once

#include "app/platform/frame_loop.h"

struct GLFWwindow;

namespace pathscope {

/// Sends a window's events and dropped files to a loop, or with null to nowhere. Takes the window's user pointer.
void forward_input(GLFWwindow* window, FrameLoop* loop);

}  // namespace pathscope
