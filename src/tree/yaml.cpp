#include <yaml.h>

#include "text/unicode.hpp"
#include "tree/builder.hpp"

namespace rpgtool {
namespace {

using Kind = Tree::Kind;

class YamlReader {
public:
    YamlReader(std::string_view text, std::string_view file, int first_line)
        : rest_(text), file_(file), first_line_(first_line), build_(file) {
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

    std::vector<Tree> read() {
        std::vector<Tree> documents;
        for (next_event(); event_.type != YAML_STREAM_END_EVENT; next_event()) {
            if (take_event()) documents.push_back(build_.take_root());
        }
        return documents;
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

    /// Says whether it completes a document.
    bool take_event() {
        const int line = line_of(event_.start_mark);
        switch (event_.type) {
            case YAML_MAPPING_START_EVENT:
                return open(
                    {Kind::map, line, event_.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE ? "{" : ""});
            case YAML_SEQUENCE_START_EVENT: return open({Kind::list, line});
            case YAML_MAPPING_END_EVENT:
            case YAML_SEQUENCE_END_EVENT: return build_.close();
            // One is not followed, as a few of them can stand for billions of values.
            case YAML_ALIAS_EVENT:
                return take_scalar({Kind::other, line, "*" + text_of(event_.data.alias.anchor)});
            case YAML_SCALAR_EVENT: return take_scalar({Kind::text, line, text_of(event_.data.scalar.value)});
            default: return false;
        }
    }

    /// A template's placeholder, such as {{date}}, is a map to YAML. It is taken as it was written, and so is
    /// a list or a map that is used as a key.
    bool open(const Tree& collection) {
        const std::string_view start = text_from(event_.start_mark);
        const bool is_placeholder = start.starts_with("{{");
        if (!is_placeholder && !build_.needs_key()) {
            build_.open(collection.kind, collection.line, collection.text);
            return false;
        }
        skip_collection(collection.line);
        const std::string_view written = start.substr(0, start.size() - text_from(event_.end_mark).size());
        return take_scalar({Kind::other, collection.line, std::string(written)});
    }

    void skip_collection(int line) {
        for (std::size_t depth = 1; depth > 0;) {
            build_.check_depth(build_.depth() + depth, line);
            next_event();
            if (event_.type == YAML_MAPPING_START_EVENT || event_.type == YAML_SEQUENCE_START_EVENT) ++depth;
            if (event_.type == YAML_MAPPING_END_EVENT || event_.type == YAML_SEQUENCE_END_EVENT) --depth;
        }
    }

    /// A mark counts characters, not bytes. Marks must be given in order.
    std::string_view text_from(yaml_mark_t mark) {
        for (; passed_ < mark.index && !rest_.empty(); ++passed_) take_character(rest_);
        return rest_;
    }

    bool take_scalar(Tree scalar) {
        if (build_.needs_key()) {
            build_.set_key(scalar.text);
            return false;
        }
        const bool is_bare =
            event_.type == YAML_SCALAR_EVENT && event_.data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        if (is_bare && (scalar.text.empty() || scalar.text == "~" || scalar.text == "null"))
            scalar = {Kind::nothing, scalar.line};
        return build_.add(scalar.kind, scalar.line, scalar.text);
    }

    static std::string text_of(const yaml_char_t* bytes) { return reinterpret_cast<const char*>(bytes); }
    [[nodiscard]] int line_of(yaml_mark_t mark) const { return first_line_ + static_cast<int>(mark.line); }

    std::string_view rest_;  ///< The text from `passed_` characters on.
    std::size_t passed_ = 0;
    std::string_view file_;
    int first_line_;
    yaml_parser_t parser_{};
    yaml_event_t event_{};
    TreeBuilder build_;
};

}  // namespace

std::vector<Tree> parse_yaml_documents(std::string_view text, std::string_view file, int first_line) {
    return YamlReader(text, file, first_line).read();
}

Tree parse_yaml(std::string_view text, std::string_view file, int first_line) {
    std::vector<Tree> documents = parse_yaml_documents(text, file, first_line);
    return documents.empty() ? Tree{} : std::move(documents.back());
}

}  // namespace rpgtool
