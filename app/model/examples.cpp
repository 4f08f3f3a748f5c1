#include "app/model/examples.h"

#include "app/model/embedded.h"

namespace pathscope {

std::string_view Example::text() const { return embedded::example(file); }

}  // namespace pathscope
