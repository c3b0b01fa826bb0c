#include <yaml.h>

#include "tree/builder.hpp"

namespace rpgtool {
namespace {

using Kind = Tree::Kind;

class YamlReader {
public:
    YamlReader(std::string_view text, std::string_view file, int first_line)
        : file_(file), first_line_(first_line), build_(file) {
        yaml_parser_initialize(&parser_);
        yaml_parser_set_input_string(&parser_, reinterpret_cast<const unsigned char*>(text.data()),
                                     text.size());
    }
    YamlReader(const YamlReader&) = delete;
    YamlReader& operator=(const YamlReader&) = delete;

    ~YamlReader() {
        yaml_event_delete(&event_);
        yaml_parser_delete(&parser_);
    }

    Tree read() {
        Tree whole;
        for (next_event(); event_.type != YAML_STREAM_END_EVENT; next_event()) {
            if (std::optional<Tree> closed = take_event()) whole = std::move(*closed);
        }
        return whole;
    }

private:
    void next_event() {
        yaml_event_delete(&event_);
        if (yaml_parser_parse(&parser_, &event_) != 0) return;
        fail(
            "{}: this is not valid YAML ({}); write key: value, indent with spaces, and put text that has "
            "a colon or starts with a sign in quotes",
            Place{std::string(file_), line_of(parser_.problem_mark)},
            parser_.problem != nullptr ? Message(parser_.problem) : phrase("too large"));
    }

    std::optional<Tree> take_event() {
        const int line = line_of(event_.start_mark);
        switch (event_.type) {
            case YAML_MAPPING_START_EVENT: build_.open({Kind::map, line}); return std::nullopt;
            case YAML_SEQUENCE_START_EVENT: build_.open({Kind::list, line}); return std::nullopt;
            case YAML_MAPPING_END_EVENT:
            case YAML_SEQUENCE_END_EVENT: return build_.close();
            // One is not followed, as a few of them can stand for billions of values.
            case YAML_ALIAS_EVENT:
                return take_scalar({Kind::other, line, "*" + text_of(event_.data.alias.anchor)});
            case YAML_SCALAR_EVENT: return take_scalar({Kind::text, line, text_of(event_.data.scalar.value)});
            default: return std::nullopt;
        }
    }

    std::optional<Tree> take_scalar(Tree scalar) {
        if (build_.needs_key()) {
            build_.set_key(std::move(scalar.text));
            return std::nullopt;
        }
        const bool is_bare = event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        if (scalar.text.empty() || (is_bare && (scalar.text == "~" || scalar.text == "null")))
            scalar = {Kind::nothing, scalar.line};
        return build_.add(std::move(scalar));
    }

    static std::string text_of(const yaml_char_t* bytes) { return reinterpret_cast<const char*>(bytes); }
    [[nodiscard]] int line_of(yaml_mark_t mark) const { return first_line_ + static_cast<int>(mark.line); }

    std::string_view file_;
    int first_line_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    TreeBuilder build_;
};

}  // namespace

Tree parse_yaml(std::string_view text, std::string_view file, int first_line) {
    return YamlReader(text, file, first_line).read();
}

}  // namespace rpgtool
