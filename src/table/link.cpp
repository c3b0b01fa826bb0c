#include <algorithm>
#include <utility>

#include "table/library.hpp"
#include "text/format.hpp"
#include "text/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_reference = 256;

/// Whether the text sets out to be dice, as "2d6+" does, even if it is not good notation.
bool means_dice(std::string_view text) {
    const auto die = find_die(text);
    return die && std::ranges::count_if(die->rest, is_letter) == 0;
}

std::optional<Piece> dice_in(std::string_view text) {
    try {
        auto program = std::make_shared<const Program>(parse_notation(text));
        if (!program->terms.empty()) return program;
    } catch (const InputError&) {
        if (means_dice(text)) throw;
    }
    return std::nullopt;
}

/// Such as "Cheese", and unlike ":toc" or "a=1".
bool means_table(std::string_view text) {
    return !text.empty() && is_word_part(text.front()) &&
           text.find_first_of(":;=\"{\\") == std::string_view::npos &&
           !std::ranges::all_of(text, [](char c) { return is_digit(c) || c == ',' || c == ' '; });
}

std::size_t field_named(std::string_view name, std::span<const std::string> fields) {
    const auto found = std::ranges::find(fields, folded(name), folded);
    if (found == fields.end()) {
        fail("${} is no attribute or earlier field; {}", name,
             suggestion(name, std::vector(fields.begin(), fields.end())));
    }
    return static_cast<std::size_t>(found - fields.begin());
}

Piece column_of(Table& table, std::string_view column, const Origin& origin) {
    if (column.starts_with('$') && origin.fields) {
        return FieldUse{field_named(column.substr(1), *origin.fields), &table};
    }
    if (const auto use = table.column_named(column)) return *use;
    if (table.scales.empty()) return TableUse{&table};  // Its own error says more.
    fail("the table '{}' has no column '{}'; {}", table.name, column,
         suggestion(column, table.column_names()));
}

/// What stands between `open` at the start of the text and the next `close`.
std::optional<std::string_view> enclosed(std::string_view text, std::string_view open,
                                         std::string_view close) {
    const std::size_t end = text.starts_with(open)
                                ? text.substr(0, longest_reference).find(close, open.size())
                                : std::string_view::npos;
    return end == std::string_view::npos ? std::nullopt
                                         : std::optional(text.substr(open.size(), end - open.size()));
}

void add_text(std::vector<Piece>& pieces, std::string_view text) {
    if (pieces.empty() || !std::holds_alternative<std::string>(pieces.back())) {
        pieces.emplace_back(std::string());
    }
    std::get<std::string>(pieces.back()) += text;
}

/// Takes "[[2d6]]" or "[[/r 2d6]]" as dice, and other such brackets as they are. Foundry may add a "{label}".
void take_brackets(std::string_view& text, std::string_view inside, std::vector<Piece>& pieces,
                   std::vector<std::string>& warnings) {
    const std::string_view written = text.substr(0, inside.size() + 4);
    text.remove_prefix(written.size());
    const bool command = inside.starts_with('/');
    const std::optional<std::string_view> label = command ? enclosed(text, "{", "}") : std::nullopt;
    if (label) text.remove_prefix(label->size() + 2);
    const bool rolls =
        std::ranges::any_of(spelled("/r ", "/roll ", "/gmroll ", "/gmr ", "/br ", "/sr ", "/pr "),
                            [&](std::string_view word) { return consume(inside, word); });
    std::optional<Piece> dice;
    try {
        dice = dice_in(inside);
    } catch (const InputError&) {
        warnings.push_back(formatted("{} cannot be rolled, and stays as text", written));
    }
    if (!dice || (command && !rolls)) {
        return add_text(pieces, label ? formatted("{}{{{}}}", written, *label) : std::string(written));
    }
    pieces.push_back(std::move(*dice));
    if (label && !means_dice(*label)) add_text(pieces, formatted(" ({})", *label));
}

}  // namespace

const TableFile& TableLibrary::neighbour(std::string_view name, const Origin& origin) {
    const fs::path folder = origin.file->path.parent_path();
    const fs::path path = folder / name;
    const Storage& storage = files_at_hand_.storage();
    const fs::path inside = storage.resolved(path).lexically_relative(storage.resolved(folder / "."));
    if (inside.empty() || *inside.begin() == "..") {
        fail("{} lies outside this file's folder; a reference reaches only the same folder or below", name);
    }
    if (storage.kind_of(path) != FileKind::regular)
        fail("there is no file {}; check its name", path.string());
    return load(path);
}

