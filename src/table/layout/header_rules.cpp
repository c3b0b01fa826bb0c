#include <algorithm>
#include <array>
#include <utility>

#include "table/die.hpp"
#include "table/layout/layout.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// The rules that say whether the first row is a header or an entry.

namespace rpgtool {
namespace {

/// A spreadsheet has no mark for its header, and neither has Markdown once its own is empty.
bool may_lack_header(const TableLayout& layout) {
    return layout.awaits_header && (layout.form == Form::spreadsheet || layout.header_was_empty);
}

bool take_header(TableLayout& layout) {
    layout.awaits_header = false;
    std::ranges::transform(layout.rows[0].cells, layout.header.begin(), as_heading);
    layout.rows.erase(layout.rows.begin());
    return true;
}

bool leave_as_entry(TableLayout& layout) {
    layout.awaits_header = false;
    layout.columns_go_by_place = true;
    return true;
}

/// Whether, in some column, the first cell is one way and most of those below are the other.
template <class First, class Below>
bool stands_over(const TableLayout& layout, First first, Below below) {
    for (std::size_t column = 0; column < layout.width(); ++column) {
        if (!first(layout.rows[0].cells[column])) continue;
        const auto alike = std::count_if(layout.rows.begin() + 1, layout.rows.end(),
                                         [&](const CellRow& row) { return below(row.cells[column]); });
        if (2 * alike >= std::ssize(layout.rows) - 1 && alike > 0) return true;
    }
    return false;
}

/// Over numbers, words are a header, however long the one beside them is.
bool has_words_over_numbers(const TableLayout& layout) {
    return stands_over(layout, std::not_fn(&std::string::empty), is_range);
}

std::size_t word_count(const std::string& cell) {
    return cell.empty() ? 0 : static_cast<std::size_t>(std::ranges::count(cell, ' ')) + 1;
}

bool asks_or_announces(const std::string& cell) {
    return cell.ends_with('?') || cell.ends_with(':');
}

bool is_wordy(const std::string& cell) {
    constexpr std::size_t fewest_words = 4;
    return word_count(cell) >= fewest_words;
}

bool is_long_sentence(const std::string& cell) {
    constexpr std::size_t too_long_for_a_heading = 10;
    const bool has_full_stop = cell.ends_with('.') && !cell.ends_with("..");
    return word_count(cell) >= too_long_for_a_heading ||
           (is_wordy(cell) && (has_full_stop || cell.ends_with('!')));
}

/// True for "Billhook (d8)".
bool has_die_in_parentheses(const std::string& cell) {
    const std::size_t open = cell.find('(');
    return open != npos && find_die(cell.substr(open));
}

/// True for "d6", and for "Omens (d6)" over six rows.
bool names_its_own_die(const TableLayout& layout) {
    return std::ranges::any_of(layout.rows[0].cells, [&](const std::string& cell) {
        const std::optional<NamedDie> named = find_die(cell);
        if (!named || is_long_sentence(cell)) return heads_rolls(cell);
        const std::string faces = std::to_string(layout.rows.size() - 1);
        return heads_rolls(cell) ||
               (named->die.ends_with(faces) && !is_digit(named->die[named->die.size() - faces.size() - 1]));
    });
}

/// A colon after the question mark settles that it is a header.
bool is_question_over_questions(const TableLayout& layout) {
    return std::ranges::any_of(std::string_view("?:"), [&](char mark) {
        const auto ends_in_mark = [&](const std::string& cell) { return cell.ends_with(mark); };
        return stands_over(layout, ends_in_mark, ends_in_mark);
    });
}

/// In lower case and the singular.
std::vector<std::string> plain_words(std::string_view text) {
    std::vector<std::string> words = words_of(loosely_folded(text), " -_.,/()0123456789");
    for (std::string& word : words) {
        if (word.ends_with("ies")) word.replace(word.size() - 3, 3, "y");
        if (word.size() > 2 && word.ends_with('s')) word.pop_back();
    }
    return words;
}

/// Such as "Name" and "First Name", but not "Dark Place".
bool is_a_usual_heading(const std::string& cell) {
    constexpr auto usual =
        spelled("name", "surname", "result", "entry", "item", "description", "text", "value", "title", "word",
                "type", "list", "table", "option", "outcome", "effect", "event", "encounter", "weather",
                "loot", "treasure", "rumour", "rumor", "trait", "occupation", "job", "monster", "creature",
                "npc", "place", "location", "thing", "nome", "sobrenome", "resultado", "descricao", "tipo",
                "evento", "encontro", "clima", "tesouro", "boato", "monstro");
    const std::vector<std::string> words = plain_words(cell);
    if (words.size() == 1) return std::ranges::count(usual, words[0]) > 0;
    return words.size() == 2 &&
           (std::ranges::count(spelled("name", "result", "description", "type"), words[1]) > 0 ||
            words[0] == "nome");
}

/// Markdown's lone column is a list. Where a header is optional, the first row needs evidence to be one.
bool entry_under_an_empty_header(TableLayout& layout) {
    if (!layout.awaits_header || !layout.header_was_empty) return false;
    if (layout.width() > 1) {
        const auto is_word = [](const std::string& cell) { return !cell.empty() && !is_range(cell); };
        return layout.may_omit_header && !names_its_own_die(layout) &&
               !stands_over(layout, is_word, is_range) &&
               std::ranges::none_of(layout.rows[0].cells, is_a_usual_heading) && leave_as_entry(layout);
    }
    const std::string& first = layout.rows[0].cells[0];
    const bool is_one_of_many = stands_over(layout, asks_or_announces, asks_or_announces);
    return !heads_rolls(first) && (!asks_or_announces(first) || is_one_of_many) && leave_as_entry(layout);
}

bool header_that_asks(TableLayout& layout) {
    if (!may_lack_header(layout) || is_question_over_questions(layout)) return false;
    const std::vector<std::string>& first = layout.rows[0].cells;
    return std::ranges::none_of(first, is_range) && std::ranges::any_of(first, asks_or_announces) &&
           take_header(layout);
}

/// Such as "5 gp", "1d6" and "2d4 wolves", and unlike "1st level" and the title "2d6 Omens".
bool is_an_amount(const std::string& cell) {
    if (cell.empty() || !is_digit(cell[0]) || is_range(cell) || looks_like_date(cell)) return false;
    const std::vector<std::string> words = words_of(cell);
    const bool is_a_count = is_range(words[0]) || find_die(words[0]);
    return is_a_count && (words.size() == 1 || lower(words[1][0]) == words[1][0]);
}

bool amount_over_amounts(TableLayout& layout) {
    if (!may_lack_header(layout) || layout.rows.size() < 2) return false;
    const bool is_numbered = is_range(layout.rows[0].cells[0]) || is_range(layout.rows[1].cells[0]);
    return !is_numbered && stands_over(layout, is_an_amount, is_an_amount) && leave_as_entry(layout);
}

bool first_row_like_the_rest(TableLayout& layout) {
    if (!may_lack_header(layout) || names_its_own_die(layout) || is_range(layout.rows[0].cells[0]))
        return false;
    if (numbers_across(layout.rows[0]).numeric > 0)
        return layout.header_was_empty && stands_over(layout, is_range, is_range) && leave_as_entry(layout);
    const bool is_alike =
        stands_over(layout, is_long_sentence, is_wordy) ||
        (layout.width() == 1 && stands_over(layout, has_die_in_parentheses, has_die_in_parentheses));
    return is_alike && !has_words_over_numbers(layout) && leave_as_entry(layout);
}

/// Whether the top of a lone column is named or written as a heading is, and the rest are not.
bool is_set_apart(const TableLayout& layout) {
    const std::string& top = layout.rows[0].cells[0];
    const std::vector<std::string> words = plain_words(top);
    for (const std::string_view name : {std::string_view(layout.title), layout.options.file_name}) {
        // "Loot" heads goblin-loot.csv, and "Goblin" may be its first entry.
        const std::vector<std::string> own = plain_words(name);
        if (!words.empty() && !own.empty() && words.back() == own.back()) return true;
    }

    const auto rest_are = [&](auto is_so) {
        return std::all_of(layout.rows.begin() + 1, layout.rows.end(),
                           [&](const CellRow& row) { return is_so(row.cells[0]); });
    };
    const auto starts_small = [](const std::string& cell) { return capitalized(cell) != cell; };
    const auto has_a_capital = [](const std::string& cell) { return lower(cell[0]) != cell[0]; };
    const auto has_small_letters = [](const std::string& cell) {
        return std::ranges::any_of(cell, [](char c) { return is_letter(c) && lower(c) == c; });
    };
    const auto is_short = [](const std::string& cell) { return word_count(cell) <= 2; };
    constexpr std::size_t longest_initials = 3;
    return is_a_usual_heading(top) || rest_are(is_range) || (has_a_capital(top) && rest_are(starts_small)) ||
           (starts_small(top) && rest_are(std::not_fn(starts_small))) ||
           (has_a_capital(top) && !has_small_letters(top) && top.size() > longest_initials &&
            rest_are(has_small_letters)) ||
           (is_short(top) && stands_over(layout, is_short, is_wordy));
}

bool is_wordy_like_the_rest(const TableLayout& layout) {
    constexpr std::size_t fewest_words = 5;
    const auto is_long = [](const std::string& cell) { return word_count(cell) >= fewest_words; };
    const auto has_full_stop = [](const std::string& cell) { return cell.ends_with('.'); };
    return stands_over(layout, is_long, is_wordy) && !has_words_over_numbers(layout) &&
           !stands_over(layout, is_long, has_full_stop);
}

/// Over several columns a header is the rule. Over one, it needs some evidence.
Remarks header_in_doubt(TableLayout& layout) {
    if (!may_lack_header(layout) || layout.rows.size() < 2 || names_its_own_die(layout) ||
        numbers_across(layout.rows[0]).numeric > 0)
        return {};
    const bool is_lone = layout.width() == 1 && layout.problems.empty();
    if (!is_question_over_questions(layout) && !is_wordy_like_the_rest(layout) &&
        (!is_lone || is_set_apart(layout)))
        return {};
    return {{layout.rows[0].line,
             message("this row is taken for the header, though it looks like those below; "
                     "if it is an entry, add --no-header, and if not, end it with a colon")}};
}

/// The first row is the header unless it starts with a range or, in a spreadsheet, holds one anywhere.
bool header_row(TableLayout& layout) {
    if (!std::exchange(layout.awaits_header, false)) return false;
    const std::string& corner = layout.rows[0].cells[0];
    const bool is_entry = layout.form == Form::spreadsheet
                              ? numbers_across(layout.rows[0]).numeric > 0 && !heads_rolls(corner)
                              : is_range(corner) || looks_like_date(corner);
    layout.columns_go_by_place = is_entry && layout.form == Form::spreadsheet;
    return !is_entry && take_header(layout);
}

/// Drops a header that is repeated, as on each page of a book.
bool repeated_header(TableLayout& layout) {
    if (layout.width() < 2) return false;
    return std::erase_if(layout.rows, [&](const CellRow& row) { return row.cells == layout.header; }) > 0;
}

}  // namespace

LayoutRules header_rules() {
    static constexpr auto rules = std::to_array<LayoutRule>({
        {phrase("entry under an empty header"), Sure{entry_under_an_empty_header}},
        {phrase("header that asks"), Sure{header_that_asks}},
        {phrase("amount over amounts"), Sure{amount_over_amounts}},
        {phrase("first row like the rest"), Sure{first_row_like_the_rest}},
        {phrase("header in doubt"), Doubtful{header_in_doubt}},
        {phrase("header row"), Sure{header_row}},
        {phrase("repeated header"), Sure{repeated_header}},
    });
    return rules;
}

}  // namespace rpgtool
