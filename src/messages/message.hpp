#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "messages/phrase.hpp"

// Errors and warnings are values. They are put into words only when they are shown, in the language of the
// run.

namespace rpgtool {

/// What a program can test about an error. docs/scripting.md lists those that a bot can get.
enum class ErrorCode {
    bad_input,
    unknown_name,
    ambiguous_name,
    over_limit,
    not_allowed,
    bad_path,
    bad_dice,
    system_failure,
    closed_pipe,
    stopped,
};

/// A line of a file.
struct Place {
    std::string file;
    int line = 0;  ///< 0 for the file as a whole.

    /// Such as "party.csv:3".
    [[nodiscard]] std::string text() const;
};

/// What someone who typed an unknown name may have meant.
struct Suggestion {
    std::optional<std::string> guess;  ///< A known name that is close to it.
    std::vector<std::string> choices;  ///< The first few known names, for when none is close.
    bool has_more_choices = false;
};

/// A phrase and the values for its blanks, which are messages too. It has the code, the place and the guess
/// of the first value that has each, so wrapping one error in another loses none of them.
class Message {
public:
    Message() = default;
    // Defined once, and not inline at each of a thousand errors, which would lengthen the build.
    Message(const Message& other);
    Message(Message&& other) noexcept;
    Message& operator=(const Message& other);
    Message& operator=(Message&& other) noexcept;
    ~Message();
    Message(Phrase text);
    Message(Phrase pattern, std::initializer_list<Message> values);
    Message(const Place& place);
    Message(const Suggestion& suggestion);

    // These are the same in every language.

    Message(std::string_view text);
    Message(const std::string& text);
    Message(const char* text);
    Message(char letter);
    Message(const std::filesystem::path& path);
    template <std::integral Integer>
    Message(Integer number) : Message(std::to_string(number)) {}

    /// For words that are no phrase. The function must own all that it uses.
    static Message worded_by(std::function<std::string(Language)> words);
    /// Names one of our flags on the command line, and says something else to a program that uses the
    /// library.
    static Message with_flags(const Message& on_the_command_line, const Message& in_the_library);
    static Message joined(const std::vector<Message>& parts, std::string_view separator);

    [[nodiscard]] std::string operator()(Language language) const;
    /// In English, and with no flags.
    [[nodiscard]] std::string for_the_library() const;

    [[nodiscard]] bool empty() const { return parts_ == nullptr; }
    [[nodiscard]] ErrorCode code() const;
    [[nodiscard]] std::optional<Place> place() const;
    [[nodiscard]] std::optional<std::string> guess() const;
    [[nodiscard]] Message with_code(ErrorCode code) const;

    friend Message operator+(const Message& a, const Message& b) { return joined({a, b}, ""); }
    friend bool operator==(const Message& a, const Message& b) {
        return a(Language::english) == b(Language::english);
    }

private:
    struct Parts;
    enum class Reader { command_line, library };
    using Wording = std::function<std::string(Language, Reader)>;

    Message(Wording wording, const std::vector<Message>& made_of);
    [[nodiscard]] std::string words(Language language, Reader reader) const;

    std::shared_ptr<Parts> parts_;
};

/// Whatever the type, a blank gets its text.
template <class Value>
using AsText = std::conditional_t<true, std::string_view, Value>;

/// English whose blanks are counted when it is compiled. It must be a literal, which xgettext finds by the
/// name of the function that takes it.
template <class... Values>
using Pattern = fmt::format_string<AsText<Values>...>;

template <class... Values>
Message message(Pattern<Values...> english, const Values&... values) {
    return Message(phrase(unchecked(english).data()), {Message(values)...});
}

template <class... Values>
Message message_with(ErrorCode code, Pattern<Values...> english, const Values&... values) {
    return message<Values...>(english, values...).with_code(code);
}

/// 1000000 as "1,000,000", or with the language's own mark.
Message grouped(std::string digits);
template <std::integral Integer>
Message grouped(Integer number) {
    return grouped(std::to_string(number));
}

/// "chambers" in the library, where it is a member of some options, and "--chambers" on the command line.
Message setting(std::string_view name);

}  // namespace rpgtool
