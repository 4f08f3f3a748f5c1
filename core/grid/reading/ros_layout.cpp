// The occupancy maps of ROS: a YAML file that names a picture and gives its thresholds.

#include <yaml.h>

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/grid/reading/image.h"
#include "core/grid/reading/layouts.h"

namespace pathscope {
namespace {

constexpr std::size_t kMostYamlBytes = 16 * 1024;

using YamlValues = std::map<std::string, std::string, std::less<>>;

/// The keys at the top that have a single value.
Result<YamlValues> read_yaml_values(std::string_view text) {
  yaml_parser_t parser;
  if (yaml_parser_initialize(&parser) == 0) throw std::bad_alloc();
  const std::unique_ptr<yaml_parser_t, decltype(&yaml_parser_delete)> parser_owner(&parser, yaml_parser_delete);
  yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(text.data()), text.size());
  yaml_document_t document;
  if (yaml_parser_load(&parser, &document) == 0) {
    return refuse("line {line}, column {column}: this is not YAML: {cause}",
                  {{"line", parser.problem_mark.line + 1},
                   {"column", parser.problem_mark.column + 1},
                   {"cause", parser.problem != nullptr ? parser.problem : tr("it cannot be read")}});
  }
  const std::unique_ptr<yaml_document_t, decltype(&yaml_document_delete)> owner(&document, yaml_document_delete);
  const auto scalar = [&](int index) -> std::optional<std::string> {
    const yaml_node_t* node = yaml_document_get_node(&document, index);
    if (node == nullptr || node->type != YAML_SCALAR_NODE) return std::nullopt;
    return std::string(reinterpret_cast<const char*>(node->data.scalar.value), node->data.scalar.length);
  };
  YamlValues values;
  const yaml_node_t* root = yaml_document_get_root_node(&document);
  if (root == nullptr || root->type != YAML_MAPPING_NODE) return values;
  for (const yaml_node_pair_t& pair : std::span(root->data.mapping.pairs.start, root->data.mapping.pairs.top)) {
    if (scalar(pair.key) && scalar(pair.value)) values[lower_case(*scalar(pair.key))] = *scalar(pair.value);
  }
  return values;
}

/// How sure a pixel is that its cell is occupied, from 0 to 1, decides what the cell is.
struct Thresholds {
  double occupied = 0;
  double free = 0;
  bool negate = false;
  /// A pixel's value is the percentage itself.
  bool raw = false;

  std::string_view symbol_for(int grey) const {
    if (raw && grey > 100) return "unknown";
    const double sureness = raw ? grey / 100.0 : (negate ? grey : 255 - grey) / 255.0;
    return sureness > occupied ? "occupied" : sureness < free ? "free" : "unknown";
  }
};

Result<Thresholds> read_thresholds(YamlValues& values) {
  Thresholds thresholds;
  for (const auto& [key, value] :
       {std::pair("occupied_thresh", &thresholds.occupied), {"free_thresh", &thresholds.free}}) {
    if (!values.contains(key)) return refuse("a ROS map needs its {key}", {{"key", key}});
    const Result<double> number = parse_number(values[key], 0, 1);
    if (!number) return fail("{}: {}", key, number.error());
    *value = *number;
  }
  const Result<std::size_t> negate =
      parse_choice(values.try_emplace("negate", "0").first->second, names("0", "1", "false", "true"));
  if (!negate) return fail("{}: {}", "negate", negate.error());
  const Result<std::size_t> mode =
      parse_choice(values.try_emplace("mode", "trinary").first->second, names("raw", "trinary", "scale"));
  if (!mode) return fail("{}: {}", "mode", mode.error());
  thresholds.negate = *negate % 2 == 1;
  thresholds.raw = *mode == 0;
  return thresholds;
}

}  // namespace

bool is_ros_map(std::string_view bytes) {
  const std::string head = lower_case(bytes.substr(0, kMostYamlBytes));
  const auto has_key = [&](std::string_view key) {
    return head.find(fmt::format("{}:", key)) != std::string::npos ||
           head.find(fmt::format("{}\":", key)) != std::string::npos;
  };
  return has_key("image") && (has_key("resolution") || has_key("_thresh"));
}

std::string picture_of_ros_map(std::string_view bytes) {
  return read_yaml_values(bytes.substr(0, kMostYamlBytes)).value_or(YamlValues())["image"];
}

Result<SymbolTable> cut_ros_map(std::string_view bytes, const CutOptions& options) {
  if (bytes.size() > kMostYamlBytes) return refuse("a ROS map's YAML is larger than the limit of 16 KiB");
  Result<YamlValues> values = read_yaml_values(bytes);
  if (!values) return error_of(values);
  const std::string name = (*values)["image"];
  if (name.empty()) return refuse("a ROS map needs its image");
  const Result<Thresholds> thresholds = read_thresholds(*values);
  if (!thresholds) return error_of(thresholds);
  if (!options.read_beside)
    return refuse("this ROS map's cells are in its picture, {text}; open or drop the two files together",
                  {{"text", excerpt(name)}});
  const Result<Image> image = options.read_beside(name).and_then(Image::read);
  if (!image) return refuse("its picture {text}: {cause}", {{"text", excerpt(name)}, {"cause", image.error()}});
  const int cell = options.cell.value_or(1);
  const Result<Cell> size = size_in_cells(*image, cell);
  if (!size) return error_of(size);

  TableBuilder builder(Layout::Ros);
  std::array<std::uint8_t, 256> by_grey{};
  for (std::size_t grey = 0; grey < by_grey.size(); ++grey)
    by_grey[grey] = builder.index_of(thresholds->symbol_for(static_cast<int>(grey)));
  for (Symbol& symbol : builder.table().symbols) symbol.meaning = symbol.name == "free" ? Meaning::Free : Meaning::Wall;
  for (int y = 0; y < size->y; ++y) {
    builder.begin_row(static_cast<std::size_t>(size->x));
    for (int x = 0; x < size->x; ++x) {
      const Image::Rgb rgb = image->at(x * cell + cell / 2, y * cell + cell / 2);
      builder.add(by_grey[static_cast<std::size_t>((rgb[0] + rgb[1] + rgb[2]) / 3)]);
    }
  }
  return builder.finish();
}

}  // namespace pathscope
