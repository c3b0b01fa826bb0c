#pragma once

#include "table/entry/parse.hpp"
#include "table/entry/resolve.hpp"

namespace rpgtool {

/// Turns the tokens of one entry into pieces. A function that gives an optional gives none if the text does
/// not set out to be that thing, and throws InputError if it does and fails.
class EntryResolver {
public:
    EntryResolver(Resolver& resolver, const Origin& origin, std::vector<Message>& warnings)
        : resolver_(resolver), origin_(origin), warnings_(warnings) {}

    Pieces pieces_of(std::string_view text);

private:
    // entry_resolver.cpp: tokens, and what braces may hold.
    void add(const std::vector<Token>& tokens, Pieces& pieces);
    void add(std::string_view words, Pieces& pieces);
    void add(Braces braces, Pieces& pieces);
    void add(const Brackets& brackets, Pieces& pieces);
    void add(const DiceCode& code, Pieces& pieces);
    void warn_of_a_slip(std::string_view inside);
    std::optional<Pieces> meaning_of(Braces braces);
    std::optional<Piece> grammar(std::string_view inside);
    std::optional<Piece> keep(Braces braces);
    Pieces value_to_keep(std::string_view value);
    std::optional<Pieces> choice(std::string_view inside);
    /// For text that is to stay text if it names nothing.
    std::optional<Pieces> meaning_if_any(std::string_view inside);

    // references.cpp: tables.
    std::optional<Piece> table_or_column(std::string_view name);
    /// With or without a column, and loading no file.
    [[nodiscard]] bool names_a_table(std::string_view name) const;
    TableUse required_use(std::string_view name);
    std::optional<Piece> several(std::string_view inside);
    std::optional<Piece> row_at(std::string_view inside);
    Piece linked_rows(const DiceCode& code);
    void refuse_if_meant(std::string_view name);
    void warn_of_a_short_column(const Piece& piece);

    // values.cpp: kept values and dice.
    std::optional<Recall> recall(std::string_view name);
    void check_column(const Recall& value);
    [[noreturn]] void refuse_unknown_value(std::string_view name);
    Formula formula(std::string_view text);
    /// For a count or a row's number.
    std::optional<Formula> number(std::string_view text);
    std::optional<Formula> dice(std::string_view text);

    [[nodiscard]] const TableFile& file() const { return *origin_.file; }

    Resolver& resolver_;
    const Origin& origin_;
    std::vector<Message>& warnings_;
    int depth_ = 0;
};

/// Such as "Cheese", and unlike ":toc" or "a=1".
bool means_table(std::string_view text);
/// Whether the text sets out to be dice, as "2d6+" does, even if it is not good notation.
bool means_dice(std::string_view text);
/// Dice terms and arithmetic, and no more of the language.
std::optional<Formula> plain_dice_in(std::string_view text);

}  // namespace rpgtool
