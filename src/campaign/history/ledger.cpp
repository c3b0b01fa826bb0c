#include "campaign/history/history.hpp"
#include "rng/keys.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

/// A crash leaves the start of a line, or zeros in its place. It cannot leave the line break without the
/// rest.
bool may_be_cut_short(std::string_view line) {
    if (line.ends_with('\n')) return false;
    line = trimmed(line.substr(0, line.find('\0')));
    return line.starts_with('{') || line.empty();
}

bool is_a_conflict_marker(std::string_view line) {
    return std::ranges::any_of(spelled("<<<<<<<", "|||||||", "=======", ">>>>>>>"),
                               [&](std::string_view marker) { return line.starts_with(marker); });
}

}  // namespace

bool Ledger::goes_on_in(const AppendFile& file) const {
    return file.size() >= bytes_read_ &&
           file.read_from(bytes_read_ - last_line_.size()).starts_with(last_line_);
}

void Ledger::read(const AppendFile& file, const Files& files, const std::function<void(Event)>& take) {
    const std::string bytes = file.read_from(bytes_read_);
    const TreeReader in(path_.string());
    for (std::string_view rest = bytes; !rest.empty();) {
        const std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
        rest.remove_prefix(line.size());
        bool is_cut_short = false;
        if (std::optional<Event> event = event_in(line, in, is_cut_short)) take(std::move(*event));
        if (is_cut_short)
            return files.warn(message("{}: this last line was cut short, and is left out",
                                      Place{path_.string(), lines_read_ + 1}));
        bytes_read_ += line.size();
        lines_read_ += line.ends_with('\n') ? 1 : 0;
        // A blank line would not tell this file from another.
        if (trimmed(line).empty())
            last_line_ += line;
        else
            last_line_ = line;
    }
}

std::optional<Event> Ledger::event_in(std::string_view line, const TreeReader& in, bool& is_cut_short) {
    const Tree here{.line = lines_read_ + 1};
    if (is_a_conflict_marker(line))
        in.refuse(here, phrase("this is a conflict marker, left by a merge; delete the markers, and keep the "
                               "lines of both sides"));
    std::vector<Tree> records;
    try {
        parse_json_records(line, path_.string(), here.line,
                           [&](Tree record) { records.push_back(std::move(record)); });
    } catch (const Error&) {
        is_cut_short = may_be_cut_short(line);
        if (is_cut_short) return std::nullopt;
        in.refuse(
            here,
            phrase("this line of the ledger is damaged; mend it, or delete it and lose that one change"));
    }
    if (records.empty()) return std::nullopt;
    if (records.size() > 1 || records.front().find("format") == nullptr)
        in.refuse(
            here,
            phrase("this is no line of a ledger; delete it, or move the file away if it is something else"));

    Event event = event_from(records.front(), in);
    if (event.id.empty()) {
        // An undo must be able to name it, even after other lines have been deleted or merged in.
        const std::uint64_t hash = key_of(trimmed(line));
        event.id = formatted("{:010x}.{}", hash >> 24, ++times_seen_[hash >> 24]);
    }
    return event;
}

void Ledger::append(AppendFile& file, Files& files, const std::string& lines) const {
    // What could not be read again must not be written.
    parse_json_records(lines, path_.string(), lines_read_ + 1, [](const Tree&) {});
    const bool lacks_line_end = !last_line_.empty() && !last_line_.ends_with('\n');
    const std::string added = (lacks_line_end ? "\n" : "") + lines;
    if (bytes_read_ + added.size() > max_ledger_bytes) {
        fail_with(ErrorCode::over_limit,
                  "this would take {} over the limit of {} MiB; 'set --compact' sums up what it holds", path_,
                  max_ledger_bytes >> 20);
    }
    if (file.size() > bytes_read_) {
        files.warn(message("the line that was cut short is kept as {}",
                           files.keep_beside(path_, file.read_from(bytes_read_))));
    }
    file.write_from(bytes_read_, added);

    files.on_failure([&files, path = path_, start = bytes_read_, added] {
        const std::unique_ptr<AppendFile> again =
            files.storage().open_append_file(path, AppendFile::Use::write);
        if (again->read_from(start) != added) fail("something else has changed {}", path);
        again->write_from(start, "");
        if (start == 0) files.storage().remove(path);
    });
}

void warn_of_unused_ledgers(const Files& files, const fs::path& in_use,
                            const std::vector<fs::path>& folders) {
    for (const fs::path& folder : folders) {
        std::vector<fs::path> inside;
        try {
            inside = files.storage().list(folder / ".");
        } catch (const Error&) {
            continue;  // A folder can be used without being listed.
        }
        for (const fs::path& found : inside) {
            const fs::path other = folder / found.filename();
            if (other.extension() != ".ledger" || files.storage().same_file(other, in_use) ||
                files.exists(fs::path(other).replace_extension(".toml")))
                continue;
            const bool is_a_copy = folded(other.stem().string()).find("confli") != npos;  // Or "conflito".
            files.warn(
                is_a_copy ? message("{0} is a conflicted copy, and its changes are not counted; add the "
                                    "lines that only it has to the end of {1}, and delete it",
                                    other, in_use)
                          : message("{0} lies unused, as this campaign's ledger is {1}; to count its "
                                    "changes, give it that name, or add its lines to that file and delete it",
                                    other, in_use));
        }
    }
}

}  // namespace rpgtool
