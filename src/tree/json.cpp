#include <nlohmann/json.hpp>

#include "files/encoding.hpp"
#include "text/strings.hpp"
#include "tree/builder.hpp"

namespace rpgtool {
namespace {

using Kind = Tree::Kind;
using Take = std::function<void(Tree)>;

/// The parser does not say where it is, so it reads through this iterator, which shortens a view that we
/// hold.
struct ConsumingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    char operator*() const { return rest->front(); }
    ConsumingIterator& operator++() {
        rest->remove_prefix(1);
        return *this;
    }
    /// It is only ever compared with the end.
    bool operator==(const ConsumingIterator& /*end*/) const { return rest->empty(); }

    std::string_view* rest;
};

/// Makes Trees of the library's events.
class JsonReader final : public nlohmann::json_sax<nlohmann::json> {
public:
    /// With `records`, values follow one another, and a list around them is passed over.
    enum class Shape { document, records };

    enum class Fault { syntax, huge_number, too_deep };
    struct Failure {
        Fault fault = Fault::syntax;
        std::size_t offset = 0;
    };

    JsonReader(std::string_view text, int first_line, Shape shape, TreeBuilder builder, const Take& take)
        : text_(text),
          rest_(text),
          line_(first_line),
          shape_(shape),
          build_(std::move(builder)),
          take_(take) {}

    [[nodiscard]] bool is_at_end() const { return std::ranges::all_of(rest_, is_space); }

    std::optional<Failure> read_value() {
        const bool must_end_there = shape_ == Shape::document;
        const ConsumingIterator input{&rest_};
        nlohmann::json::sax_parse(input, input, this, nlohmann::json::input_format_t::json, must_end_there);
        return failure_;
    }

    /// The line of the character that was read last.
    int line() {
        const std::size_t read = text_.size() - rest_.size();
        for (; next_break_ != npos && next_break_ + 1 < read; ++line_)
            next_break_ = text_.find('\n', next_break_ + 1);
        return line_;
    }

    bool null() override { return add(Kind::nothing, ""); }
    bool boolean(bool truth) override { return add(Kind::other, formatted("{}", truth)); }
    bool number_integer(std::int64_t number) override {
        return add(Kind::whole_number, std::to_string(number));
    }
    bool number_unsigned(std::uint64_t number) override {
        return add(Kind::whole_number, std::to_string(number));
    }
    bool number_float(double /*number*/, const std::string& text) override {
        return add(Kind::other, std::string(text));
    }
    bool string(std::string& text) override { return add(Kind::text, std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return null(); }

    bool key(std::string& text) override {
        build_.set_key(std::move(text));
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return open(Kind::map); }
    bool end_object() override { return close(); }
    bool start_array(std::size_t /*size*/) override { return is_between_records() || open(Kind::list); }
    bool end_array() override { return is_between_records() || close(); }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        constexpr int number_overflow = 406;
        failure_ = {error.id == number_overflow ? Fault::huge_number : Fault::syntax, position - 1};
        return false;
    }

private:
    [[nodiscard]] bool is_between_records() const { return shape_ == Shape::records && build_.depth() == 0; }

    bool open(Kind kind) {
        if (shape_ == Shape::document && build_.depth() == TreeBuilder::max_depth) {
            failure_ = {Fault::too_deep, text_.size() - rest_.size()};
            return false;
        }
        build_.open({kind, line()});
        return true;
    }

    bool close() { return hand_over(build_.close()); }
    bool add(Kind kind, std::string&& text) { return hand_over(build_.add({kind, line(), std::move(text)})); }

    bool hand_over(std::optional<Tree>&& record) {
        if (record) take_(std::move(*record));
        return true;
    }

    std::string_view text_;
    std::string_view rest_;
    std::size_t next_break_ = text_.find('\n');
    int line_;
    Shape shape_;
    TreeBuilder build_;
    std::optional<Failure> failure_;
    const Take& take_;
};

}  // namespace

Tree parse_json(std::string_view text, std::string_view file, const Message& advice, std::size_t max_values) {
    Tree root;
    const Take take = [&](Tree whole) { root = std::move(whole); };
    const auto failure =
        JsonReader(text, 1, JsonReader::Shape::document, TreeBuilder(file, max_values), take).read_value();
    if (!failure) return root;
    const Place place{std::string(file), line_at(text, failure->offset)};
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
        if (reader.read_value()) {
            fail("{}: the JSON is damaged or cut short; mend its quotes, commas and brackets",
                 Place{std::string(file), reader.line()});
        }
    }
}

}  // namespace rpgtool
