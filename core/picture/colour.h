#pragma once

#include <array>
#include <cstdint>

namespace pathscope {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// One colour means one thing everywhere: in the window's light theme and in every export.
namespace palette {
inline constexpr Rgb kPaper = 0xFFFFFF;
inline constexpr Rgb kText = 0x1F2733;
inline constexpr Rgb kMuted = 0x5B6778;
inline constexpr Rgb kStart = 0xF6C667;
inline constexpr Rgb kSearched = 0xA9D6F2;
inline constexpr Rgb kPath = 0x0072B2;
inline constexpr Rgb kGoal = 0x009E73;
inline constexpr Rgb kTrap = 0xD55E00;
inline constexpr Rgb kWall = 0x2B3442;
inline constexpr Rgb kGround = 0xFBFCFE;
inline constexpr Rgb kHeavy = 0x8A6A45;
inline constexpr Rgb kGridLine = 0xE1E6EC;
inline constexpr Rgb kStack = 0x8792A2;
inline constexpr Rgb kPiece = 0xE69F00;
/// For telling things apart. None of these means anything in a search.
inline constexpr std::array<Rgb, 6> kHues{0x35C1D6, 0xE5CF35, 0xAD6FD4, 0x7DBF4B, 0xE5606A, 0x5C74DB};
}  // namespace palette

/// `amount` of the way from one colour to the other. Each byte is mixed by itself.
constexpr std::uint32_t mix(std::uint32_t from, std::uint32_t to, float amount) {
  std::uint32_t mixed = 0;
  for (const unsigned shift : {0U, 8U, 16U}) {
    const auto a = static_cast<int>(from >> shift & 0xFFU);
    const auto b = static_cast<int>(to >> shift & 0xFFU);
    mixed |= static_cast<std::uint32_t>(a + static_cast<int>(static_cast<float>(b - a) * amount)) << shift;
  }
  return mixed;
}

/// A colour with an opacity: 0xAABBGGRR, which is how OpenGL and ImGui take it.
using Colour = std::uint32_t;

/// The opaque colour.
constexpr Colour rgb(Rgb hex) { return 0xFF000000U | (hex & 0xFFU) << 16U | (hex & 0xFF00U) | hex >> 16U; }
constexpr Rgb rgb_of(Colour colour) { return rgb(colour & 0xFFFFFFU) & 0xFFFFFFU; }
constexpr float opacity_of(Colour colour) { return static_cast<float>(colour >> 24U) / 255; }
constexpr Colour faded(Colour colour, float opacity) {
  return (colour & 0xFFFFFFU) | static_cast<Colour>(opacity * 255) << 24U;
}
/// An opaque colour `amount` of the way from one to the other.
constexpr Colour blend(Colour from, Colour to, float amount) { return 0xFF000000U | mix(from, to, amount); }

}  // namespace pathscope
