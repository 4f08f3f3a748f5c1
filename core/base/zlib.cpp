#include "core/base/zlib.h"

#include <libdeflate.h>

#include <memory>

namespace pathscope {
namespace {

std::optional<std::string> unpack_with(decltype(&libdeflate_zlib_decompress) decompress, std::string_view packed,
                                       std::size_t most) {
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> unpacker(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!unpacker) throw std::bad_alloc();
  std::string bytes(most, '\0');
  std::size_t size = 0;
  if (decompress(unpacker.get(), packed.data(), packed.size(), bytes.data(), most, &size) != LIBDEFLATE_SUCCESS)
    return std::nullopt;
  bytes.resize(size);
  return bytes;
}

}  // namespace

std::string zlib_pack(std::string_view bytes, Packing packing) {
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> packer(
      libdeflate_alloc_compressor(static_cast<int>(packing)), libdeflate_free_compressor);
  if (!packer) throw std::bad_alloc();
  std::string packed(libdeflate_zlib_compress_bound(packer.get(), bytes.size()), '\0');
  packed.resize(libdeflate_zlib_compress(packer.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
  return packed;
}

std::optional<std::string> zlib_unpack(std::string_view packed, std::size_t most) {
  return unpack_with(libdeflate_zlib_decompress, packed, most);
}

std::optional<std::string> gzip_unpack(std::string_view packed, std::size_t most) {
  return unpack_with(libdeflate_gzip_decompress, packed, most);
}

}  // namespace pathscope
