#pragma once

// This header has moved. It is kept so that programs written against version 0.1 still build.
#include "core/tetris/files/fumen.h"
