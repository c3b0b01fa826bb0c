#pragma once

#include "table/entry/parse.hpp"
#include "table/entry/resolve.hpp"

namespace rpgtool {

/// Turns the tokens of one entry into pieces. A function that returns an optional returns none if the text
/// does not look like that syntax, and throws InputError if it does but is faulty.
class EntryResolver {
public:
    EntryResolver(Resolver& resolver, const EntrySource& origin, std::vector<Message>& warnings)
        : resolver_(resolver), origin_(origin), warnings_(warnings) {}

    Pieces pieces_of(std::string_view text);

private:
    // entry_resolver.cpp: tokens, and what braces may hold.
    void add(const std::vector<Token>& tokens, Pieces& pieces);
    void add(std::string_view words, Pieces& pieces);
    void add(Braces braces, Pieces& pieces);
    void add(const Brackets& brackets, Pieces& pieces);
    void add(const DiceCode& code, Pieces& pieces);
    /// None, with a warning, if we cannot say it.
    std::optional<Formula> other_tools_roll(std::string_view written, std::string_view dice, Dialect dialect,
                                            Rounding rounding = Rounding::down);
    std::optional<Formula> our_roll(const Brackets& brackets);
    void warn_of_typo(std::string_view inside);
    std::optional<Pieces> meaning_of(Braces braces);
    std::optional<Piece> grammar(std::string_view inside);
    std::optional<Piece> assign(Braces braces);
    Pieces assigned_value(std::string_view value);
    std::optional<Pieces> choice(std::string_view inside);
    /// As `meaning_of`, but returns none where that would throw.
    std::optional<Pieces> meaning_if_any(std::string_view inside);

    // references.cpp: tables.
    std::optional<Piece> table_or_column(std::string_view name);
    /// Whether this names a loaded table, with or without a column.
    [[nodiscard]] bool names_a_table(std::string_view name) const;
    TableUse required_use(std::string_view name);
    std::optional<Piece> several(std::string_view inside);
    std::optional<Piece> row_at(std::string_view inside);
    Piece linked_rows(const DiceCode& code);
    void refuse_if_meant(std::string_view name);
    void warn_of_a_short_column(const Piece& piece);

    // Also there: variables and dice.
    std::optional<VariableRef> variable_ref(std::string_view name);
    void check_column(const VariableRef& value);
    [[noreturn]] void refuse_unknown_value(std::string_view name);
    Formula formula(std::string_view text);
    /// For a count or a row's number.
    std::optional<Formula> number(std::string_view text);
    std::optional<Formula> dice(std::string_view text);

    [[nodiscard]] const TableFile& file() const { return *origin_.file; }

    Resolver& resolver_;
    const EntrySource& origin_;
    std::vector<Message>& warnings_;
    int depth_ = 0;
};

/// Whether the text looks like a table's name: "Cheese" does, and ":toc" and "a=1" do not.
bool means_table(std::string_view text);
/// Whether the text looks like dice, as "2d6+" does, even if it is not valid notation.
bool means_dice(std::string_view text);
/// Another tool's roll. Throws Error if we cannot say it.
Formula formula_in(std::string_view text, Dialect dialect, Rounding rounding);
/// Parses only dice terms and arithmetic, not the rest of the dice language.
std::optional<Formula> plain_dice_in(std::string_view text);

}  // namespace rpgtool
