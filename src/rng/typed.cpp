#include "rng/typed.hpp"

#include <map>
#include <utility>

#include "messages/language.hpp"
#include "rpgtool/rng/sources.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// Real dice: faces from a list, or from a prompt.

namespace rpgtool {
namespace {

/// Words refer to locals of the roll, and an error outlives those, so this copies the text.
Message in_every_language(Words words) {
    std::map<Language, std::string> texts;
    for (const Language language : all_values<Language>()) texts[language] = words.in(language);
    return Message::worded_by([texts](Language language) { return texts.at(language); });
}

/// The die that a person picks up to roll this one.
int real_die(int sides) {
    for (const int sold : {6, 8, 10, 12, 20}) {
        if (sides >= 5 && sides <= sold) return sold;
    }
    return sides;
}

std::deque<std::string> parse_faces(std::string_view text) {
    std::deque<std::string> faces;
    for (std::string& word : words_of(text, ", \t\r\n")) {
        if (!is_digit(word.front()) || !parse_number<int>(word)) {
            fail("'{}' is not the face of a die; type numbers such as 1,7,3,8 (a Fate die is 1, 2 or 3)",
                 shortened(word));
        }
        faces.push_back(std::move(word));
    }
    return faces;
}

int read_face(const std::string& typed, int real_sides) {
    if (typed == "0" && real_sides == 10) return 10;
    if (typed == "00" && real_sides == 100) return 100;
    return parse_number<int>(typed).value_or(0);
}

}  // namespace

RealDice real_dice_from(std::string_view text) {
    if (folded(text) == "ask") return AskedFaces{};
    return ListedFaces{std::string(text)};
}

std::string text_of(const RealDice& dice) {
    const auto* const listed = std::get_if<ListedFaces>(&dice);
    return listed != nullptr ? listed->text : "ask";
}

TypedRng::TypedRng(std::string_view faces, Rng* fallback) : faces_(parse_faces(faces)), fallback_(fallback) {}

void TypedRng::select(Stream stream) {
    if (fallback_ != nullptr) fallback_->select(stream);
}

std::optional<int> TypedRng::take(int sides, Words purpose) {
    const int real_sides = real_die(sides);
    while (!faces_.empty()) {
        const int shown = read_face(faces_.front(), real_sides);
        if (shown < 1 || shown > real_sides) {
            throw TypedDiceError(message("a d{} has no face {} (rolling for: {}); give a number from 1 to {}",
                                         sides, faces_.front(), in_every_language(purpose), sides));
        }
        faces_.pop_front();
        if (shown > sides) continue;  // Rolled again.
        // The fallback keeps in step, so that typing a seed's own first dice changes nothing.
        if (fallback_ != nullptr) fallback_->roll(sides, purpose);
        return shown;
    }
    return std::nullopt;
}

int TypedRng::face(int sides, Words purpose) {
    if (const std::optional<int> shown = take(sides, purpose)) return *shown;
    if (fallback_ == nullptr) {
        throw TypedDiceError(message(
            "the typed dice ran out: next is a d{} ({}); add its face, or give a seed to roll the rest",
            sides, in_every_language(purpose)));
    }
    return fallback_->roll(sides, purpose);
}

PromptRng::PromptRng(Ask ask, Language language, Rng* fallback)
    : TypedRng("", fallback), ask_(std::move(ask)), language_(language) {}

int PromptRng::face(int sides, Words purpose) {
    std::string answer;
    while (!ended_) {
        std::string question;
        try {
            if (!answer.empty()) unused() = parse_faces(answer);
            if (const std::optional<int> shown = take(sides, purpose)) return *shown;
        } catch (const Error& typo) {
            unused().clear();
            question =
                formatted("{}{}\n", printable(typo.message()(language_)),
                          answer.empty() || is_digit(answer[0]) ? "" : phrase("; Ctrl-D stops")(language_));
        }
        question += formatted("d{}", sides);
        if (real_die(sides) != sides) {
            question += say(" (a d{}, again if over {})", real_die(sides), sides)(language_);
        }
        const auto reply = ask_(formatted("{}, {}: ", question, printable(purpose.in(language_))));
        if (!reply) break;
        answer = *reply;
    }
    // With no fallback this throws, and a caller who carries on is asked again.
    const int shown = TypedRng::face(sides, purpose);
    ended_ = true;
    return shown;
}

}  // namespace rpgtool
