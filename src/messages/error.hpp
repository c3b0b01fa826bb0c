#pragma once

#include "messages/message.hpp"
#include "rpgtool/error.hpp"

namespace rpgtool {

/// Bad input, which the user can mend. All of our InputErrors are of this class.
class Error : public InputError {
public:
    explicit Error(const Message& what);

    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

/// The system has failed us, as with a full disk.
class SystemError : public std::runtime_error {
public:
    explicit SystemError(const Message& what, ErrorCode code = ErrorCode::system_failure)
        : runtime_error(what.for_the_library()), message_(what.with_code(code)) {}

    [[nodiscard]] const Message& message() const { return message_; }

private:
    Message message_;
};

/// The user has stopped a piece of work, and wants to go on with the next.
class Cancelled : public std::exception {};

inline constexpr Phrase out_of_memory = phrase("out of memory; ask for less at once");

/// Within a catch block, what was caught.
Message current_error();
/// As an Error, or if its code is not the user's to mend, as a SystemError.
[[noreturn]] void throw_error(const Message& error);
[[nodiscard]] bool is_bad_input(ErrorCode code);
/// The code as programs get it, such as "over_limit".
std::string_view name_of(ErrorCode code);

template <class... Values>
[[noreturn]] void fail(Pattern<Values...> english, const Values&... values) {
    throw Error(message<Values...>(english, values...));
}

template <class... Values>
[[noreturn]] void fail_with(ErrorCode code, Pattern<Values...> english, const Values&... values) {
    throw Error(message_with<Values...>(code, english, values...));
}

}  // namespace rpgtool
