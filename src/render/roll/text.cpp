#include "render/roll/shared.hpp"

// Each line is the text as it was typed, with what its dice showed put in. A branch that was not taken is
// left out, and what had to be settled first goes on lines above.

namespace rpgtool {
namespace {

using namespace syntax;

constexpr std::string_view condition_lead = "if ";
constexpr std::size_t max_text_bytes = 32 << 20;
constexpr std::size_t bytes_a_line = 80;  ///< Charged for each line, however short.

struct PendingLine {
    std::size_t copied = 0;  ///< How much of the typed text is in `line`.
    std::size_t indent = 0;
    Line line;
    bool has_verdict = false;
    ConditionNotes condition_notes;
};

class RollTextBuilder {
public:
    RollTextBuilder(const Page& page, const RollRecord& record, Working working)
        : page_(page), program_(record.program), roll_(record.roll), working_(working) {}

    std::vector<Line> lines() && {
        const std::vector<Statement>& statements = program_.statements();
        for (std::size_t i = 0; i < statements.size(); ++i) {
            const std::string label = i + 1 == statements.size() ? label_suffix(program_) : "";
            if (statements[i].slot) {
                add_line(statements[i].source, roll_.root.parts[i], 0);
            } else {
                add_result(statements[i].source, roll_.root.parts[i], 0, "", label);
            }
        }
        return std::move(lines_);
    }

private:
    void add_result(SourceRange source, const RolledNode& rolled, std::size_t indent, std::string_view lead,
                    std::string_view label) {
        if (rolled.node->as<PoolCall>() != nullptr) return add_pool(rolled, indent, label);
        if (rolled.node->call() != nullptr) return add_call(rolled, indent, label);
        add_line(source, rolled, indent, lead);
        lines_.back().add(label);
    }

    /// A named roll is shown as if it had been typed. Its result is labelled with the roll's name, unless the
    /// call is the whole line.
    void add_call(const RolledNode& rolled, std::size_t indent, std::string_view label) {
        const std::vector<Statement>& statements = std::get<StatementBlock>(rolled.node->form).statements;
        if (working_ == Working::brief && has_several_steps(rolled))
            return add_brief_call(rolled, indent, label);
        for (std::size_t i = 0; i + 1 < statements.size(); ++i) {
            const bool is_argument = i < rolled.node->call()->rolled_arguments;
            add_line(statements[i].source, rolled.parts[i], indent,
                     is_argument ? statements[i].name + " = " : "");
        }
        const bool is_whole_line = program_.is_one_call() && &rolled == roll_.root.parts.begin();
        add_result(statements.back().source, rolled.parts.back(), indent,
                   is_whole_line ? "" : rolled.node->call()->name + " = ", label);
    }

    static const RolledNode& arm_taken(const RolledNode& rolled) {
        return rolled.node->as<Branch>() != nullptr ? arm_taken(rolled.parts.back()) : rolled;
    }

    /// One that ends in a pool or a contest has a verdict of its own to show.
    static bool has_several_steps(const RolledNode& call) {
        const Node& result = *arm_taken(within_calls(call)).node;
        if (result.as<PoolCall>() != nullptr || result.as<Contest>() != nullptr) return false;
        return call.parts.size() > 1 || call.parts.back().node->as<Branch>() != nullptr;
    }

    /// The faces, the numbers that it made of them, and the result.
    void add_brief_call(const RolledNode& rolled, std::size_t indent, std::string_view label) {
        const std::vector<Statement>& statements = std::get<StatementBlock>(rolled.node->form).statements;
        Line working = faces_line(page_, {program_, roll_}, rolled.parts);
        for (std::size_t i = 0; i + 1 < statements.size(); ++i) {
            const Node& value = *arm_taken(rolled.parts[i]).node;
            const bool is_plain_to_see = value.known || value.type != Type::number ||
                                         value.modified() != nullptr || value.as<Name>() != nullptr;
            if (!is_plain_to_see)
                working.add(formatted("{}{} {}", working.parts.empty() ? "" : ", ", statements[i].name,
                                      rolled.parts[i].total));
        }
        count_bytes(bytes_a_line);
        for (const Inked& part : working.parts) count_bytes(part.text.size());
        Line& line = lines_.emplace_back(repeated("  ", indent));
        line.add(program_.text_of(rolled.node->source))
            .add(working.parts.empty() ? "" : ": ")
            .add(working)
            .add(" → ");
        const bool is_a_truth = rolled.node->type == Type::truth;
        line.add(is_a_truth ? yes_or_no(page_, rolled.total) : value_text(rolled), Ink::strong).add(label);
    }

