#include "core/formats/text_file.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <nlohmann/json.hpp>
#include <system_error>

#include "core/base/text.h"

namespace pathscope {
namespace {

std::string last_error() { return lower_case(std::generic_category().message(errno)); }

tl::unexpected<std::string> too_large() {
  return fail("the file is larger than the limit of {} MiB", kMaxFileBytes >> 20U);
}

bool is_title(std::string_view line, std::string_view below, std::string_view symbols) {
  std::size_t others = 0;
  std::size_t visible = 0;
  std::string_view first_other;
  bool varied = false;
  for (std::size_t i = 0; i < line.size(); i += character_at(line, i).size()) {
    const std::string_view character = character_at(line, i);
    if (character == " ") continue;
    ++visible;
    if (symbols.find(character) != std::string_view::npos) continue;
    if (others++ == 0) first_other = character;
    varied = varied || character != first_other;
  }
  return varied && (2 * others > visible || trim(line).size() != trim(below).size());
}

}  // namespace

Result<std::string> read_stream(std::istream& stream) {
  std::string bytes;
  std::array<char, 1U << 16U> block{};
  while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
    bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    if (bytes.size() > kMaxFileBytes) return too_large();
  }
  if (stream.bad()) return fail("cannot read it: {}", last_error());
  return bytes;
}

Result<std::string> read_file(const std::filesystem::path& path) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) return fail("this is a folder, not a file");
  if (const auto size = std::filesystem::file_size(path, error); !error && size > kMaxFileBytes) return too_large();
  std::ifstream stream(path, std::ios::binary);
  if (!stream) return fail("cannot open it: {}", last_error());
  return read_stream(stream);
}

Result<void> write_file(const std::filesystem::path& path, std::string_view bytes) {
  std::filesystem::path draft = path;
  draft += ".pathscope-draft";
  std::ofstream stream(draft, std::ios::binary);
  stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  stream.close();
  std::error_code error = stream ? std::error_code() : std::error_code(errno, std::generic_category());
  if (stream) std::filesystem::rename(draft, path, error);
  if (stream && !error) return {};
  const std::string cause = lower_case(error.message());
  std::filesystem::remove(draft, error);
  return fail("cannot write it: {}", cause);
}

Result<std::vector<TextLine>> text_lines(std::string_view bytes, std::size_t most_lines) {
  if (bytes.find('\0') != std::string_view::npos) return fail("this is binary data or UTF-16; save it as UTF-8 text");
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  std::vector<TextLine> lines;
  for (std::size_t number = 1; !bytes.empty(); ++number) {
    const std::string_view text(bytes.begin(),
                                std::ranges::find_if(bytes, [](char c) { return c == '\n' || c == '\r'; }));
    if (!trim(text).empty()) lines.push_back({number, text});
    if (lines.size() > most_lines) return fail("line {}: more rows than the limit", number);
    bytes.remove_prefix(text.size());
    bytes.remove_prefix(bytes.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, bytes.size()));
  }
  return lines;
}

std::string_view character_at(std::string_view text, std::size_t offset) {
  std::size_t length = 1;
  while (offset + length < text.size() && (static_cast<unsigned char>(text[offset + length]) & 0xC0U) == 0x80U)
    ++length;
  return text.substr(offset, length);
}

std::string valid_utf8(std::string_view text) {
  using nlohmann::json;
  return json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace)).get<std::string>();
}

void drop_titles(std::vector<TextLine>& lines, std::string_view symbols) {
  std::size_t titles = 0;
  while (titles + 1 < lines.size() && is_title(lines[titles].text, lines[titles + 1].text, symbols)) ++titles;
  lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(titles));
}

}  // namespace pathscope
