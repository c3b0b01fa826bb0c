#include "render/roll/text.hpp"

#include <utility>

#include "campaign/shipped_rolls.hpp"
#include "notation/odds.hpp"
#include "render/roll/pool.hpp"
#include "render/roll/wording.hpp"
#include "text/strings.hpp"

// Each line is the text as it was typed, with what its dice showed put in. A branch that was not taken is
// left out, and what had to be settled first goes on lines above.

namespace rpgtool {
namespace {

using namespace syntax;

Ink ink_for(const RolledDie& die) {
    if (die.rerolled || die.dropped || die.added) return Ink::faint;
    if (die.success || die.failure) return die.failure ? Ink::bad : Ink::good;
    return die.exploded ? Ink::warm : Ink::plain;
}

std::string die_text(const Page& page, const RolledDie& die) {
    std::string text = die.added ? formatted("{:+}", die.face) : std::to_string(die.face);
    if (die.exploded) text += page.tr(" exploded");
    if (die.value != die.face) text += formatted(" → {}", die.value);
    if (die.rerolled) text += page.tr(" rerolled");
    if (die.dropped) text += page.tr(" dropped");
    if (die.success) text += "✓";
    if (die.failure) text += "✗";
    return text;
}

constexpr std::string_view condition_lead = "if ";
constexpr std::size_t max_text_bytes = 32 << 20;
constexpr std::size_t bytes_a_line = 80;  ///< However short it is.

/// A line in the making.
struct Echo {
    std::size_t copied = 0;  ///< How far into the text.
    std::size_t indent = 0;
    Line line;
    bool has_verdict = false;
    Readings readings;
};

class Teller {
public:
    Teller(const Page& page, const Program& program, const RolledLine& roll)
        : page_(page), program_(program), roll_(roll) {}

    std::vector<Line> lines() && {
        const std::vector<Statement>& statements = program_.statements();
        for (std::size_t i = 0; i < statements.size(); ++i) {
            const std::string label = i + 1 == statements.size() ? label_text(program_) : "";
            if (statements[i].slot) {
                tell(statements[i].source, roll_.root.parts[i], 0);
            } else {
                tell_result(statements[i].source, roll_.root.parts[i], 0, "", label);
            }
        }
        return std::move(lines_);
    }

private:
    void tell_result(SourceRange source, const RolledNode& rolled, std::size_t indent, std::string_view lead,
                     std::string_view label) {
        if (rolled.node->as<PoolCall>() != nullptr) return tell_pool(rolled, indent, label);
        if (rolled.node->call() != nullptr) return tell_call(rolled, indent, label);
        tell(source, rolled, indent, lead);
        lines_.back().add(label);
    }

    /// A named roll is told as if it had been typed. Its result has its name, unless it is the whole line.
    void tell_call(const RolledNode& rolled, std::size_t indent, std::string_view label) {
        const std::vector<Statement>& statements = std::get<StatementBlock>(rolled.node->form).statements;
        for (std::size_t i = 0; i + 1 < statements.size(); ++i) {
            const bool is_argument = i < rolled.node->call()->rolled_arguments;
            tell(statements[i].source, rolled.parts[i], indent,
                 is_argument ? statements[i].name + " = " : "");
        }
        const bool is_whole_line = program_.is_one_call() && &rolled == roll_.root.parts.data();
        tell_result(statements.back().source, rolled.parts.back(), indent,
                    is_whole_line ? "" : rolled.node->call()->name + " = ", label);
    }

    /// Adds the line for one statement or condition, with any that must come before it.
    void tell(SourceRange source, const RolledNode& rolled, std::size_t indent, std::string_view lead = "") {
        count_bytes(bytes_a_line);
        Echo echo{source.begin, indent};
        echo.line.add(repeated("  ", indent)).add(lead);
        const RolledNode& shown =
            rolled.node->source.end == source.end ? follow_branches(rolled, echo) : rolled;
        const Node& node = *shown.node;
        const std::size_t end = &shown == &rolled ? source.end : node.source.end;
        const bool is_literal =
            (node.as<Number>() != nullptr || node.as<Quoted>() != nullptr) && node.source.end == end;
        const bool is_condition = lead == condition_lead;
        if (is_literal && !is_condition) {
            copy_to(node.source.begin, echo);
            echo.line.add(value_text(shown), Ink::strong);
        } else {
            echo.has_verdict = is_condition || node.type == Type::truth || node.as<Contest>() != nullptr;
            add(shown, echo, Annotate::operands);
            copy_to(end, echo);
            if (echo.has_verdict) {
                add_verdict(shown, echo.line);
            } else {
                echo.line.add(" = ").add(value_text(shown), Ink::strong);
            }
        }
        echo.line.add(echo.readings.text());
        lines_.push_back(std::move(echo.line));
    }

