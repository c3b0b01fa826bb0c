#include "messages/names.hpp"
#include "notation/parse.hpp"
#include "table/entry/entry_resolver.hpp"
#include "table/named_die.hpp"
#include "text/strings.hpp"

// Variables in an entry, and the dice that may use them.

namespace rpgtool {
namespace {

/// True for "Level+1" and "Level-1", and false for "she/her".
bool goes_on_as_a_sum(std::string_view column) {
    const auto sign_then_number = [](char a, char b) {
        return (a == '-' || a == '/') && (is_digit(b) || b == ' ');
    };
    return column.find_first_of("+*<>=$") != npos ||
           std::ranges::adjacent_find(column, sign_then_number) != column.end();
}

/// "foe.Level" of "foe.Level+1".
std::string_view leading_value(std::string_view text) {
    const std::size_t name = leading_name(text).size();
    if (!text.substr(name).starts_with('.')) return text.substr(0, name);
    return text.substr(0, name + 1 + leading_name(text.substr(name + 1)).size());
}

/// The first $variable that is not in quotes.
std::optional<std::string_view> first_value_in(std::string_view text) {
    const std::size_t mark = masked(text).find('$');
    if (mark == npos) return std::nullopt;
    return leading_value(text.substr(mark + 1));
}

}  // namespace

bool means_dice(std::string_view text) {
    const auto die = find_die(text);
    return die && std::ranges::count_if(die->rest, is_letter) == 0;
}

std::optional<Formula> plain_dice_in(std::string_view text) {
    if (!is_terms_and_arithmetic(text) && !means_dice(text)) return std::nullopt;
    try {
        auto program = std::make_shared<const Program>(parse_notation(text));
        if (program->has_dice) return Formula{program};
    } catch (const Error&) {
        if (means_dice(text)) throw;
    }
    return std::nullopt;
}

std::optional<VariableRef> EntryResolver::variable_ref(std::string_view name) {
    const auto field_named = [&](std::string_view key) {
        const std::optional<std::size_t> field = resolver_.fields_.find(key);
        return field < origin_.earlier_fields.value_or(npos) ? field : std::nullopt;
    };
    if (const std::optional<std::size_t> field = field_named(name))
        return VariableRef{folded(name), "", field};

    const std::size_t dot = name.find('.');
    const std::string_view key = name.substr(0, dot);
    const std::string_view column = dot == npos ? "" : trimmed(name.substr(dot + 1));
    if (resolver_.variables_.sources_of(key) == nullptr || goes_on_as_a_sum(column)) return std::nullopt;
    const VariableRef value{folded(key), std::string(column)};
    if (!column.empty()) check_column(value);
    return value;
}

void EntryResolver::check_column(const VariableRef& value) {
    const Table* lacking = nullptr;
    for (const auto& [written, from] : *resolver_.variables_.sources_of(value.key)) {
        if (from == nullptr) continue;
        Table* const table = resolver_.finder_.table_named(written.substr(0, written.rfind('.')), *from);
        if (table == nullptr || table->dice.size() != 1 || table->column_named(value.column)) return;
        lacking = table;
    }
    if (lacking == nullptr) return;
    fail("${} is a row of '{}', which has no column '{}'; {}", value.key, lacking->name, value.column,
         suggestion(value.column, lacking->column_names()));
}

void EntryResolver::refuse_unknown_value(std::string_view name) {
    if (!origin_.earlier_fields)
        fail("nothing gives ${0} a value; add --set {0}=3, or keep one first, as in {{{0} := 1d6}}", name);
    std::vector<std::string> known = resolver_.variables_.all();
    std::copy_n(resolver_.field_keys_.begin(), *origin_.earlier_fields, std::back_inserter(known));
    fail("${} is no attribute or earlier field, and nothing keeps or sets it; {}", name,
         suggestion(name, known));
}

/// To the dice language, $foe.Level is the variable (foe_Level). The parentheses let it stand in 2d$sides.
Formula EntryResolver::formula(std::string_view text) {
    Formula made;
    std::vector<std::string> names;
    std::string notation;
    const std::string mask = masked(text.substr(0, max_expression_bytes));
    std::size_t done = 0;
    for (std::size_t mark = mask.find('$'); mark != npos; mark = mask.find('$', mark + 1)) {
        const std::string_view name = leading_value(text.substr(mark + 1));
        std::optional<VariableRef> value = variable_ref(name);
        if (!value) refuse_unknown_value(name.substr(0, name.find('.')));
        made.variables.push_back(std::move(*value));
        names.push_back(replaced(name, ".", "_"));
        notation += formatted("{}({})", text.substr(done, mark - done), names.back());
        done = mark + 1 + name.size();
    }
    made.program = std::make_shared<const Program>(parse_line(notation.append(text.substr(done)), {names}));
    return made;
}

std::optional<Formula> EntryResolver::number(std::string_view text) {
    const bool has_values = origin_.dialect == Dialect::ours && first_value_in(text);
    try {
        Formula made = formula(text);
        check_is_one_number(*made.program);
        return made;
    } catch (const Error&) {
        if (has_values) throw;
        return std::nullopt;
    }
}

std::optional<Formula> EntryResolver::dice(std::string_view text) {
    if (text.size() > max_expression_bytes || text.starts_with('@')) return std::nullopt;
    const bool is_nested = text.find('{') != npos;  // Such as {to: {$host}}, which is text round a value.
    if (const std::optional<std::string_view> name = first_value_in(text); name && !is_nested) {
        if (variable_ref(*name) || origin_.earlier_fields || means_table(text)) return formula(text);
        const std::vector<std::string> known = resolver_.variables_.all();
        if (!known.empty() && !name->empty() && is_letter(name->front())) {
            warnings_.push_back(message("nothing gives ${} a value, so it stays as text; {}", *name,
                                        suggestion(*name, known)));
        }
        return std::nullopt;
    }
    const bool is_one_naming = assignment_in(text) && text.find(';') == npos;
    if (is_one_naming || text.starts_with("{$") ||
        std::ranges::none_of(text, [](char c) { return is_digit(c) || c == '%' || c == 'F'; }))
        return std::nullopt;
    try {
        Formula made = formula(text);
        // Among prose, "d6 or d8" offers a choice, and is no question of yes or no.
        const bool is_a_question = made.program->statements().back().value->type == syntax::Type::truth;
        if (made.program->rolls() && (!is_a_question || is_terms_and_arithmetic(text))) return made;
    } catch (const Error&) {
        if (Braces{text}.is_simple() && means_dice(text)) throw;
        if (text.starts_with("if ") && find_die(text))
            warnings_.push_back(message("{{{}}} cannot be rolled, and stays as text", shortened(text)));
    }
    return std::nullopt;
}

}  // namespace rpgtool
