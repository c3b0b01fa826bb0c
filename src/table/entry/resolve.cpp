#include "table/entry/resolve.hpp"

#include <utility>

#include "notation/parse.hpp"
#include "table/named_die.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

/// Whether the text sets out to be dice, as "2d6+" does, even if it is not good notation.
bool means_dice(std::string_view text) {
    const auto die = find_die(text);
    return die && std::ranges::count_if(die->rest, is_letter) == 0;
}

std::optional<Piece> dice_in(std::string_view text) {
    if (!is_terms_and_arithmetic(text) && !means_dice(text)) return std::nullopt;
    try {
        auto program = std::make_shared<const Program>(parse_notation(text));
        if (program->has_dice) return program;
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
    const std::optional<std::size_t> found = find_name(name, fields);
    if (!found)
        fail("${} is no attribute or earlier field; {}", name,
             suggestion(name, std::vector(fields.begin(), fields.end())));
    return *found;
}

Piece column_of(Table& table, std::string_view column, const Origin& origin) {
    if (column.starts_with('$') && origin.fields) {
        return FieldUse{field_named(column.substr(1), *origin.fields), &table};
    }
    if (const auto use = table.column_named(column)) return *use;
    if (table.dice.empty()) return TableUse{&table};  // Its own error says more.
    fail("the table '{}' has no column '{}'; {}", table.name, column,
         suggestion(column, table.column_names()));
}

/// A table, or after a dot one of its columns.
template <class FindTable>
std::optional<Piece> table_or_column(std::string_view name, const Origin& origin, FindTable find_table) {
    if (Table* const table = find_table(name)) {
        if (table->dice.size() <= 1) return TableUse{table};
        fail("the table '{0}' has several columns of ranges; pick one, as in {{{0}.{1}}}", table->name,
             table->dice[0].name());
    }
    for (std::size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.', dot + 1)) {
        if (Table* const table = find_table(trimmed(name.substr(0, dot))))
            return column_of(*table, trimmed(name.substr(dot + 1)), origin);
    }
    return std::nullopt;
}

void add_text(std::vector<Piece>& pieces, std::string_view text) {
    if (pieces.empty() || !std::holds_alternative<std::string>(pieces.back())) {
        pieces.emplace_back(std::string());
    }
    std::get<std::string>(pieces.back()) += text;
}

/// As dice, or else as they were written.
void add_brackets(const Brackets& brackets, std::vector<Piece>& pieces, std::vector<std::string>& warnings) {
    std::optional<Piece> dice;
    try {
        dice = dice_in(brackets.notation);
    } catch (const InputError&) {
        warnings.push_back(formatted("{} cannot be rolled, and stays as text", brackets.written));
    }
    if (dice && brackets.may_roll) {
        pieces.push_back(std::move(*dice));
        if (brackets.label && !means_dice(*brackets.label))
            add_text(pieces, formatted(" ({})", *brackets.label));
    } else {
        add_text(pieces, brackets.written);
        if (brackets.label) add_text(pieces, "{" + *brackets.label + "}");
    }
}

}  // namespace

void Resolver::refuse_missing(std::string_view name, const std::vector<const TableFile*>& searched) {
    constexpr int most_suggestions = 100;  // Each looks at hundreds of names.
    std::string advice = "check its name";
    if (++missing_ <= most_suggestions) {
        std::vector<std::string> names;
        for (const TableFile* file : searched) std::ranges::move(file->names(), std::back_inserter(names));
        advice = suggestion(name.substr(0, name.find('.')), names);
    }
    fail("there is no table '{}' (for plain braces, write {{{{ and }}}}); {}", name, advice);
}

Piece Resolver::reference_to_file(std::string_view file, std::string_view name, const Origin& origin) {
    const Storage& storage = files_.storage();
    const fs::path folder = origin.file->path.parent_path();
    const fs::path path = folder / file;
    const fs::path inside = storage.resolved(path).lexically_relative(storage.resolved(folder / "."));
    if (inside.empty() || *inside.begin() == "..") {
        fail("{} lies outside this file's folder; a reference reaches only the same folder or below", file);
    }
    if (storage.kind_of(path) != FileKind::regular)
        fail("there is no file {}; check its name", path.string());

    const TableFile& other = library_.load(files_, path);
    std::optional<Piece> piece =
        table_or_column(name, origin, [&](std::string_view wanted) { return other.find(wanted); });
    if (!piece) refuse_missing(name, {&other});
    return std::move(*piece);
}

std::optional<Piece> Resolver::reference(std::string_view name, const Origin& origin) {
    if (name.starts_with('$') && origin.fields) return FieldUse{field_named(name.substr(1), *origin.fields)};

    const auto find_table = [&](std::string_view wanted) { return library_.find(wanted, *origin.file); };
    if (const std::size_t hash = name.find('#');
        hash != std::string_view::npos && find_table(name) == nullptr) {
        const std::string_view file = trimmed(name.substr(0, hash));
        if (fs::path(file).has_extension())
            return reference_to_file(file, trimmed(name.substr(hash + 1)), origin);
    }
    if (std::optional<Piece> table = table_or_column(name, origin, find_table)) return table;
    if (std::optional<Piece> dice = dice_in(name)) return dice;
    if (name.find('$') != std::string_view::npos && origin.fields) {
        fail(
            "dice in a field cannot use other values; work it out under [derived], and use that as {{$key}}");
    }
    if (!means_table(name)) return std::nullopt;

    std::vector<const TableFile*> searched{origin.file};
    std::ranges::remove_copy(library_.shared(), std::back_inserter(searched), origin.file);
    refuse_missing(name, searched);
}

void Resolver::add_pieces(const std::vector<Token>& tokens, const Origin& origin, std::vector<Piece>& pieces,
                          std::vector<std::string>& warnings) {
    for (const Token& token : tokens) {
        if (const auto* const plain = std::get_if<PlainText>(&token.form)) {
            add_text(pieces, plain->text);
            continue;
        }
        if (const auto* const brackets = std::get_if<Brackets>(&token.form)) {
            add_brackets(*brackets, pieces, warnings);
            continue;
        }
        const auto& braces = std::get<Braces>(token.form);
        if (std::optional<Piece> piece = reference(trimmed(braces.inside), origin)) {
            pieces.push_back(std::move(*piece));
            continue;
        }
        // A heading may hold a colon, so this may be a slip for one.
        if (means_table(replaced(braces.inside, ":", " "))) {
            warnings.push_back(formatted(
                "there is no table '{}', so it stays as text; for plain braces, write {{{{ and }}}}",
                braces.inside));
        }
        add_pieces(braces.as_text, origin, pieces, warnings);
    }
}

void Resolver::resolve(Entry& entry, const Origin& origin, std::vector<std::string>& warnings) {
    if (!has_markup(entry.text)) return;
    std::vector<Piece> pieces;
    add_pieces(parse_entry(entry.text), origin, pieces, warnings);
    entry.pieces = std::move(pieces);
}

void Resolver::resolve(Table& table) {
    constexpr int most_errors = 100;
    if (std::exchange(table.resolved, true)) return;
    int errors = 0;
    for (Row& row : table.rows) {
        std::vector<std::string> warnings;
        try {
            for (Entry& cell : row.cells) resolve(cell, {table.file}, warnings);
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
        for (std::size_t die = 0; die < std::max<std::size_t>(1, field->table->dice.size()); ++die) {
            uses.push_back({field->table, std::nullopt, die});
        }
    }
    return uses;
}

}  // namespace rpgtool
