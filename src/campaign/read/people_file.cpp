#include "campaign/campaign_file.hpp"
#include "campaign/read/person_record.hpp"
#include "table/read/cells.hpp"
#include "text/cell_guard.hpp"

// What `npc` writes, spreadsheets, and notes with front matter.

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_mebibytes = 64;

constexpr auto json_extensions = spelled(".json", ".jsonl", ".ndjson");
constexpr auto sheet_extensions = spelled(".csv", ".tsv");
constexpr auto note_extensions = spelled(".md", ".markdown");
constexpr auto all_extensions = spelled(".json", ".jsonl", ".ndjson", ".csv", ".tsv", ".md", ".markdown");
constexpr auto names_of_sums = spelled("total", "totals", "totais");
constexpr auto names_of_values = spelled("physical", "vitality", "strength", "dexterity", "str", "dex", "hp",
                                         "fisico", "vitalidade", "forca", "destreza");

/// A file is about something else, which in a folder is no mistake.
class NotPeople : public Error {
public:
    using Error::Error;
};

/// Such as name: {{title}}.
bool is_blank_of_a_template(const Tree& part) {
    return is_name_key(part.key) && (part.kind == Tree::Kind::map || part.is_placeholder());
}

class PeopleFile {
public:
    PeopleFile(Files& files, const fs::path& path, Roster& roster)
        : files_(files), path_(path), in_(path.string()), roster_(roster) {}

    void read() {
        if (!files_.exists(path_))
            fail_with(ErrorCode::bad_path, "there is no file or folder {}; check the path", path_);
        if (!has_extension(path_, all_extensions))
            fail("{} is no kind of file that holds people; save it as .csv, .json or a .md note", path_);
        const std::string text = files_.read_text(path_, max_mebibytes);
        if (has_extension(path_, json_extensions)) read_json(text);
        if (has_extension(path_, sheet_extensions)) read_spreadsheet(text);
        if (is_a_note(path_)) read_note(text);
    }

private:
    void add(const Tree& record, std::string_view unless_named = "") {
        in_.at(record, [&] { roster_.add(reader_.read(record, unless_named)); });
        has_people_ = true;
    }

    void read_json(std::string_view text) {
        parse_json_records(text, path_.string(), 1, [&](const Tree& record) {
            if (!has_people_ && std::ranges::none_of(record.items, is_name_key, &Tree::key)) {
                throw NotPeople(
                    message(R"({}: this is no person, as it has no "name"; write one object for each, )"
                            R"(like {{"name": "Ana", "dexterity": 3}})",
                            in_.place_of(record)));
            }
            add(record);
        });
    }

    /// Rows above the header are titles, and a later header starts another list.
    void read_spreadsheet(std::string_view text) {
        const std::vector<RawTable> sheets = read_cells(text, path_);
        for (const Problem& problem : sheets.front().problems)
            in_.refuse({.line = problem.line}, problem.message);
        const CellRow* header = nullptr;
        for (const CellRow& row : sheets.front().rows) {
            if (is_header(row, header)) {
                header = &row;
            } else if (header != nullptr) {
                read_row(*header, row);
            }
        }
        if (header == nullptr && !sheets.front().rows.empty()) {
            throw NotPeople(
                message("{}: no column is headed 'name'; head the column of names so, and give "
                        "each person a row",
                        Place{path_.string(), sheets.front().rows.front().line}));
        }
    }

    static bool is_header(const CellRow& row, const CellRow* earlier) {
        const auto is_number = [](const std::string& cell) { return whole_number_in(cell).has_value(); };
        return std::ranges::any_of(row.cells, is_name_key) &&
               (earlier == nullptr || std::ranges::none_of(row.cells, is_number));
    }

