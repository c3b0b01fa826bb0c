#include "notation/program.hpp"

#include "text/strings.hpp"

namespace rpgtool {
namespace {

using syntax::Operator;

/// The quotient must fit.
std::int64_t quotient(Operator sign, std::int64_t dividend, std::int64_t divisor) {
    std::int64_t below = dividend / divisor;
    std::int64_t rest = dividend % divisor;
    if (rest != 0 && (rest < 0) != (divisor < 0)) {
        --below;
        rest += divisor;
    }
    const bool half_or_more = divisor > 0 ? rest >= divisor - rest : rest <= divisor - rest;
    const bool up =
        sign == Operator::divide_up ? rest != 0 : sign == Operator::divide_to_nearest && half_or_more;
    return below + (up ? 1 : 0);
}

}  // namespace

bool has_word(std::string_view list, std::string_view word) {
    const auto bare = [](std::string_view text) {
        text = trimmed(text);
        return loosely_folded(text.substr(0, text.size() - (text.ends_with('.') ? 1 : 0)));
    };
    const std::string wanted = bare(word);
    return !wanted.empty() && std::ranges::any_of(split(list, ",;"), [&](std::string_view each) {
        return bare(each) == wanted;
    });
}

std::optional<std::string> Program::known_words(const syntax::Node& node) const {
    using namespace syntax;
    if (const auto* const quoted = node.as<Quoted>()) return quoted->words;
    if (const auto* const name = node.as<Name>()) return known_words(*named[name->slot]);
    if (const auto* const branch = node.as<Branch>(); branch != nullptr && branch->condition->known)
        return known_words(branch->condition->known != 0 ? *branch->then : *branch->otherwise);
    const auto* const block = node.as<StatementBlock>();
    const auto takes_no_dice = [&](const Statement& each) {
        return each.is_result() || each.value->known || each.value->as<Quoted>() != nullptr;
    };
    if (block != nullptr && std::ranges::all_of(block->statements, takes_no_dice))
        return known_words(block->result());
    return std::nullopt;
}

std::string_view Program::words_shown(std::string_view result, Language language) const {
    if (language == Language::english || users_words.contains(result)) return result;
    for (const auto& [end, body] : bodies) {
        const std::string_view shown = translated(body.translations.get(), result, language);
        if (shown != result) return shown;
    }
    return result;
}

std::size_t Program::result_count() const {
    return static_cast<std::size_t>(std::ranges::count_if(statements(), &syntax::Statement::is_result));
}

std::optional<PlainDice> Program::plain_dice() const {
    if (statements().size() > 1) return std::nullopt;
    const auto* const dice = statements().front().value->as<syntax::DiceNode>();
    if (dice == nullptr || dice->term.kind != DieKind::plain || dice->term.modified) return std::nullopt;
    const std::optional<std::int64_t> count = dice->count->known;
    const std::optional<std::int64_t> sides = dice->sides->known;
    if (!count || !sides) return std::nullopt;
    return PlainDice{*count, *sides};
}

void Program::check(const DiceTerm& term, std::int64_t count, std::int64_t sides) const {
    if (const auto fault = term.fault(count, sides)) fail_at(term.begin, *fault);
}

void Program::check_count(std::int64_t count, std::size_t position) const {
    if (count < 0)
        fail_at(position,
                message("a negative number of members, {}, cannot be; keep it at 0 or more", count));
    if (count > max_members)
        fail_at(position,
                message_with(ErrorCode::over_limit,
                             "this is over the limit of {} members and calls in a record; repeat less",
                             grouped(max_members)));
}

const RollBody& Program::add_body(const NamedRoll& roll, std::size_t hash) {
    const std::string_view written = roll.body;
    RollBody body{.begin = (bodies.empty() ? text.size() : bodies.rbegin()->first) + 1,
                  .text = std::string(trimmed(written.substr(0, hash))),
                  .title = roll.title,
                  .place = roll.place,
                  .is_shipped = roll.is_shipped,
                  .translations = roll.translations};
    if (hash != std::string_view::npos) body.label = trimmed(written.substr(hash + 1));
    const std::size_t end = body.begin + body.text.size();
    return bodies[end] = std::move(body);
}

const RollBody* Program::body_at(std::size_t position) const {
    if (position <= text.size()) return nullptr;
    const auto found = bodies.lower_bound(position);
    return found == bodies.end() ? nullptr : &found->second;
}

Message Program::message_at(std::size_t position, const Message& message) const {
    constexpr std::size_t context = 60;
    const RollBody* const body = body_at(position);
    const std::string_view whole = body != nullptr ? body->text : text;
    std::string_view before = whole.substr(0, body != nullptr ? position - body->begin : position);
    std::string_view rest = whole.substr(before.size());
    Message title = body != nullptr ? body->title + ": " : Message();
    if (body != nullptr && body->place) {
        // In a file, only the line with the mistake is shown.
        const auto lines_above = static_cast<int>(std::ranges::count(before, '\n'));
        title = Place{body->place->file, body->place->line + lines_above} + Message(": ") + title;
        before.remove_prefix(before.rfind('\n') + 1);
        rest = rest.substr(0, rest.find('\n'));
    }
    const bool cut = before.size() > context;
    while (before.size() > context) take_character(before);
    const std::string lead = (cut ? "…" : "") + printable(before);
    return title + message +
           formatted("\n  {}{}\n  {}^", lead, shortened(printable(rest), context),
                     padded("", display_width(lead)));
}

std::int64_t Program::calculate(Operator sign, std::int64_t left, std::int64_t right,
                                std::size_t position) const {
    using enum Operator;
    std::int64_t result = 0;
    bool overflow = false;
    switch (sign) {
        case add: overflow = __builtin_add_overflow(left, right, &result); break;
        case subtract: overflow = __builtin_sub_overflow(left, right, &result); break;
        case multiply: overflow = __builtin_mul_overflow(left, right, &result); break;
        case larger: return std::max(left, right);
        case smaller: return std::min(left, right);
        case distance:
            overflow = __builtin_sub_overflow(std::max(left, right), std::min(left, right), &result);
            break;
        case divide:
        case divide_up:
        case divide_to_nearest:
            if (right == 0)
                fail_at(position, phrase("division by zero; divide by something that cannot be 0"));
            overflow = right == -1 && left == std::numeric_limits<std::int64_t>::min();
            if (!overflow) result = quotient(sign, left, right);
    }
    if (overflow)
        fail_at(position, phrase("overflow: the result does not fit in 64 bits; use smaller numbers"));
    return result;
}

std::int64_t Program::join(StringTable& strings, std::int64_t left, std::int64_t right,
                           std::size_t position) const {
    if (strings[left].size() + strings[right].size() > max_word_bytes) {
        fail_at(position,
                message_with(ErrorCode::over_limit, "these words are over the limit of {} bytes; join fewer",
                             grouped(max_word_bytes)));
    }
    return strings.joined(left, right);
}

Query Program::query_of(const syntax::Aggregate& aggregate, std::int64_t number) const {
    if (aggregate.query.kind != QueryKind::count)
        check_count(std::min<std::int64_t>(number, 0), aggregate.number->source.begin);
    Query query = aggregate.query;
    query.condition.number = number;
    return query;
}

CheckedPool Program::pool_of(const syntax::PoolCall& call, std::span<const std::int64_t> values,
                             std::size_t position) const {
    Pool pool = call.defaults;
    pool.dice = values.front();
    for (std::size_t i = 0; i < call.options.size(); ++i) {
        const std::int64_t value = std::clamp<std::int64_t>(values[i + 1], std::numeric_limits<int>::min(),
                                                            std::numeric_limits<int>::max());
        row_of(call.options[i].option).set(pool, static_cast<int>(value));
    }
    try {
        return CheckedPool(pool, call.if_empty);
    } catch (const Error& error) {
        fail_at(position, error.message());
    }
}

}  // namespace rpgtool
