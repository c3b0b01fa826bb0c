#include "notation/parse.hpp"

#include "notation/dialect.hpp"
#include "notation/parse/parser.hpp"

namespace rpgtool {
namespace {

/// Without the "/roll" and the "[[ ]]" that other tools put round a roll.
std::string_view unwrapped(std::string_view text) {
    text = trimmed(text);
    std::string_view rest = text;
    if ((consume(rest, "/roll") || consume(rest, "/r")) &&
        (rest.empty() || is_space(rest.front()) || rest.front() == '['))
        text = trimmed(rest);
    const bool bracketed =
        text.starts_with("[[") && text.ends_with("]]") && text.find("[[", 2) == std::string_view::npos;
    return bracketed ? trimmed(text.substr(2, text.size() - 4)) : text;
}

std::string label_of_call(const Program& program) {
    const auto& block = std::get<syntax::StatementBlock>(program.statements().front().value->form);
    const RollBody& body = *program.body_at(block.statements.back().source.begin);
    return body.is_shipped ? "" : body.label;
}

/// Some bots take +d20 for advantage, and -d20 for disadvantage.
void warn_of_leading_sign(Program& program) {
    std::string_view text = program.text;
    const bool is_plus = consume(text, "+");
    if (!is_plus && !consume(text, "-")) return;
    text = trimmed(text);
    if ((consume(text, "d20") || consume(text, "1d20")) && digits_at(text) == 0) {
        program.warnings.emplace_back(
            is_plus ? phrase("a + before the d20 changes nothing here; for advantage, write 2d20kh")
                    : phrase("a - before the d20 makes it negative here; for disadvantage, write 2d20kl"));
    }
}

void warn_of_label(Program& program) {
    const auto is_option = [](const std::string& word) {
        return looks_like_option(word) && (word.size() == 2 || word[1] == '-' || is_digit(word[2]));
    };
    if (std::ranges::any_of(words_of(program.label), is_option)) {
        program.warnings.push_back(
            message("all of '{}' is the label, so its option does nothing; put options before the #",
                    shortened(printable(program.label))));
    } else if (syntax::is_just_dice(program.label)) {
        const std::string_view sign = parse_number<int>(program.text) ? "x" : "+";
        program.warnings.push_back(
            message("'{0}' is only the label, and is not rolled; to roll it, write {1} {2} {0}",
                    shortened(program.label), shortened(program.text), sign));
    }
}

/// A named roll repeats its warnings at each call.
void drop_repeats(std::vector<Message>& warnings) {
    std::set<std::string> seen;
    std::erase_if(warnings,
                  [&](const Message& warning) { return !seen.insert(warning(Language::english)).second; });
}

}  // namespace

void check_expression_length(std::string_view text) {
    if (text.size() > max_expression_bytes) {
        fail_with(ErrorCode::over_limit, "the expression is over the limit of {} bytes; shorten it",
                  grouped(max_expression_bytes));
    }
}

void check_pasted_line(std::string_view text) {
    check_expression_length(text);
    const auto without_label = [](std::string_view line) { return line.substr(0, find_label(line)); };
    const std::string_view roll = unwrapped(without_label(unwrapped(text)));
    if (roll == trimmed(without_label(text))) return;
    if (const std::optional<Message> spellings = other_tools_spellings(roll))
        fail("{} may not mean here what it does where it came from; leave out the /r or [[ ]], and {}",
             shortened(roll), *spellings);
}

Program parse_line(std::string_view text, const ParseContext& context) {
    check_expression_length(text);
    text = unwrapped(text);
    const std::size_t hash = find_label(text);
    Program program;
    program.text = unwrapped(text.substr(0, hash));
    if (hash != std::string_view::npos) program.label = trimmed(text.substr(hash + 1));
    program.root = syntax::Parser(program, context).line();
    warn_of_leading_sign(program);
    warn_of_label(program);
    if (program.label.empty() && program.is_one_call()) program.label = label_of_call(program);
    drop_repeats(program.warnings);
    return program;
}

Program parse_call(const NamedRoll& roll, const ParseContext& context) {
    Program program;
    program.text = roll.name;
    program.root = syntax::Parser(program, context).call_alone(roll);
    return program;
}

ActionLine parse_action(std::string_view call, const NamedRoll* once, const NamedRoll& roll,
                        std::span<const OuterNames* const> targets, const ParseContext& context) {
    check_expression_length(call);
    ActionLine line;
    line.program.text = call;
    line.program.root = syntax::Parser(line.program, context).action(once, roll, targets, line.ends);
    drop_repeats(line.program.warnings);
    return line;
}

Program parse_notation(std::string_view text, std::span<const std::string> variables) {
    Program program = parse_line(text, {variables});
    check_is_one_number(program);
    return program;
}

void check_is_one_number(const Program& program) {
    const syntax::Statement& last = program.statements().back();
    if (program.result_count() > 1)
        program.fail_at(last.source.begin,
                        phrase("only one result can be used here; add them up, or leave one out"));
    refuse_value_in_words(program, *last.value);
    if (last.value->type == syntax::Type::words)
        program.fail_at(last.source.begin, phrase("a number is needed here, and this gives words"));
}

std::size_t leading_dice(std::string_view prose) {
    constexpr std::size_t longest = 64;
    Program program;
    program.text = prose.substr(0, longest);
    return syntax::Parser(program, {}).leading_dice();
}

bool is_terms_and_arithmetic(std::string_view text) {
    text = trimmed(text.substr(0, text.find('#')));
    if (text.starts_with('/') || text.find_first_of(";,{['\"@") != std::string_view::npos) return false;
    while (!text.empty()) {
        const std::string_view letters(text.begin(), std::ranges::find_if_not(text, is_letter));
        if (!syntax::is_dice_letters(letters)) return false;
        text.remove_prefix(std::max<std::size_t>(letters.size(), 1));
    }
    return true;
}

std::string masked(std::string_view text) {
    std::string mask(text);
    for (std::size_t at = 0; (at = mask.find_first_of("\"'[", at)) != std::string::npos; ++at) {
        const std::size_t close = mask.find(mask[at] == '[' ? ']' : mask[at], at + 1);
        if (close == std::string::npos) continue;
        mask.replace(at + 1, close - at - 1, close - at - 1, '_');
        at = close;
    }
    return mask;
}

}  // namespace rpgtool
