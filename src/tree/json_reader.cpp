#include "tree/json_reader.hpp"

#include "files/encoding.hpp"
#include "messages/error.hpp"

namespace rpgtool {

JsonValue parse_json(std::string_view text, std::string_view name, const Message& advice) {
    constexpr int deepest = 64;
    // The library's own hook for depth makes long arrays take quadratic time.
    int depth = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\\') {
            ++at;
        } else if (text[at] == '"') {
            quoted = !quoted;
        } else if (!quoted && (text[at] == ']' || text[at] == '}')) {
            --depth;
        } else if (!quoted && (text[at] == '[' || text[at] == '{') && ++depth > deepest) {
            fail_with(ErrorCode::over_limit, "{}: the JSON is nested past the limit of {} levels; {}",
                      Place{std::string(name), line_at(text, at)}, deepest, advice);
        }
    }
    try {
        return JsonValue::parse(text);
    } catch (const JsonValue::parse_error& error) {
        fail("{}: the JSON is damaged or cut short; {}",
             Place{std::string(name), line_at(text, error.byte - 1)}, advice);
    } catch (const JsonValue::exception&) {
        fail("{}: the JSON is damaged, with a number too large to read; {}", name, advice);
    }
}

}  // namespace rpgtool
