#pragma once

#include <string>
#include <string_view>
#include <variant>

#include "messages/error.hpp"

namespace rpgtool {

/// Faces that were typed beforehand, as in "1,7,3,8".
struct ListedFaces {
    std::string text;
};

/// Each face is asked for when it is needed.
struct AskedFaces {};

using RealDice = std::variant<ListedFaces, AskedFaces>;

/// From the value of --dice, or of a save's "faces": a list, or the word "ask".
RealDice real_dice_from(std::string_view text);
std::string text_of(const RealDice& dice);

/// The typed dice ran out, or hold a face that the die lacks.
class TypedDiceError : public Error {
public:
    explicit TypedDiceError(const Message& what) : Error(what.with_code(ErrorCode::bad_dice)) {}
};

}  // namespace rpgtool
