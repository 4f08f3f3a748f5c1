#pragma once

#include "app/model/recovery.h"

namespace pathscope {

/// Keeps each window's copy in a folder of its own inside `root`, which is made when first needed. A window holds a
/// lock on its folder, and the system drops the lock however the window ends: that is what marks a leftover.
std::unique_ptr<RecoveryStore> recovery_folder(std::filesystem::path root);

}  // namespace pathscope
