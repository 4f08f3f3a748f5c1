#pragma once

#include "app/model/workspace.h"

namespace pathscope {

/// Ties a workspace to the user's preferences and to the folder where unsaved work is kept.
/// Preferences that cannot be read or written are passed over.
void use_user_files(Workspace& workspace);

}  // namespace pathscope
