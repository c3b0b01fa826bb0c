#include "fight/foe.hpp"

#include "campaign/game_values.hpp"
#include "campaign/read/attacks.hpp"
#include "notation/simplify.hpp"
#include "text/regex.hpp"

namespace rpgtool {
namespace {

/// Plain dice and a number, such as 2d6+3.
struct DiceAndNumber {
    std::string dice;
    std::int64_t number = 0;

    /// Says whether the node is no more than a sum of those.
    bool add(const syntax::Node& node, bool is_negative) {
        if (node.known)
            return !(is_negative ? __builtin_sub_overflow(number, *node.known, &number)
                                 : __builtin_add_overflow(number, *node.known, &number));
        if (const auto* const sum = node.as<syntax::Arithmetic>();
            sum != nullptr && adds_or_subtracts(sum->sign))
            return add(*sum->left, is_negative) &&
                   add(*sum->right, is_negative != (sum->sign == syntax::Operator::subtract));
        const auto* const term = node.as<syntax::DiceNode>();
        if (term == nullptr || !term->checked || term->term.modified || term->term.kind != DieKind::plain)
            return false;
        dice += formatted("{}{}d{}",
                          is_negative    ? "-"
                          : dice.empty() ? ""
                                         : "+",
                          term->count->known.value_or(0), term->sides->known.value_or(0));
        return true;
    }

    [[nodiscard]] std::string text() const {
        return dice.empty() ? std::to_string(number) : number == 0 ? dice : formatted("{}{:+}", dice, number);
    }
};

/// With the rank worked in, so that a card says 1d4+2 and not 1d4 + rank / 2.
Value value_of_foes_attack(const NamedRoll& line, const CampaignNames& names, std::int64_t rank) {
    const bool is_a_word = std::ranges::count(weapon_keys_of_words, line.name) > 0 && is_a_name(line.body);
    if (is_a_word) return attack_value(line.name, line.body);
    const OuterNames::Meaning meaning = names.meaning_of(line);
    if (line.kind == NamedRoll::Kind::fixed_value || !std::holds_alternative<const NamedRoll*>(meaning))
        return {line.name, value_of(meaning, names), Value::Origin::worked_out};
    const Program program = simplified(parse_call(line, {.outer_names = &names}));
    DiceAndNumber sum;
    const bool is_plain =
        program.statements().size() == 1 && sum.add(*program.statements().front().value, false);
    if (is_plain) return attack_value(line.name, sum.text());
    static const Regex mention(R"((?<![\w.@"])rank(?![\w"]))");
    std::string text = line.body;
    while (const std::optional<Regex::Match> match = mention.find(text))
        text = formatted("{}{}{}", match->before, rank, match->after);
    return attack_value(line.name, text);
}

Person built_by(const FoeRules& rules, const Game& game, std::string_view name, std::int64_t rank,
                Language language) {
    Person foe{std::string(name),
               rules.values.all().empty() ? Place{} : rules.values.all().front().place.value_or(Place{})};
    foe.is_creature = true;
    foe.add({"rank", Score{rank, rank}});
    foe.values.front().rename(game.in(language, "rank"), "rank");
    const CampaignNames names({game}, &foe);
    for (const NamedRoll& line : rules.values.all()) {
        foe.add({line.name, value_of(names.meaning_of(line), names)});
        GameKeys(game).apply_to(foe);  // A later line may read it by any of its names.
    }
    for (const FoeRules::Attack& lines : rules.attacks.all()) {
        Attack attack{std::string(game.in(language, lines.name))};
        for (const NamedRoll& line : lines.values.all()) attack.put(value_of_foes_attack(line, names, rank));
        foe.add(attack);
    }
    read_routine(foe);
    return foe;
}

}  // namespace

Person foe_of_rank(const Game& game, std::string_view name, std::int64_t rank, Language language) {
    if (game.foe.values.all().empty())
        fail(
            R"(this game builds no foes by rank; name a creature of the bestiary, or write lines such as hp = "3 + 2 * rank" under [foe])");
    if (rank < 0) fail("a rank is from 0 up, as in {}:2", key_for(name));
    if (rank > max_rank)
        fail_with(ErrorCode::over_limit, "this is over the limit of rank {}; give a lower one",
                  grouped(max_rank));

    return built_by(game.foe, game, name, rank, language);
}

Person trap_of_rank(const Game& game, std::int64_t rank, Language language) {
    return built_by(game.trap, game, capitalized(phrase("trap")(language)), rank, language);
}

}  // namespace rpgtool
