#pragma once

// The one place that says which OpenGL is used.
#include <glad/gl.h>

namespace pathscope {

inline constexpr const char* kGlslVersion = "#version 330 core";

}  // namespace pathscope