    /// A statement that is a branch is told as its conditions, and then as the arm that was taken.
    const RolledNode& follow_branches(const RolledNode& rolled, Echo& echo) {
        if (rolled.node->as<Branch>() == nullptr) return rolled;
        copy_to(rolled.node->source.begin, echo);
        const RolledNode* arm = &rolled;
        for (; arm->node->as<Branch>() != nullptr; arm = &arm->parts.back())
            tell_condition(arm->parts.front(), echo.indent);
        echo.copied = arm->node->source.begin;
        return *arm;
    }

    void tell_condition(const RolledNode& condition, std::size_t indent) {
        // Players know how their game reads a total, and would only be kept waiting.
        const RollBody* const body = program_.body_at(condition.node->source.begin);
        bool is_worth_telling = body == nullptr || !body->is_shipped;
        if (!is_worth_telling)
            for_each_rolled<DiceNode>(condition, [&](const RolledNode&) { is_worth_telling = true; });
        if (is_worth_telling) tell(condition.node->source, condition, indent, condition_lead);
    }

    void tell_pool(const RolledNode& rolled, std::size_t indent, std::string_view label) {
        for (const RolledNode& number : rolled.parts) {
            const bool is_in_title = &number != rolled.parts.data() && number.node->known;
            const bool says_nothing =
                number.node->as<Number>() != nullptr || is_in_title || is_plain_pool(program_);
            if (!says_nothing) tell(number.node->source, number, indent);
        }
        for (const Line& line : pool_lines(page_, roll_.pools[rolled.pool], label)) {
            count_bytes(bytes_a_line);
            std::vector<Inked>& parts = lines_.emplace_back(repeated("  ", indent)).parts;
            parts.insert(parts.end(), line.parts.begin(), line.parts.end());
        }
    }

    std::string value_text(const RolledNode& rolled) {
        if (rolled.node->type != Type::words) return std::to_string(rolled.total);
        count_bytes(roll_.words[rolled.total].size());
        return std::string(words_shown(program_, roll_.words[rolled.total], page_.language));
    }

    void copy_to(std::size_t position, Echo& echo) {
        if (position <= echo.copied) return;
        count_bytes(position - echo.copied);
        echo.line.add(program_.text_between(std::exchange(echo.copied, position), position));
    }

    /// Repeats multiply the text as well as the dice.
    void count_bytes(std::size_t more) {
        bytes_ += more;
        if (bytes_ > max_text_bytes)
            fail_with(ErrorCode::over_limit,
                      "this roll is over the limit of {} MiB as text; repeat less, or use -q or --json",
                      max_text_bytes >> 20);
    }

    /// A value that the line ends with is not put in as well.
    enum class Annotate { all, operands };

    void add(const RolledNode& rolled, Echo& echo, Annotate annotate = Annotate::all) {
        const Node& node = *rolled.node;
        if (node.as<Repeat>() != nullptr) return add_repeat(rolled, echo);
        if (node.call() != nullptr) {
            tell_call(rolled, echo.indent + 1, "");
        } else if (node.as<Branch>() != nullptr || node.as<StatementBlock>() != nullptr) {
            return add_last_part(rolled, echo);
        } else if (node.as<PoolCall>() != nullptr) {
            tell_pool(rolled, echo.indent, "");
        } else {
            // The verdict of a contest tells its sides.
            for (const RolledNode& part : rolled.parts)
                add(part, echo, node.as<Contest>() != nullptr ? Annotate::operands : Annotate::all);
        }

        const bool has_dice = node.modified() != nullptr
                                  ? node.as<DiceNode>() != nullptr || node.modified()->term.modified
                                  : node.as<Sets>() != nullptr;
        if (has_dice) {
            add_dice(rolled, echo);
        } else if (annotate == Annotate::all && is_one_value(rolled)) {
            copy_to(node.source.end, echo);
            echo.line.add(formatted(" [{}]", value_text(rolled)));
        }
    }

