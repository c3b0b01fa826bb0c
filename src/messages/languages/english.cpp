#include "messages/language.hpp"

// English is in the code, so it has nothing to translate.

namespace rpgtool {

extern const Catalogue english_language{.id = Language::english, .name = "en", .tag = "en"};

}  // namespace rpgtool