    /// Adds the line for one statement or condition, with any that must come before it.
    void add_line(SourceRange source, const RolledNode& rolled, std::size_t indent,
                  std::string_view lead = "") {
        count_bytes(bytes_a_line);
        PendingLine pending{source.begin, indent};
        pending.line.add(repeated("  ", indent)).add(lead);
        const RolledNode& shown =
            rolled.node->source.end == source.end ? follow_branches(rolled, pending) : rolled;
        const Node& node = *shown.node;
        const std::size_t end = &shown == &rolled ? source.end : node.source.end;
        const bool is_literal =
            (node.as<Number>() != nullptr || node.as<Quoted>() != nullptr) && node.source.end == end;
        const bool is_condition = lead == condition_lead;
        if (is_literal && !is_condition) {
            copy_to(node.source.begin, pending);
            pending.line.add(value_text(shown), Ink::strong);
        } else {
            pending.has_verdict = is_condition || node.type == Type::truth || node.as<Contest>() != nullptr;
            append(shown, pending, Annotate::operands);
            copy_to(end, pending);
            if (pending.has_verdict) {
                append_verdict(shown, pending.line);
            } else {
                pending.line.add(" = ").add(value_text(shown), Ink::strong);
            }
        }
        pending.line.add(pending.condition_notes.text());
        lines_.push_back(std::move(pending.line));
    }

    /// A statement that is a branch is shown as its conditions, and then as the arm that was taken.
    const RolledNode& follow_branches(const RolledNode& rolled, PendingLine& pending) {
        if (rolled.node->as<Branch>() == nullptr) return rolled;
        copy_to(rolled.node->source.begin, pending);
        const RolledNode* arm = &rolled;
        for (; arm->node->as<Branch>() != nullptr; arm = &arm->parts.back())
            add_condition(arm->parts.front(), pending.indent);
        pending.copied = arm->node->source.begin;
        return *arm;
    }

    void add_condition(const RolledNode& condition, std::size_t indent) {
        // Players know their game's rules, so a named roll's conditions are left out unless they roll dice.
        const RollBody* const body = program_.body_at(condition.node->source.begin);
        bool is_worth_showing = body == nullptr || (working_ == Working::in_full && !body->is_shipped);
        if (!is_worth_showing)
            for_each_rolled<DiceNode>(condition, [&](const RolledNode&) { is_worth_showing = true; });
        if (is_worth_showing) add_line(condition.node->source, condition, indent, condition_lead);
    }