std::optional<Piece> TableLibrary::reference(std::string_view name, const Origin& origin) {
    if (name.starts_with('$') && origin.fields) return FieldUse{field_named(name.substr(1), *origin.fields)};
    const TableFile* elsewhere = nullptr;
    const auto table_named = [&](std::string_view wanted) {
        return elsewhere != nullptr ? elsewhere->find(trimmed(wanted)) : find(trimmed(wanted), origin.file);
    };
    const std::size_t hash = name.find('#');
    if (hash != std::string_view::npos && table_named(name) == nullptr &&
        fs::path(trimmed(name.substr(0, hash))).has_extension()) {
        elsewhere = &neighbour(trimmed(name.substr(0, hash)), origin);
        name = trimmed(name.substr(hash + 1));
    }
    if (Table* const table = table_named(name)) {
        if (table->scales.size() <= 1) return TableUse{table};
        fail("the table '{0}' has several columns of ranges; pick one, as in {{{0}.{1}}}", table->name,
             table->scales[0].name);
    }
    for (std::size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.', dot + 1)) {
        if (Table* const table = table_named(name.substr(0, dot))) {
            return column_of(*table, trimmed(name.substr(dot + 1)), origin);
        }
    }
    if (elsewhere == nullptr) {
        if (std::optional<Piece> dice = dice_in(name)) return dice;
        if (name.find('$') != std::string_view::npos && origin.fields) {
            fail(
                "dice in a field cannot use other values; work it out under [derived], and use that as "
                "{{$key}}");
        }
        if (!means_table(name)) return std::nullopt;
    }
    std::vector<std::string> names = (elsewhere != nullptr ? elsewhere : origin.file)->names();
    for (const TableFile* file : elsewhere != nullptr ? std::vector<TableFile*>{} : shared_) {
        if (file != origin.file) std::ranges::move(file->names(), std::back_inserter(names));
    }
    names.resize(std::min<std::size_t>(names.size(), 500));
    fail("there is no table '{}' (for plain braces, write {{{{ and }}}}); {}", name,
         suggestion(name.substr(0, name.find('.')), names));
}

void TableLibrary::link(Entry& entry, const Origin& origin, std::vector<std::string>& warnings) {
    std::string_view text = entry.text;
    if (text.find_first_of("{}[") == std::string_view::npos) return;
    std::vector<Piece> pieces;
    while (!text.empty()) {
        if (text.starts_with("{{") || text.starts_with("}}")) {
            add_text(pieces, text.substr(0, 1));
            text.remove_prefix(2);
        } else if (const auto inside = enclosed(text, "[[", "]]")) {
            take_brackets(text, *inside, pieces, warnings);
        } else if (const auto name = enclosed(text, "{", "}");
                   std::optional<Piece> piece = name ? reference(trimmed(*name), origin) : std::nullopt) {
            pieces.push_back(std::move(*piece));
            text.remove_prefix(name->size() + 2);
        } else {
            // A heading may hold a colon, so this may be a slip for one.
            if (name && means_table(replaced(*name, ":", " "))) {
                warnings.push_back(formatted(
                    "there is no table '{}', so it stays as text; for plain braces, write {{{{ and }}}}",
                    *name));
            }
            add_text(pieces, text.substr(0, 1));
            text.remove_prefix(1);
        }
    }
    entry.pieces = std::move(pieces);
}

void TableLibrary::link(Table& table) {
    constexpr int most_errors = 100;
    if (std::exchange(table.linked, true)) return;
    int errors = 0;
    for (Row& row : table.rows) {
        std::vector<std::string> warnings;
        try {
            for (Entry& cell : row.cells) link(cell, {table.file}, warnings);
        } catch (const InputError& error) {
            table.problems.push_back({Severity::error, row.line, error.what()});
            if (++errors == most_errors) return;
        }
        for (std::string& warning : warnings) {
            table.problems.push_back({Severity::warning, row.line, std::move(warning)});
        }
    }
}

std::vector<TableUse> uses_in(const Entry& entry) {
    std::vector<TableUse> uses;
    for (const Piece& piece : entry.pieces) {
        if (const auto* use = std::get_if<TableUse>(&piece)) uses.push_back(*use);
        const auto* field = std::get_if<FieldUse>(&piece);
        if (field == nullptr || field->table == nullptr) continue;
        for (std::size_t scale = 0; scale < std::max<std::size_t>(1, field->table->scales.size()); ++scale) {
            uses.push_back({field->table, std::nullopt, scale});
        }
    }
    return uses;
}

}  // namespace rpgtool
