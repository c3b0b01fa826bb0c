#include "render/roll/shared.hpp"

// Words that rolls and odds share, and the lines of a pool.

namespace rpgtool {
namespace {

std::string faces_text(const Page& page, const Condition& condition) {
    const std::int64_t n = condition.number;
    switch (condition.comparison) {
        case Comparison::equal: return std::to_string(n);
        case Comparison::unequal: return page.tr("all but {}", n);
        case Comparison::less: return page.tr("under {}", n);
        case Comparison::at_most: return page.tr("{} or less", n);
        case Comparison::greater:
            return formatted("{}+", n < std::numeric_limits<std::int64_t>::max() ? n + 1 : n);
        case Comparison::at_least: return formatted("{}+", n);
    }
    return "";
}

std::string difficulty_text(const Page& page, const CheckedPool& pool) {
    return pool.setup.difficulty ? page.tr(", difficulty {}", *pool.setup.difficulty) : "";
}

Ink ink_for(PoolOutcome outcome) {
    if (outcome == PoolOutcome::success) return Ink::good;
    return outcome == PoolOutcome::failure ? Ink::warm : Ink::bad;
}

Line verdict_line(const Page& page, const CheckedPool& pool, const RolledPool& roll) {
    const Phrase verdict = roll.detail ? phrase_for(*roll.detail) : phrase_for(roll.outcome);
    Line line("  ");
    line.parts.push_back({capitalized(verdict(page.language)), ink_for(roll.outcome), true});
    line.add(": ");

    const std::string successes =
        page.tr(plural("{} success", "{} successes", roll.successes), roll.successes);
    if (roll.cancelled == 0 && roll.total == roll.successes) return line.add(successes);
    line.add(page.tr("total {}", roll.total)).add(" (").add(successes);
    if (roll.cancelled > 0) line.add(page.tr(", less {} for ones", roll.cancelled));
    if (pool.willpower) line.add(page.tr(", plus 1 for Willpower"));
    return line.add(")");
}

}  // namespace

std::string label_suffix(const Program& program) {
    return program.label.empty() ? "" : "  # " + printable(program.label);
}

std::string yes_or_no(const Page& page, std::int64_t truth) {
    return truth != 0 ? page.tr("yes") : page.tr("no");
}

void ConditionNotes::add(const Page& page, const DiceTerm& term) {
    constexpr std::size_t most_notes = 12;
    const auto add_part = [&](const std::string& part) {
        if (parts_.size() < most_notes && std::ranges::count(parts_, part) == 0) parts_.push_back(part);
    };
    if (term.explodes_on) add_part(page.tr("explodes on {}", faces_text(page, *term.explodes_on)));
    if (term.success) add_part(page.tr("counts dice showing {}", faces_text(page, *term.success)));
}

std::string pool_options_text(const Page& page, const CheckedPool& pool) {
    const PoolSetup& setup = pool.setup;
    std::string text;
    const auto add = [&](bool applies, Phrase words, const auto&... args) {
        if (applies) text += ", " + page.tr(words, args...);
    };
    add(pool.explode, phrase("tens explode"));
    add(pool.specialty, phrase("specialty"));
    add(row_of(pool.rules).has(PoolOption::again) && setup.again != Pool::none, phrase("{}-again"),
        setup.again);
    add(pool.again == Pool::none, phrase("no 10-again"));
    add(pool.rote, phrase("rote"));
    add(row_of(pool.rules).has(PoolOption::doubles) && setup.doubles != Pool::none, phrase("double {}s"),
        setup.doubles);
    add(pool.doubles == Pool::none, phrase("no doubles"));
    add(pool.hunger > 0, phrase("hunger {}"), pool.hunger.value_or(0));
    add(pool.willpower, phrase("Willpower"));
    add(pool.no_cancel, phrase("ones do not cancel"));
    return formatted("{} ({})", text, name_of(pool.rules));
}

std::string pool_title(const Page& page, const CheckedPool& pool) {
    const PoolSetup& setup = pool.setup;
    return (setup.chance_die ? page.tr("1d10, a chance die") : formatted("{}d10", setup.dice)) +
           difficulty_text(page, pool) + pool_options_text(page, pool);
}

std::string unwritten_pool_options(const Page& page, const syntax::Node& node) {
    const syntax::Node& result = within_calls(node);
    if (const auto* const contest = result.as<syntax::Contest>())
        return unwritten_pool_options(page, *contest->first);
    const auto* const call = result.as<syntax::PoolCall>();
    if (call == nullptr || !call->checked || !call->options.empty()) return "";
    return difficulty_text(page, *call->checked) + pool_options_text(page, *call->checked);
}

bool is_plain_pool(const Program& program) {
    const auto* const call = program.statements().front().value->as<syntax::PoolCall>();
    return call != nullptr && call->size->as<syntax::Given>() == nullptr &&
           is_terms_and_arithmetic(program.text);
}

Line pool_faces(const Page& page, const PoolRecord& record) {
    const auto& [pool, roll] = record;
    Line line;
    const PoolDie* before = nullptr;
    for (const PoolDie& die : roll.dice) {
        if (before != nullptr) line.add(before->wave == die.wave ? " " : page.tr("  then "));
        if (die.special && (before == nullptr || !before->special)) {
            line.add(before == nullptr ? "" : " ").add(page.tr(pool.setup.special.heading)).add(": ");
        }
        const std::string face =
            std::to_string(die.face) + repeated("✓", static_cast<std::size_t>(die.successes));
        if (die.is_replaced) {
            line.add(face + "↻", Ink::faint);
        } else if (die.harms) {
            line.add(face + "✗", Ink::bad);
        } else {
            line.add(face, die.successes > 0 ? Ink::good : Ink::plain);
        }
        before = &die;
    }
    return line;
}

std::vector<Line> pool_lines(const Page& page, const PoolRecord& record, std::string_view label) {
    const auto& [pool, roll] = record;
    std::vector lines{Line(pool_title(page, pool).append(label))};
    if (!roll.dice.empty()) lines.push_back(Line("  ").add(pool_faces(page, record)));
    lines.push_back(verdict_line(page, pool, roll));
    return lines;
}

}  // namespace rpgtool
