#include "commands/prompt/reply.hpp"

#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tree/json_writer.hpp"

namespace rpgtool::commands {
namespace {

void check_size(std::size_t bytes) {
    if (bytes > 1 << 20)
        fail_with(ErrorCode::over_limit, "the reply is over the limit of 1 MiB; ask for less");
}

}  // namespace

Reply::Reply(Console& outer, const Allowance& may)
    : Relay(outer), may_(may), records_buffer_([this](std::string_view lines) { add_records(lines); }) {}

void Reply::write(std::string_view bytes) {
    check_size(text_.size() + records_.size() + bytes.size());
    text_ += bytes;
}

void Reply::report(const Message& message) {
    write(printable_lines(message(language())) + "\n");
}

std::optional<std::string> Reply::ask(const std::string& /*question*/) {
    fail("a line here cannot ask for more input");
}

void Reply::add_records(std::string_view lines) {
    if (is_discarding_) return;
    check_size(text_.size() + records_.size() + lines.size());
    records_ += lines;
}

void Reply::clear() {
    is_discarding_ = true;
    records_buffer_.flush();
    is_discarding_ = false;
    text_.clear();
    records_.clear();
    warnings_.clear();
}

std::string Reply::take() {
    records_buffer_.flush();
    const std::vector<std::string> records = words_of(records_, "\n");
    may_.check_records(static_cast<double>(records.size()));
    if (text_.ends_with('\n')) text_.pop_back();
    std::string line = text_written_by([&](Buffer& out) {
        write_json_line(out, [&](Json& json) {
            json.key("records").array(records, [&](const std::string& record) { json.item() << record; });
            json.key("text").value(text_);
            json.key("warnings").array(warnings_, [&](const Message& warning) {
                json.value(printable_lines(warning(language())));
            });
        });
    });
    check_size(line.size());
    clear();
    return line;
}

std::string Reply::take_error(const Message& message) {
    clear();
    return text_written_by([&](Buffer& out) {
        write_json_line(out,
                        [&](Json& json) { json.key("error").value(printable_lines(message(language()))); });
    });
}

}  // namespace rpgtool::commands