    void add_pool(const RolledNode& rolled, std::size_t indent, std::string_view label) {
        for (const RolledNode& number : rolled.parts) {
            const bool is_in_title = &number != rolled.parts.begin() && number.node->known;
            const bool says_nothing =
                number.node->as<Number>() != nullptr || is_in_title || is_plain_pool(program_);
            if (!says_nothing) add_line(number.node->source, number, indent);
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
        return std::string(program_.words_shown(roll_.words[rolled.total], page_.language));
    }

    void copy_to(std::size_t position, PendingLine& pending) {
        if (position <= pending.copied) return;
        count_bytes(position - pending.copied);
        pending.line.add(program_.text_between(std::exchange(pending.copied, position), position));
    }

    /// Repeats multiply the text as well as the dice.
    void count_bytes(std::size_t more) {
        bytes_ += more;
        if (bytes_ > max_text_bytes)
            fail_with(ErrorCode::over_limit,
                      "this roll is over the limit of {} MiB as text; repeat less, or use -q or --json",
                      max_text_bytes >> 20);
    }

    /// Which values are put in brackets. The one that a line ends with needs none.
    enum class Annotate { all, operands };

    void append(const RolledNode& rolled, PendingLine& pending, Annotate annotate = Annotate::all) {
        const Node& node = *rolled.node;
        if (const auto* const group = node.as<Group>(); group != nullptr && group->is_unwritten) {
            copy_to(node.source.end, pending);
            return add_faces(page_, rolled.dice, pending.line.add(" "));
        }
        if (node.as<Repeat>() != nullptr) return append_repeat(rolled, pending);
        if (node.call() != nullptr) {
            add_call(rolled, pending.indent + 1, "");
        } else if (node.as<Branch>() != nullptr || node.as<StatementBlock>() != nullptr) {
            return append_last_part(rolled, pending);
        } else if (node.as<PoolCall>() != nullptr) {
            add_pool(rolled, pending.indent, "");
        } else {
            // A contest's verdict shows the two totals already.
            for (const RolledNode& part : rolled.parts)
                append(part, pending, node.as<Contest>() != nullptr ? Annotate::operands : Annotate::all);
        }

        const bool has_dice = node.modified() != nullptr
                                  ? node.as<DiceNode>() != nullptr || node.modified()->term.modified
                                  : node.as<Sets>() != nullptr;
        if (has_dice) {
            append_dice(rolled, pending);
        } else if (annotate == Annotate::all && needs_value_in_brackets(rolled)) {
            copy_to(node.source.end, pending);
            pending.line.add(formatted(" [{}]", value_text(rolled)));
        }
    }

    /// Whether the typed text hides the value, as a name or a call does.
    [[nodiscard]] static bool needs_value_in_brackets(const RolledNode& rolled) {
        const Node& node = *rolled.node;
        return node.as<Given>() != nullptr || node.as<Aggregate>() != nullptr ||
               node.as<PoolCall>() != nullptr || node.call() != nullptr;
    }

    void append_dice(const RolledNode& rolled, PendingLine& pending) {
        copy_to(rolled.node->source.end, pending);
        add_faces(page_, rolled.dice, pending.line.add(" "));
        if (rolled.node->as<DiceNode>() == nullptr || !rolled.node->modified()->term.modified) return;
        DiceTerm term = term_as_rolled(rolled);
        if (rolled.node->type == Type::truth && pending.has_verdict) term.success.reset();
        pending.condition_notes.add(page_, term);
    }

    void append_repeat(const RolledNode& rolled, PendingLine& pending) {
        append(rolled.parts.front(), pending);
        copy_to(rolled.node->position + 1, pending);
        pending.line.add(" (");
        for (const RolledNode& item : std::span(rolled.parts).subspan(1)) {
            if (&item != &rolled.parts[1]) pending.line.add(", ");
            pending.copied = item.node->source.begin;
            append(item, pending);
            copy_to(item.node->source.end, pending);
        }
        pending.line.add(")");
        pending.copied = rolled.node->source.end;
    }

    /// For a branch or a block inside an expression: its last part stays in the line, and the rest go above.
    void append_last_part(const RolledNode& rolled, PendingLine& pending) {
        copy_to(rolled.node->source.begin, pending);
        if (const auto* const block = rolled.node->as<StatementBlock>()) {
            for (std::size_t i = 0; i + 1 < rolled.parts.size(); ++i)
                add_line(block->statements[i].source, rolled.parts[i], pending.indent + 1);
        } else {
            add_condition(rolled.parts.front(), pending.indent + 1);
        }
        const RolledNode& last = rolled.parts.back();
        const SourceRange source = last.node->source;
        if (source.begin == source.end) pending.line.add("0");
        pending.copied = source.begin;
        append(last, pending);
        copy_to(source.end, pending);
        pending.copied = rolled.node->source.end;
    }

    /// The comparisons behind a verdict, such as "14 against 10".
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

    void append_verdict(const RolledNode& rolled, Line& line) {
        std::vector<std::string> reasons;
        add_reasons(rolled, reasons);
        line.add(" → ").add(joined(reasons)).add(reasons.empty() ? "" : ": ");
        if (rolled.node->as<Contest>() == nullptr) {
            line.parts.push_back(
                {yes_or_no(page_, rolled.total), rolled.total != 0 ? Ink::good : Ink::warm, true});
            return;
        }
        line.add(page_.tr(phrase_for(winner_by(rolled.total))), Ink::strong);
        if (rolled.total != 0) line.add(page_.tr(" by {}", replaced(std::to_string(rolled.total), "-", "")));
    }

    const Page& page_;
    const Program& program_;
    const RolledLine& roll_;
    Working working_;
    std::vector<Line> lines_;
    std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Line> roll_lines(const Page& page, const RollRecord& record, Working working) {
    return RollTextBuilder(page, record, working).lines();
}

}  // namespace rpgtool
