#include "core/graph/files/graph_file.h"

#include <algorithm>

#include "core/base/catalogue.h"
#include "core/graph/files/edge_list_shape.h"
#include "core/graph/files/graph_readers.h"

namespace pathscope {
namespace {

/// A line for each edge, and for each node its own and that of its h.
constexpr std::size_t kMostGraphLines = kMostGraphEdges + 2 * kMostVertices;

/// So many bytes are enough to tell what a file is.
constexpr std::size_t kSample = 16'384;

std::string_view first_lines(std::string_view bytes) {
  return bytes.size() <= kSample ? bytes : bytes.substr(0, bytes.find_last_of("\r\n", kSample) + 1);
}

/// Text copied from a page or a chat has no-break spaces, and fences round its code. Every line keeps its number.
std::string as_typed(std::string_view pasted) {
  std::string text(pasted);
  std::size_t kept = 0;
  for (std::size_t at = 0; at < pasted.size(); ++at) {
    const bool fence = pasted[at] == '`' && (at == 0 || pasted[at - 1] == '\n') && pasted.substr(at).starts_with("```");
    const bool space = pasted[at] == '\xC2' && pasted.substr(at).starts_with("\u00A0");
    text[kept++] = fence || space ? ' ' : pasted[at];
    if (fence) at = std::min(pasted.find_first_of("\r\n", at), pasted.size()) - 1;
    if (space) ++at;
  }
  text.resize(kept);
  return text;
}

/// An edge list with plain signs and digits for full-width ones. Letters, brackets other than those of h(A), and
/// whatever is in quotes may be part of a name, and stay as they are.
std::string with_plain_signs(std::string_view list) {
  constexpr std::string_view kSigns = "，；：＝＞－．｜０１２３４５６７８９\u3000";
  std::string text;
  bool quoted = false;
  bool in_h = false;
  for (std::size_t at = 0; at < list.size();) {
    const std::string_view character = character_at(list, at);
    at += character.size();
    quoted = character != "\n" && quoted != (character == "\"");
    if (character == "（") in_h = text.ends_with('h');
    const bool bracket = character == "（" ? in_h : character == "）" && std::exchange(in_h, false);
    const bool sign = character.size() == 3 && kSigns.find(character) != std::string_view::npos;
    const std::string plain = character == "、" ? "," : sign || bracket ? narrowed(character) : std::string(character);
    text += quoted ? character : plain;
  }
  return text;
}

std::optional<GraphFormat> format_by_extension(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  if (extension == ".dot" || extension == ".gv") return GraphFormat::Dot;
  if (extension == ".edges" || extension == ".edgelist") return GraphFormat::EdgeList;
  return extension == ".graphml" ? std::optional(GraphFormat::GraphMl) : std::nullopt;
}

}  // namespace

bool looks_like_graph(std::string_view name, std::string_view bytes) {
  const std::string sample = as_typed(without_mark(bytes).substr(0, kSample));
  if (format_by_extension(name) || graph_xml_format(sample) || begins_as_dot(sample)) return true;
  // A list in another encoding is still a list, and is then refused as one.
  const std::string text = with_plain_signs(valid_utf8(as_typed(without_mark(first_lines(bytes)))));
  Result<std::vector<TextLine>> lines = text_lines(text, kSample);
  if (!lines) return false;
  keep_berkeley_graph(*lines);
  return looks_like_edge_list(*lines);
}

bool is_numbered_edge_list(std::string_view bytes) {
  const Result<GraphReading> read = read_graph(first_lines(bytes)).finish();
  const auto is_numbered = [](const Vertex& vertex) { return is_any_number(vertex.name); };
  return read && !read->graph.edges.empty() && std::ranges::all_of(read->graph.vertices, is_numbered);
}

Task<Result<GraphReading>> read_graph(std::string_view bytes, GraphReadOptions options) {
  Task<Result<GraphReading>> reading;
  std::string_view text = without_mark(bytes);
  const bool pasted = text.find("```") != std::string_view::npos || text.find("\u00A0") != std::string_view::npos;
  const std::string tidied = pasted ? as_typed(text) : "";
  if (pasted) text = tidied;
  const bool wide = std::min(text.find('\xE3'), text.find('\xEF')) != std::string_view::npos &&
                    !graph_xml_format(text) && !begins_as_dot(text);
  const std::string plain = wide ? with_plain_signs(text) : "";
  if (wide) text = plain;
  if (graph_xml_format(text)) {
    reading = read_graph_xml(text);
  } else {
    Result<std::vector<TextLine>> lines = text_lines(text, kMostGraphLines);
    if (!lines) co_return error_of(lines);
    if (lines->empty()) co_return refuse("the graph has no nodes");
    if (trim(text).starts_with('<')) co_return refuse("this XML is neither GraphML nor an AIspace search graph");
    co_yield 0;
    reading = begins_as_dot(text) ? read_dot(text) : read_edge_list(std::move(*lines), options);
  }
  while (reading.work()) co_yield reading.progress();
  co_return reading.finish();
}

Result<GraphFormat> graph_output(const std::filesystem::path& path) {
  const std::optional<GraphFormat> format = format_by_extension(path);
  if (format && format != GraphFormat::GraphMl) return *format;
  if (lower_case(path.extension().string()) == ".txt") return GraphFormat::EdgeList;
  return refuse("{file}: a graph's name must end in .dot, .gv, .edges or .txt", {{"file", path.string()}});
}

}  // namespace pathscope