    void read_row(const CellRow& header, const CellRow& row) {
        Tree record{Tree::Kind::map, row.line};
        std::string name;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const std::string_view cell = unguarded_cell(trimmed(row.cells[column]));
            if (column < header.cells.size()) {
                const std::string key(unguarded_cell(trimmed(header.cells[column])));
                record.items.push_back({Tree::Kind::text, row.line, std::string(cell), key});
                if (name.empty() && is_name_key(key)) name = cell;
            } else if (!cell.empty()) {
                in_.refuse(
                    record,
                    phrase("this row has more cells than the header; put a cell that has the separator "
                           "in it in quotes, or head the last column"));
            }
        }
        if (std::ranges::count(names_of_values, key_for(name)) > 0) {
            files_.warn(
                message("{}: '{}' is taken for a person; if each person is a column, turn the sheet so that "
                        "each is a row",
                        in_.place_of(record), name));
        }
        const bool is_of_sums = std::ranges::count(names_of_sums, key_for(name)) > 0;
        if (!name.empty() && !is_of_sums) return add(record);
        files_.warn(message("{}: this row {}, and is passed over", in_.place_of(record),
                            is_of_sums ? phrase("holds totals") : phrase("has no name")));
    }

    void read_note(std::string_view text) {
        std::vector<std::string_view> lines = split(text, "\n");
        const auto opening = std::ranges::find_if_not(lines, &std::string_view::empty);
        if (opening == lines.end() || *opening != "---") return;
        const auto closing = std::find_if(opening + 1, lines.end(), ends_front_matter);
        const int first_line = static_cast<int>(opening - lines.begin()) + 1;
        if (closing == lines.end()) {
            return files_.warn(
                message("{}: the front matter is not closed, so this is nobody; end it with "
                        "a line of ---",
                        Place{path_.string(), first_line}));
        }
        const std::string_view yaml(opening->data() + opening->size(), closing->data());
        const Tree record = parse_yaml(yaml, path_.string(), first_line);
        if (std::ranges::any_of(record.items, is_blank_of_a_template)) {
            throw NotPeople(
                message("{}: this is a template, as its name is in braces, and so it is nobody; "
                        "list only the folders that hold people",
                        in_.place_of(record)));
        }
        if (record.kind == Tree::Kind::map) return add(record, path_.stem().string());
        if (record.kind == Tree::Kind::nothing) return;
        files_.warn(
            message("{}: the front matter has no keys, so this is nobody; write lines like wits: 3, "
                    "with a space after the colon",
                    in_.place_of(record)));
    }

    Files& files_;
    const fs::path& path_;
    TreeReader in_;
    PersonReader reader_{in_};
    Roster& roster_;
    bool has_people_ = false;
};

/// The names of the file and of its folders, up to the one that was listed.
std::vector<std::string> groups_of(const fs::path& file, const fs::path& listed) {
    std::vector groups{file.stem().string()};
    if (file == listed) return groups;
    if (is_a_note(file)) groups.clear();
    groups.push_back((listed / "").parent_path().filename().string());
    for (const fs::path& folder : file.lexically_relative(listed).parent_path())
        groups.push_back(folder.string());
    return groups;
}

}  // namespace

bool is_a_note(const fs::path& file) {
    return has_extension(file, note_extensions);
}

std::vector<fs::path> files_of_people(const Files& files, const fs::path& listed) {
    return files.files_in(listed, all_extensions);
}

Roster read_people(Files& files, const std::vector<fs::path>& paths) {
    Roster roster;
    std::map<fs::path, std::pair<std::size_t, std::size_t>> people_of_file;  // From one number to another.
    for (const fs::path& listed : paths) {
        for (const fs::path& file : files_of_people(files, listed)) {
            const auto [known, is_new] = people_of_file.try_emplace(files.storage().resolved(file));
            auto& [first, end] = known->second;
            if (is_new) {
                first = roster.all().size();
                try {
                    PeopleFile(files, file, roster).read();
                } catch (const NotPeople& error) {
                    if (file == listed) throw;
                    files.warn(error.message());
                } catch (const Error& error) {
                    // A vault has notes on all sorts of things, and one bad one is not to stop the game.
                    if (file == listed || !is_a_note(file) || roster.is_full()) throw;
                    files.warn(message("this note is passed over: {}", error.message()));
                }
                end = roster.all().size();
            }
            if (first == end && file == listed) {
                files.warn(message("{} has nobody in it{}", file.string(),
                                   is_a_note(file)
                                       ? phrase("; a note needs front matter, between lines of ---")
                                       : Phrase()));
            }
            for (const std::string& group : groups_of(file, listed)) {
                for (std::size_t person = first; person < end; ++person) roster.join(group, person);
            }
        }
    }
    return roster;
}

}  // namespace rpgtool
