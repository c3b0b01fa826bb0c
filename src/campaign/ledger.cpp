#include "campaign/ledger.hpp"

#include <utility>

#include "text/strings.hpp"
#include "tree/tree_reader.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t max_ledger_bytes = 128 << 20;

std::string json_of(const std::vector<Value>& values) {
    return joined(values, ",", [](const Value& value) {
        const auto* const words = std::get_if<std::string>(&value.content);
        return json_quoted(value.label) + ":" +
               (words != nullptr ? json_quoted(*words) : std::to_string(value.score()->start));
    });
}

std::string json_of(const Change& change) {
    std::string json = formatted(R"({{"do":"{}","name":{})", name_of(change.act), json_quoted(change.name));
    if (change.is_of_one_value())
        json += formatted(R"(,"key":{},"number":{})", json_quoted(change.key), change.number);
    if (change.act == Act::add) json += formatted(R"(,"values":{{{}}})", json_of(change.values));
    return json + "}";
}

Change change_from(const Tree& record, const TreeReader& in) {
    const std::string& act = in.text_of(in.member(record, "do"));
    Change change{in.at(record, [&] { return value_named<Act>(act, phrase("change")); }),
                  in.text_of(in.member(record, "name"))};
    if (change.is_of_one_value()) {
        change.key = in.text_of(in.member(record, "key"));
        change.number = in.number_of(in.member(record, "number"));
    }
    in.for_each_member(record, "values", [&](const Tree& value) {
        if (value.kind == Tree::Kind::text) {
            change.values.emplace_back(value.key, value.text);
        } else {
            change.values.emplace_back(value.key, Score{in.number_of(value), in.number_of(value)});
        }
    });
    return change;
}

/// A crash leaves the start of a line, or zeros in its place.
bool may_be_cut_short(std::string_view line) {
    line = trimmed(line.substr(0, line.find('\0')));
    return line.starts_with('{') || line.empty();
}

}  // namespace

std::size_t Ledger::catch_up(const AppendFile& journal, const Warn& warn) {
    if (journal.size() > max_ledger_bytes) {
        fail_with(
            ErrorCode::over_limit,
            "{} is over the limit of {} MiB; keep what 'rpgtool who --json' shows as a file of people, and "
            "move the ledger away",
            path_.string(), max_ledger_bytes >> 20);
    }
    std::string bytes = journal.read_from(bytes_read_ - last_line_.size());
    if (!bytes.starts_with(last_line_)) {
        *this = Ledger(path_);
        bytes = journal.read_from(0);
    }
    for (std::string_view rest = std::string_view(bytes).substr(last_line_.size()); !rest.empty();) {
        const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
        rest.remove_prefix(line.size());
        if (!read_line(line, trimmed(rest).empty())) {
            if (std::exchange(warned_of_, bytes_read_) != bytes_read_)
                warn(message("{}: this last line was cut short, and is left out",
                             Place{path_.string(), lines_read_ + 1}));
            break;
        }
        bytes_read_ += line.size();
        lines_read_ += line.ends_with('\n') ? 1 : 0;
        last_line_ = line;
    }
    return std::exchange(standing_, entries_.size());
}

bool Ledger::read_line(std::string_view line, bool is_last) {
    const TreeReader in(path_.string());
    std::vector<Tree> records;
    try {
        parse_json_records(line, path_.string(), lines_read_ + 1,
                           [&](Tree record) { records.push_back(std::move(record)); });
    } catch (const Error&) {
        if (is_last && may_be_cut_short(line)) return false;
        in.refuse(
            {.line = lines_read_ + 1},
            phrase("this line of the ledger is damaged; mend it, or delete it and lose that one change"));
    }
    if (records.empty()) return true;
    const Tree& record = records.front();
    if (records.size() > 1 || record.find("format") == nullptr)
        in.refuse(
            record,
            phrase("this is no line of a ledger; delete it, or move the file away if it is something else"));
    in.check_format(record, phrase("ledger"), ledger_format);

    if (record.find("undo") != nullptr) {
        if (!entries_.empty()) entries_.pop_back();
        standing_ = std::min(standing_, entries_.size());
        return true;
    }
    LedgerEntry entry;
    for (const Tree& change : in.member(record, "changes").items) entry.push_back(change_from(change, in));
    entries_.push_back(std::move(entry));
    return true;
}

void Ledger::append(AppendFile& journal, const LedgerEntry& entry) const {
    const std::string changes = joined(entry, ",", [](const Change& change) { return json_of(change); });
    append_line(journal, formatted(R"({{"format":{},"changes":[{}]}})", ledger_format, changes));
}

void Ledger::append_undo(AppendFile& journal) const {
    append_line(journal, formatted(R"({{"format":{},"undo":true}})", ledger_format));
}

void Ledger::append_line(AppendFile& journal, const std::string& line) const {
    // What could not be read again must not be written.
    parse_json_records(line, path_.string(), lines_read_ + 1, [](const Tree&) {});
    if (bytes_read_ + line.size() + 2 > max_ledger_bytes)
        fail_with(ErrorCode::over_limit, "this would take {} over the limit of {} MiB; change less at once",
                  path_.string(), max_ledger_bytes >> 20);
    const bool lacks_line_end = !last_line_.empty() && !last_line_.ends_with('\n');
    journal.write_from(bytes_read_, (lacks_line_end ? "\n" : "") + line + "\n");
}

}  // namespace rpgtool
