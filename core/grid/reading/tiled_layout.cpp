// The .tmx files of the Tiled map editor. One layer is read, and its tiles are the walls.

#include <algorithm>
#include <charconv>
#include <pugixml.hpp>

#include "core/base/base64.h"
#include "core/base/catalogue.h"
#include "core/base/zlib.h"
#include "core/grid/reading/layouts.h"

namespace pathscope {
namespace {

using TileId = std::uint32_t;

/// Each tag costs the parser far more memory than its bytes.
constexpr std::ptrdiff_t kMostXmlTags = 2'000'000;
constexpr std::size_t kMostLayers = 256;
/// The <map> tag is within this.
constexpr std::size_t kHeadBytes = 4096;
/// Past this many kinds of tile, they are all the one symbol "tile".
constexpr std::size_t kMostTileKinds = 24;

class LayerCollector : public pugi::xml_tree_walker {
 public:
  bool for_each(pugi::xml_node& node) override {
    if (std::string_view(node.name()) == "layer") layers.push_back(node);
    return layers.size() <= kMostLayers;
  }
  std::vector<pugi::xml_node> layers;
};

Result<std::vector<TileId>> decode_base64_tiles(std::string_view text, std::string_view compression,
                                                std::size_t count) {
  std::optional<std::string> bytes = from_base64(text);
  if (bytes && compression == "zlib") bytes = zlib_unpack(*bytes, 4 * count);
  if (bytes && compression == "gzip") bytes = gzip_unpack(*bytes, 4 * count);
  if (!compression.empty() && compression != "zlib" && compression != "gzip")
    return refuse("its compression is {text}; in Tiled, set the map's tile layer format to CSV or zlib",
                  {{"text", excerpt(compression)}});
  if (!bytes) return refuse("its data is damaged");
  std::vector<TileId> tiles(bytes->size() / 4);
  for (std::size_t i = 0; i < 4 * tiles.size(); ++i)
    tiles[i / 4] |= TileId{static_cast<unsigned char>((*bytes)[i])} << (8 * (i % 4));
  return tiles;
}

/// `holder` is the layer's <data>, or one of its chunks.
Result<std::vector<TileId>> read_tiles(pugi::xml_node data, pugi::xml_node holder, std::size_t count) {
  const std::string_view encoding = data.attribute("encoding").value();
  std::string_view text = holder.child_value();
  Result<std::vector<TileId>> tiles;
  if (encoding == "base64") {
    tiles = decode_base64_tiles(text, data.attribute("compression").value(), count);
  } else if (encoding == "csv") {
    for (std::size_t at = 0;
         tiles->size() <= count && (at = text.find_first_not_of(", \t\r\n")) != std::string_view::npos;) {
      const auto [end, error] = std::from_chars(text.data() + at, text.data() + text.size(), tiles->emplace_back());
      if (error != std::errc{})
        return refuse("{text} is not a tile's number", {{"text", excerpt(text.substr(at, 12))}});
      text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    }
  } else if (encoding.empty()) {
    for (const pugi::xml_node tile : holder.children("tile")) tiles->push_back(tile.attribute("gid").as_uint());
  } else {
    return refuse("its encoding {text} is not known", {{"text", excerpt(encoding)}});
  }
  if (tiles && tiles->size() != count)
    return tiles->size() < count ? refuse("it has fewer tiles than its size says")
                                 : refuse("it has more tiles than its size says");
  return tiles;
}

/// A rectangle of tiles.
struct TileArea {
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t width = 0;
  std::int64_t height = 0;