    /// One that the text does not show, and that has no line of its own.
    [[nodiscard]] static bool is_one_value(const RolledNode& rolled) {
        const Node& node = *rolled.node;
        return node.as<Given>() != nullptr || node.as<Aggregate>() != nullptr ||
               node.as<PoolCall>() != nullptr || node.call() != nullptr;
    }

    void add_dice(const RolledNode& rolled, Echo& echo) {
        copy_to(rolled.node->source.end, echo);
        echo.line.add(" [");
        for (const RolledDie& die : rolled.dice)
            echo.line.add(&die == rolled.dice.data() ? "" : ", ").add(die_text(page_, die), ink_for(die));
        echo.line.add("]");
        if (rolled.node->as<DiceNode>() == nullptr || !rolled.node->modified()->term.modified) return;
        DiceTerm term = term_as_rolled(rolled);
        if (rolled.node->type == Type::truth && echo.has_verdict) term.success.reset();
        echo.readings.add(page_, term);
    }

    void add_repeat(const RolledNode& rolled, Echo& echo) {
        add(rolled.parts.front(), echo);
        copy_to(rolled.node->position + 1, echo);
        echo.line.add(" (");
        for (const RolledNode& item : std::span(rolled.parts).subspan(1)) {
            if (&item != &rolled.parts[1]) echo.line.add(", ");
            echo.copied = item.node->source.begin;
            add(item, echo);
            copy_to(item.node->source.end, echo);
        }
        echo.line.add(")");
        echo.copied = rolled.node->source.end;
    }

    /// Of a branch or a block within a line.
    void add_last_part(const RolledNode& rolled, Echo& echo) {
        copy_to(rolled.node->source.begin, echo);
        if (const auto* const block = rolled.node->as<StatementBlock>()) {
            for (std::size_t i = 0; i + 1 < rolled.parts.size(); ++i)
                tell(block->statements[i].source, rolled.parts[i], echo.indent + 1);
        } else {
            tell_condition(rolled.parts.front(), echo.indent + 1);
        }
        const RolledNode& last = rolled.parts.back();
        const SourceRange source = last.node->source;
        if (source.begin == source.end) echo.line.add("0");
        echo.copied = source.begin;
        add(last, echo);
        copy_to(source.end, echo);
        echo.copied = rolled.node->source.end;
    }

    /// Adds what was set against what.
    void add_reasons(const RolledNode& rolled, std::vector<std::string>& reasons) {
        const Node& node = *rolled.node;
        if (node.as<Test>() != nullptr || node.as<Contest>() != nullptr) {
            reasons.push_back(
                page_.tr("{} against {}", value_text(rolled.parts[0]), value_text(rolled.parts[1])));
        } else if (node.as<Negation>() != nullptr) {
            std::vector<std::string> turned;
            add_reasons(rolled.parts.front(), turned);
            if (!turned.empty()) reasons.push_back(page_.tr("not ({})", joined(turned)));
        } else if (node.as<Logic>() != nullptr) {
            for (const RolledNode& part : rolled.parts) add_reasons(part, reasons);
        } else if (node.modified() != nullptr && node.type == Type::truth) {
            const std::int64_t target = term_as_rolled(rolled).success.value_or(Condition{}).number;
            for (const RolledDie& die : rolled.dice) {
                if (!die.rerolled && !die.added && !die.dropped)
                    reasons.push_back(page_.tr("{} against {}", die.value, target));
            }
        } else if (node.type == Type::number) {
            reasons.push_back(value_text(rolled));
        }
    }

    void add_verdict(const RolledNode& rolled, Line& line) {
        std::vector<std::string> reasons;
        add_reasons(rolled, reasons);
        line.add(" → ").add(joined(reasons)).add(reasons.empty() ? "" : ": ");
        if (rolled.node->as<Contest>() == nullptr) {
            line.parts.push_back({page_.tr(rolled.total != 0 ? phrase("yes") : phrase("no")),
                                  rolled.total != 0 ? Ink::good : Ink::warm, true});
            return;
        }
        line.add(page_.tr(phrase_for(winner_by(rolled.total))), Ink::strong);
        if (rolled.total != 0) line.add(page_.tr(" by {}", replaced(std::to_string(rolled.total), "-", "")));
    }

    const Page& page_;
    const Program& program_;
    const RolledLine& roll_;
    std::vector<Line> lines_;
    std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Line> roll_lines(const Page& page, const Program& program, const RolledLine& roll) {
    return Teller(page, program, roll).lines();
}

}  // namespace rpgtool
