#include <rapidjson/reader.h>

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tree/builder.hpp"

namespace rpgtool {
namespace {

using Kind = Tree::Kind;
using Take = std::function<void(Tree)>;

/// Makes Trees of the library's events.
class JsonReader : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, JsonReader> {
public:
    /// With `records`, values follow one another, and a list around them is passed over.
    enum class Shape { document, records };

    enum class Fault { syntax, huge_number, too_deep };
    struct Failure {
        Fault fault = Fault::syntax;
        int line = 0;
    };

    JsonReader(std::string_view text, int first_line, Shape shape, TreeBuilder builder, const Take& take)
        : text_(text), line_(first_line), shape_(shape), build_(std::move(builder)), take_(take) {}

    [[nodiscard]] bool is_at_end() { return std::ranges::all_of(text_.substr(input_.Tell()), is_space); }

    std::optional<Failure> read_value() {
        // An editor may have put one at the start of a ledger.
        if (text_.substr(input_.Tell()).starts_with(byte_order_mark)) input_.src_ += byte_order_mark.size();
        constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag |
                                   rapidjson::kParseStopWhenDoneFlag;
        const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(input_, *this);
        if (result.Code() == rapidjson::kParseErrorNumberTooBig) fault_ = Fault::huge_number;
        if (result.IsError()) return Failure{fault_, line_at(result.Offset())};
        if (shape_ == Shape::records || is_at_end()) return std::nullopt;
        return Failure{Fault::syntax, line_at(text_.find_first_not_of(" \t\r\n", input_.Tell()))};
    }

    // NOLINTBEGIN(readability-identifier-naming): the library calls these by its own names.
    bool Null() { return add(Kind::nothing, ""); }
    bool Bool(bool truth) { return add(Kind::other, truth ? "true" : "false"); }

    bool RawNumber(const char* start, rapidjson::SizeType size, bool /*is_a_copy*/) {
        const std::string_view text(start, size);
        const bool is_whole = parse_number<std::int64_t>(text) || parse_number<std::uint64_t>(text);
        return add(is_whole ? Kind::whole_number : Kind::other, text == "-0" ? "0" : text);
    }

    bool String(const char* start, rapidjson::SizeType size, bool /*is_a_copy*/) {
        return is_utf8({start, size}) && add(Kind::text, {start, size});
    }

    bool Key(const char* start, rapidjson::SizeType size, bool /*is_a_copy*/) {
        build_.set_key({start, size});
        return is_utf8({start, size});
    }

    bool StartObject() { return open(Kind::map); }
    bool EndObject(rapidjson::SizeType /*size*/) { return close(); }

    bool StartArray() {
        // The library goes deeper into the stack for each list.
        return is_between_records() ? ++lists_around_ < TreeBuilder::max_depth : open(Kind::list);
    }

    bool EndArray(rapidjson::SizeType /*size*/) {
        if (!is_between_records()) return close();
        --lists_around_;
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

private:
    static constexpr std::string_view byte_order_mark = "\uFEFF";

    [[nodiscard]] bool is_between_records() const { return shape_ == Shape::records && build_.depth() == 0; }

    /// Offsets must be given in order. The end of the text is on its last line.
    int line_at(std::size_t offset) {
        for (; next_break_ < offset && next_break_ + 1 < text_.size(); ++line_)
            next_break_ = text_.find('\n', next_break_ + 1);
        return line_;
    }

    bool open(Kind kind) {
        if (shape_ == Shape::document && build_.depth() == TreeBuilder::max_depth) {
            fault_ = Fault::too_deep;
            return false;
        }
        build_.open(kind, line_at(input_.Tell()));
        return true;
    }

    bool close() { return hand_over(build_.close()); }
    bool add(Kind kind, std::string_view text) {
        return hand_over(build_.add(kind, line_at(input_.Tell()), text));
    }

    bool hand_over(bool is_complete) {
        if (is_complete) take_(build_.take_root());
        return true;
    }

    std::string_view text_;
    std::string scratch_{text_};  ///< The library takes the escapes out of strings where they lie.
    rapidjson::InsituStringStream input_{scratch_.data()};
    std::size_t next_break_ = text_.find('\n');
    int line_;
    Shape shape_;
    std::size_t lists_around_ = 0;
    TreeBuilder build_;
    Fault fault_ = Fault::syntax;  ///< The cause, if the library stops.
    const Take& take_;
};

}  // namespace

Tree parse_json(std::string_view text, std::string_view file, const Message& advice, std::size_t max_values) {
    Tree root;
    const Take take = [&](Tree whole) { root = std::move(whole); };
    const auto failure =
        JsonReader(text, 1, JsonReader::Shape::document, TreeBuilder(file, max_values), take).read_value();
    if (!failure) return root;
    const Place place{std::string(file), failure->line};
    if (failure->fault == JsonReader::Fault::too_deep) {
        fail_with(ErrorCode::over_limit, "{}: the JSON is nested past the limit of {} levels; {}", place,
                  TreeBuilder::max_depth, advice);
    }
    if (failure->fault == JsonReader::Fault::huge_number)
        fail("{}: the JSON is damaged, with a number too large to read; {}", file, advice);
    fail("{}: the JSON is damaged or cut short; {}", place, advice);
}

void parse_json_records(std::string_view text, std::string_view file, int first_line, const Take& take) {
    JsonReader reader(text, first_line, JsonReader::Shape::records, TreeBuilder(file), take);
    while (!reader.is_at_end()) {
        if (const auto failure = reader.read_value()) {
            fail("{}: the JSON is damaged or cut short; mend its quotes, commas and brackets",
                 Place{std::string(file), failure->line});
        }
    }
}

}  // namespace rpgtool