  static TileArea of(pugi::xml_node node) {
    return {node.attribute("x").as_int(), node.attribute("y").as_int(), node.attribute("width").as_int(),
            node.attribute("height").as_int()};
  }
  TileArea joined(const TileArea& other) const {
    const std::int64_t left = std::min(x, other.x);
    const std::int64_t top = std::min(y, other.y);
    return {left, top, std::max(x + width, other.x + other.width) - left,
            std::max(y + height, other.y + other.height) - top};
  }
  Result<void> check() const {
    if (width < 1 || height < 1) return refuse("it has no width and height");
    return check_map_size(static_cast<std::size_t>(std::min<std::int64_t>(width, INT32_MAX)),
                          static_cast<std::size_t>(std::min<std::int64_t>(height, INT32_MAX)));
  }
};

/// An infinite map is kept in chunks, and reaches as far as those of any layer do.
TileArea extent_of(pugi::xml_node map, std::span<const pugi::xml_node> layers) {
  std::optional<TileArea> extent;
  for (const pugi::xml_node layer : layers) {
    for (const pugi::xml_node chunk : layer.child("data").children("chunk"))
      extent = extent ? extent->joined(TileArea::of(chunk)) : TileArea::of(chunk);
  }
  return extent.value_or(TileArea{0, 0, TileArea::of(map).width, TileArea::of(map).height});
}

Result<std::vector<TileId>> read_layer(pugi::xml_node layer, const TileArea& extent, bool infinite) {
  const pugi::xml_node data = layer.child("data");
  const auto area = static_cast<std::size_t>(extent.width * extent.height);
  if (!infinite) return read_tiles(data, data, area);
  std::vector<TileId> tiles(area);
  std::size_t covered = 0;
  for (const pugi::xml_node chunk : data.children("chunk")) {
    const TileArea part = TileArea::of(chunk);
    if (const Result<void> fits = part.check(); !fits) return error_of(fits);
    const auto count = static_cast<std::size_t>(part.width * part.height);
    covered += count;
    if (covered > area) return refuse("its chunks overlap");
    const Result<std::vector<TileId>> read = read_tiles(data, chunk, count);
    if (!read) return read;
    for (std::int64_t y = 0; y < part.height; ++y) {
      std::copy_n(read->data() + y * part.width, part.width,
                  tiles.data() + (part.y - extent.y + y) * extent.width + part.x - extent.x);
    }
  }
  return tiles;
}

/// Sets the table's layer to the one that is wanted, or else the first named like walls, and returns its position.
Result<std::size_t> choose_layer(SymbolTable& table, const std::optional<std::string>& wanted) {
  const std::vector<std::string>& layers = table.layers;
  const auto named_like_walls = [](const std::string& layer) {
    return std::ranges::any_of(names("wall", "colli", "obstacle", "block", "solid"), [&](std::string_view word) {
      return lower_case(layer).find(word) != std::string::npos;
    });
  };
  auto chosen = wanted ? std::ranges::find(layers, *wanted) : std::ranges::find_if(layers, named_like_walls);
  if (wanted && chosen == layers.end()) chosen = std::ranges::find(layers, lower_case(*wanted), lower_case);
  if (wanted && chosen == layers.end())
    return refuse("it has no layer {layer}; {layers}",
                  {{"layer", excerpt(*wanted)}, {"layers", list_of_layers(table)}});
  if (chosen == layers.end()) {
    table.layer_is_known = layers.size() == 1;
    if (table.layer_is_known) table.remarks.guesses.emplace_back(tr("every tile of its one layer is a wall"));
    --chosen;
  } else if (!wanted && layers.size() > 1) {
    (std::ranges::count_if(layers, named_like_walls) > 1 ? table.remarks.guesses : table.remarks.notes)
        .push_back(tr("the walls are the layer {layer}", {{"layer", excerpt(*chosen)}}));
  }
  table.layer = *chosen;
  return static_cast<std::size_t>(chosen - layers.begin());
}

void add_tiles(TableBuilder& builder, std::vector<TileId>& tiles, std::size_t width) {
  constexpr TileId kWithoutFlips = 0x0FFFFFFF;
  std::vector<TileId> kinds{0};
  for (TileId& tile : tiles) {
    tile &= kWithoutFlips;
    if (kinds.size() <= kMostTileKinds && std::ranges::count(kinds, tile) == 0) kinds.push_back(tile);
  }
  const bool one_kind = kinds.size() > kMostTileKinds;
  if (one_kind) kinds.resize(2);
  for (const TileId kind : kinds) {
    const std::uint8_t index = builder.index_of(kind == 0 ? "" : one_kind ? "tile" : std::to_string(kind));
    builder.table().symbols[index].meaning = kind == 0 ? Meaning::Free : Meaning::Wall;
  }
  for (std::size_t i = 0; i < tiles.size(); ++i) {
    if (i % width == 0) builder.begin_row(width);
    builder.add(
        static_cast<std::uint8_t>(one_kind ? tiles[i] != 0 : std::ranges::find(kinds, tiles[i]) - kinds.begin()));
  }
}

}  // namespace

bool is_tiled_map(std::string_view bytes) {
  const std::string_view head = trim(without_mark(bytes).substr(0, kHeadBytes));
  return head.starts_with("<?xml") || (head.starts_with('<') && head.find("<map") != std::string_view::npos);
}

std::size_t likely_tiles(std::string_view bytes) {
  // The parser keeps what it has read before the cut.
  pugi::xml_document head;
  head.load_buffer(bytes.data(), std::min(bytes.size(), kHeadBytes), pugi::parse_default, pugi::encoding_utf8);
  const TileArea area = TileArea::of(head.child("map"));
  // An infinite map has no true size, but a packed chunk of 256 tiles takes 64 bytes at least.
  return std::max(4 * bytes.size(), area.check() ? static_cast<std::size_t>(area.width * area.height) : 0);
}

Result<SymbolTable> cut_tiled_map(std::string_view bytes, const CutOptions& options) {
  if (std::ranges::count(bytes, '<') + std::ranges::count(bytes, '=') > kMostXmlTags)
    return refuse("it has more tags and attributes than the limit of {limit}; in Tiled, save its layers as CSV",
                  {{"limit", kMostXmlTags}});
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed =
          document.load_buffer(bytes.data(), bytes.size(), pugi::parse_default, pugi::encoding_utf8);
      !parsed) {
    const std::string_view before = bytes.substr(0, static_cast<std::size_t>(parsed.offset));
    return refuse("line {line}: the XML is damaged: {cause}",
                  {{"line", std::ranges::count(before, '\n') + 1}, {"cause", lower_case(parsed.description())}});
  }
  pugi::xml_node map = document.child("map");
  if (!map) return refuse("this XML is not a Tiled map, which is a <map> with layers");
  if (const std::string_view shape = map.attribute("orientation").value(); shape == "hexagonal" || shape == "staggered")
    return refuse("this Tiled map is {shape}; only square cells can be read", {{"shape", shape}});
  LayerCollector found;
  if (!map.traverse(found)) return refuse("it has more layers than the limit of {limit}", {{"limit", kMostLayers}});
  if (found.layers.empty()) return refuse("this Tiled map has no layer of tiles");

  TableBuilder builder(Layout::Tiled);
  SymbolTable& table = builder.table();
  for (const pugi::xml_node layer : found.layers) {
    // Tiled lets layers share a name, which would leave all but the first out of reach.
    const std::string name = valid_utf8(layer.attribute("name").value());
    const bool taken = name.empty() || std::ranges::count(table.layers, name) > 0;
    table.layers.push_back(taken ? fmt::format("{}#{}", name, table.layers.size() + 1) : name);
  }
  const Result<std::size_t> chosen = choose_layer(table, options.layer);
  if (!chosen) return error_of(chosen);
  const TileArea extent = extent_of(map, found.layers);
  if (const Result<void> fits = extent.check(); !fits) return error_of(fits);
  Result<std::vector<TileId>> tiles = read_layer(found.layers[*chosen], extent, map.attribute("infinite").as_bool());
  if (!tiles) return refuse("layer {text}: {cause}", {{"text", excerpt(table.layer)}, {"cause", tiles.error()}});
  add_tiles(builder, *tiles, static_cast<std::size_t>(extent.width));
  return builder.finish();
}

}  // namespace pathscope
