#include "fight/lines.hpp"

#include "notation/simplify.hpp"

namespace rpgtool {
namespace {

class NoDice final : public Rng {
    int face(int /*sides*/, Words /*purpose*/) override {
        throw std::logic_error("a line that has no dice rolled one");
    }
};

NamedRoll line_of_skips(const Game& game) {
    std::string body = "0";
    for (const ValueRule& rule : game.values.all()) {
        if (rule.skips) body += " or @" + rule.key;
    }
    return {.name = "skips",
            .body = body,
            .title = message("in {}", "[conditions]"),
            .kind = NamedRoll::Kind::fixed_value};
}

}  // namespace

void check_has_turns(const Game& game) {
    if (game.fight.initiative && game.fight.health) return;
    if (game.title.empty() && !game.fight.initiative && !game.fight.health)
        fail(
            R"(a fight needs a game; give --game, or write game = "5e" in the campaign file; 'rpgtool game' lists those that ship)");
    fail(
        R"(this game has no turns; to give it some, write initiative = "d20" and health = "hp" under [fight] in the campaign file)");
}

Program parse_fight_line(const std::optional<NamedRoll>& line, const CampaignNames& names,
                         ParseContext context) {
    context.outer_names = &names;
    return line ? parse_call(*line, context) : parse_line("0");
}

FightLine::FightLine(const Program& program)
    : program_(std::make_shared<const Program>(simplified(program))) {
    if (program_->statements().size() > 1) return;
    const syntax::Node& result = *program_->statements().front().value;
    constant_ = result.known;
    if (const auto* const variable = result.as<syntax::Variable>()) variable_ = variable->slot;
}

std::int64_t FightLine::work_out(Variables variables) {
    NoDice none;
    return roll(none, variables).total();
}

StandingLines::StandingLines(const Game& game, const CampaignNames& names)
    : health_(parse_fight_line(game.fight.health, names)),
      dying_(parse_fight_line(game.fight.when_dying ? game.fight.dying : std::nullopt, names)),
      skips_(parse_fight_line(line_of_skips(game), names)) {
    if (game.fight.down) down_.emplace(parse_fight_line(game.fight.down, names));
}

Standing StandingLines::standing(Variables variables) {
    const std::int64_t health = health_.value(variables);
    const bool is_up = down_ ? down_->value(variables) == 0 : health > 0;
    return {health, is_up, is_up ? skips_.value(variables) == 0 : dying_.value(variables) != 0};
}

std::string games_key_for(const Game& game, std::string_view name) {
    const ValueRule* const rule = game.values.find(key_for(name));
    return rule != nullptr ? rule->key : key_for(name);
}

std::string health_key(const Game& game) {
    const std::vector<std::string> words =
        words_of(game.fight.health ? game.fight.health->body : "", "@() \t\n");
    if (words.size() != 1 || !is_a_name(words.front())) return "";
    return games_key_for(game, words.front());
}

}  // namespace rpgtool
