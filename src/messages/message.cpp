#include "messages/message.hpp"

#include <fmt/args.h>

#include "messages/error.hpp"
#include "messages/names.hpp"

namespace rpgtool {

struct Message::Parts {
    Wording wording;
    ErrorCode code = ErrorCode::bad_input;
    std::optional<Place> place;
    std::optional<std::string> guess;
};

namespace {

Message words_for(const Suggestion& suggestion) {
    if (suggestion.guess) return message("did you mean '{}'?", *suggestion.guess);
    if (suggestion.choices.empty()) return message("there is none to choose from");
    return message("choose from {}{}", joined(suggestion.choices), suggestion.has_more_choices ? ", …" : "");
}

}  // namespace

std::string Place::text() const {
    return line == 0 ? file : formatted("{}:{}", file, line);
}

Message::Message(const Message& other) = default;
Message& Message::operator=(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

Message::Message(Wording wording, const std::vector<Message>& made_of) : parts_(std::make_shared<Parts>()) {
    parts_->wording = std::move(wording);
    for (const Message& part : made_of) {
        if (parts_->code == ErrorCode::bad_input) parts_->code = part.code();
        if (!parts_->place) parts_->place = part.place();
        if (!parts_->guess) parts_->guess = part.guess();
    }
}

Message::Message(Phrase text) {
    if (!text(Language::english).empty())
        *this = worded_by([text](Language language) { return std::string(text(language)); });
}

Message::Message(Phrase pattern, std::initializer_list<Message> values)
    : Message(
          [pattern, values = std::vector(values)](Language language, Reader reader) {
              fmt::dynamic_format_arg_store<fmt::format_context> texts;
              for (const Message& value : values) texts.push_back(value.words(language, reader));
              return vformatted(pattern(language), texts);
          },
          values) {}

Message::Message(const Place& place) : Message(place.text()) {
    if (!empty()) parts_->place = place;
}

Message::Message(const Suggestion& suggestion) : Message(words_for(suggestion)) {
    parts_->code = ErrorCode::unknown_name;
    parts_->guess = suggestion.guess;
}

Message::Message(std::string_view text) {
    if (!text.empty()) *this = worded_by([text = std::string(text)](Language) { return text; });
}

Message::Message(const std::string& text) : Message(std::string_view(text)) {}
Message::Message(const char* text) : Message(std::string_view(text)) {}
Message::Message(const std::filesystem::path& path) : Message(path.string()) {}
Message::Message(char letter) : Message(std::string_view(&letter, 1)) {}

Message Message::worded_by(std::function<std::string(Language)> words) {
    return {[words = std::move(words)](Language language, Reader) { return words(language); }, {}};
}

Message Message::with_flags(const Message& on_the_command_line, const Message& in_the_library) {
    return {
        [=](Language language, Reader reader) {
            return (reader == Reader::library ? in_the_library : on_the_command_line).words(language, reader);
        },
        {on_the_command_line}};
}

Message Message::joined(const std::vector<Message>& parts, std::string_view separator) {
    if (parts.size() <= 1) return parts.empty() ? Message() : parts.front();
    return {[parts, gap = std::string(separator)](Language language, Reader reader) {
                return rpgtool::joined(parts, gap,
                                       [&](const Message& part) { return part.words(language, reader); });
            },
            parts};
}

std::string Message::words(Language language, Reader reader) const {
    return empty() ? "" : parts_->wording(language, reader);
}

std::string Message::operator()(Language language) const {
    return words(language, Reader::command_line);
}

std::string Message::for_the_library() const {
    return words(Language::english, Reader::library);
}

ErrorCode Message::code() const {
    return empty() ? ErrorCode::bad_input : parts_->code;
}

std::optional<Place> Message::place() const {
    return empty() ? std::nullopt : parts_->place;
}

std::optional<std::string> Message::guess() const {
    return empty() ? std::nullopt : parts_->guess;
}

Message Message::with_code(ErrorCode code) const {
    Message coded([all = *this](Language language, Reader reader) { return all.words(language, reader); },
                  {*this});
    coded.parts_->code = code;
    return coded;
}

Message grouped(std::string digits) {
    return Message::worded_by([digits = std::move(digits)](Language language) {
        std::string text = digits;
        const std::size_t sign = text.starts_with('-') ? 1 : 0;
        for (std::size_t end = text.size(); end > sign + 3; end -= 3)
            text.insert(end - 3, phrase_in("between thousands", ",")(language));
        return text;
    });
}

Message setting(std::string_view name) {
    return Message::with_flags(formatted("--{}", name), name);
}

Error::Error(const Message& what) : InputError(what.for_the_library()), message_(what) {}

Message current_error() {
    try {
        throw;
    } catch (const Error& error) {
        return error.message();
    } catch (const SystemError& error) {
        return error.message();
    } catch (const InputError& error) {
        return error.what();
    } catch (const Cancelled&) {
        return message_with(ErrorCode::stopped, "stopped");
    } catch (const std::bad_alloc&) {
        return Message(out_of_memory).with_code(ErrorCode::system_failure);
    } catch (const std::exception& error) {
        return Message(error.what()).with_code(ErrorCode::system_failure);
    }
}

bool is_bad_input(ErrorCode code) {
    return code != ErrorCode::system_failure && code != ErrorCode::closed_pipe && code != ErrorCode::stopped;
}

void throw_error(const Message& error) {
    if (is_bad_input(error.code())) throw Error(error);
    throw SystemError(error, error.code());
}

std::string_view name_of(ErrorCode code) {
    static constexpr auto names =
        spelled("bad_input", "unknown_name", "ambiguous_name", "over_limit", "not_allowed", "bad_path",
                "bad_dice", "system_failure", "closed_pipe", "stopped");
    return names.at(static_cast<std::size_t>(code));
}

}  // namespace rpgtool
