#include <nlohmann/json.hpp>

#include "text/strings.hpp"
#include "tree/builder.hpp"

namespace rpgtool {
namespace {

using Kind = Tree::Kind;
using Take = std::function<void(Tree)>;

/// The parser does not say where it is, but through this iterator it uses up a text that we can see.
struct Reading {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    char operator*() const { return rest->front(); }
    Reading& operator++() {
        rest->remove_prefix(1);
        return *this;
    }
    /// The only other is the end.
    bool operator==(const Reading& /*end*/) const { return rest->empty(); }

    std::string_view* rest;
};

/// Reads one value after another.
class RecordReader final : public nlohmann::json_sax<nlohmann::json> {
public:
    RecordReader(std::string_view text, std::string_view file, int first_line, const Take& take)
        : text_(text), rest_(text), file_(file), line_(first_line), build_(file), take_(take) {}

    void read_all() {
        constexpr bool must_end_there = false;
        const Reading reading{&rest_};
        while (!std::ranges::all_of(rest_, is_space))
            nlohmann::json::sax_parse(reading, reading, this, nlohmann::json::input_format_t::json,
                                      must_end_there);
    }

    bool null() override { return add(Kind::nothing, ""); }
    bool boolean(bool truth) override { return add(Kind::other, formatted("{}", truth)); }
    bool number_integer(std::int64_t number) override {
        return add(Kind::whole_number, std::to_string(number));
    }
    bool number_unsigned(std::uint64_t number) override {
        return add(Kind::whole_number, std::to_string(number));
    }
    bool number_float(double /*number*/, const std::string& text) override { return add(Kind::other, text); }
    bool string(std::string& text) override { return add(Kind::text, std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return null(); }

    bool key(std::string& text) override {
        build_.set_key(std::move(text));
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return open(Kind::map); }
    bool end_object() override { return close(); }
    // A list round the records is passed over.
    bool start_array(std::size_t /*size*/) override { return build_.depth() == 0 || open(Kind::list); }
    bool end_array() override { return build_.depth() == 0 || close(); }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        fail("{}: the JSON is damaged or cut short; mend its quotes, commas and brackets",
             Place{std::string(file_), line()});
    }

private:
    /// Of the character that was read last.
    int line() {
        const std::size_t read = text_.size() - rest_.size();
        for (; counted_ + 1 < read; ++counted_) line_ += text_[counted_] == '\n' ? 1 : 0;
        return line_;
    }

    bool open(Kind kind) {
        build_.open({kind, line()});
        return true;
    }

    bool close() { return hand_over(build_.close()); }
    bool add(Kind kind, std::string text) { return hand_over(build_.add({kind, line(), std::move(text)})); }

    bool hand_over(std::optional<Tree> record) {
        if (record) take_(std::move(*record));
        return true;
    }

    std::string_view text_;
    std::string_view rest_;
    std::string_view file_;
    std::size_t counted_ = 0;
    int line_;
    TreeBuilder build_;
    const Take& take_;
};

}  // namespace

void parse_json_records(std::string_view text, std::string_view file, int first_line, const Take& take) {
    RecordReader(text, file, first_line, take).read_all();
}

std::string json_quoted(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace rpgtool
