#include "core/formats/map_file.h"

#include "core/formats/moving_ai.h"
#include "core/formats/text_map.h"

namespace pathscope {

Result<Map> read_map(std::string_view bytes) {
  if (is_scenario(bytes)) return fail("this is a .scen file of problems, not a map; check it with scen");
  return is_moving_ai_map(bytes) ? read_moving_ai_map(bytes) : read_text_map(bytes);
}

}  // namespace pathscope
