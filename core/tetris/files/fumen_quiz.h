#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/tetris/piece.h"

// A quiz is a comment that lists the pieces to be played: "#Q=[hold](current)next;more", as in "#Q=[S](T)IOL".
namespace pathscope::fumen {

/// The comment of the next page, if that has none of its own. A quiz loses the piece that locked; once it has none
/// left, what follows its semicolon takes its place. Any other comment stays as it is.
std::string comment_after(const std::string& comment, std::optional<Piece> locked);

/// False if the comment is a quiz in which the piece cannot come next, even by way of hold.
bool quiz_allows(const std::string& comment, Piece piece);

}  // namespace pathscope::fumen
