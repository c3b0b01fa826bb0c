#include "notation/parse/parser.hpp"

// Names from outside the line: people's values, and named rolls. Each call parses the roll's body again, as a
// block that starts with a naming for each argument that has dice. So rolling and odds need know nothing of
// calls.

namespace rpgtool::syntax {
namespace {

/// Limits the line with all calls expanded. Rolls that each call the next twice would double it again and
/// again.
constexpr std::size_t max_bytes_in_all = 256 << 10;
constexpr std::size_t least_bytes_a_call = 64;
/// Limits the line and the bodies of one chain of calls, and so the depth of the tree.
constexpr std::size_t max_nested_bytes = 2 * max_expression_bytes;

bool is_plain_number(std::string_view word) {
    if (!consume(word, "+")) consume(word, "-");
    return !word.empty() && digits_at(word) == word.size();
}

/// A number, or a name such as wits or ana.wits; and either may follow a parameter's name and =.
bool is_plain_argument(std::string_view word) {
    if (const std::size_t equals = word.find('='); equals != npos && is_a_name(word.substr(0, equals)))
        word.remove_prefix(equals + 1);
    const auto can_be_read = [](std::string_view name) {
        return is_a_name(name) && !is_reserved(name) && !reads_as_dice(name) && folded(name) != "x";
    };
    return is_plain_number(word) || std::ranges::all_of(split(word, "."), can_be_read);
}

/// The words that follow, if each is a plain argument and they end the roll, as in "attack 5 goblin.ac -1".
std::vector<std::string> plain_arguments_in(std::string_view rest) {
    if (rest.empty() || !is_space(rest.front())) return {};
    std::vector<std::string> words = words_of(rest.substr(0, rest.find(';')));
    words.erase(std::ranges::find(words, "vs", folded), words.end());
    return std::ranges::all_of(words, is_plain_argument) ? words : std::vector<std::string>{};
}

bool has_sign(std::string_view word) {
    return word.starts_with('+') || word.starts_with('-');
}

}  // namespace

Operand Parser::take_outer_name(Moment moment) {
    if (names_ == nullptr) return nullptr;
    const std::size_t begin = in_.position();
    std::string_view name = name_ahead();
    in_.take(name);
    consume(name, "@");

    std::unique_ptr<OuterNames> another;
    if (in_.take(".") && !in_.word().empty()) {
        in_.with_caret_at(begin, [&] { another = names_->of(name); });
        name = in_.word();
        in_.take(name);
    }
    const bool is_dangling = in_.peek() == '.' || (!another && in_.previous() == '.');
    Operand found = is_dangling ? nullptr : outer_meaning(begin, name, another ? *another : *names_, moment);
    if (!found && another && !is_dangling) refuse_missing_value(begin, name, *another);
    if (!found) in_.move_to(begin);
    return found;
}

std::optional<OuterNames::Meaning> Parser::meaning_of(std::size_t at, std::string_view name,
                                                      const OuterNames& names, Moment moment) {
    try {
        return moment == Moment::now ? names.find(name) : names.start_of(name);
    } catch (const MissingValue&) {
        if (unreachable_depth_ == 0) throw;
        return std::int64_t{0};
    } catch (const UnknownName& error) {
        throw UnknownName(program_.message_at(at, error.message()));
    }
}

Operand Parser::outer_meaning(std::size_t begin, std::string_view name, const OuterNames& names,
                              Moment moment) {
    const std::vector<std::string> plain =
        begin == level_start_ ? plain_arguments_in(in_.rest()) : std::vector<std::string>{};
    const bool must_be_a_roll = trimmed(in_.rest()).starts_with('(') || !std::ranges::all_of(plain, has_sign);
    const NamedRoll* roll = must_be_a_roll ? names.find_roll(name) : nullptr;
    if (roll == nullptr) {
        const std::optional<OuterNames::Meaning> meaning = meaning_of(begin, name, names, moment);
        if (!meaning) return nullptr;
        if (const auto* const number = std::get_if<std::int64_t>(&*meaning))
            return build_.node(begin, begin, Given{names.owner()}, Type::number, *number);
        if (const auto* const words = std::get_if<Quoted>(&*meaning))
            return build_.node(begin, begin, *words, Type::words);
        if (const auto* const slot = std::get_if<OuterNames::Slot>(&*meaning))
            return build_.node(begin, begin, Variable{slot->number, names.owner()}, slot->type);
        if (const auto* const type = std::get_if<Type>(&*meaning)) {
            program_.has_stand_ins = true;
            return build_.node(begin, begin, Variable{}, *type);
        }
        roll = std::get<const NamedRoll*>(*meaning);
    }
    const DepthGuard depth_guard(*this, begin);
    std::vector<Argument> arguments;
    if (trimmed(in_.rest()).starts_with('(')) {
        arguments = arguments_in_parentheses(*roll);
    } else if (!roll->parameters.empty()) {
        arguments = plain_arguments(*roll, plain.size());
    }
    const bool lacks_a_space = !roll->parameters.empty() && in_.previous() != ')' && arguments.empty() &&
                               (in_.peek() == '+' || in_.peek() == '-');
    Operand result = call(begin, *roll, arguments, names.within_rolls());
    if (lacks_a_space && result->type == Type::words && is_plain_number(in_.rest()))
        in_.fail_here(message("put a space before the number, as in: {} {}", roll->name, in_.rest()));
    return result;
}

void Parser::refuse_missing_value(std::size_t at, std::string_view name, const OuterNames& names) const {
    if (const std::optional<Owner> owner = names.owner(); owner && owner->has_hidden_values) {
        in_.fail_at(at, message_with(ErrorCode::not_allowed,
                                     "{} is not in the party, so only the game master can use their values; "
                                     "the party is the file called party.csv",
                                     owner->name));
    }
    throw UnknownName(program_.message_at(
        at, message("{} has no value or roll '{}'; {}", names.owner().value_or(Owner{}).name, shortened(name),
                    suggestion(name, names.names()))));
}

std::vector<Parser::Argument> Parser::arguments_in_parentheses(const NamedRoll& roll) {
    in_.skip_spaces();
    in_.take("(");
    in_.skip_spaces();
    std::vector<Argument> arguments;
    if (in_.take(")")) return arguments;
    do {
        const std::size_t parameter = parameter_for_argument(roll, arguments);
        const std::size_t begin = in_.skip_spaces();
        Operand value = take_value_for(roll, parameter);
        if (!value) value = expression();
        arguments.push_back({parameter, in_.since(begin), std::move(value)});
    } while (take_comma());
    close_call();
    return arguments;
}

std::vector<Parser::Argument> Parser::plain_arguments(const NamedRoll& roll, std::size_t count) {
    std::vector<Argument> arguments;
    while (arguments.size() < count) {
        const std::size_t parameter = parameter_for_argument(roll, arguments);
        const std::size_t begin = in_.skip_spaces();
        const auto& [name, fallback] = roll.parameters[parameter];
        if (has_sign(in_.rest()) && in_.previous() != '=' && fallback.value_or(0) != 0) {
            program_.warnings.push_back(
                message("the number with a sign is {0}'s {1}, in place of {2}, and adds to nothing; to add "
                        "to the result, write {0}(…)+1",
                        roll.name, name, *fallback));
        }
        Operand value = take_value_for(roll, parameter);
        if (!value) value = signed_value();
        arguments.push_back({parameter, in_.since(begin), std::move(value)});
    }
    const std::string_view next = leading_name(trimmed(in_.rest()));
    if (!next.empty() && !is_reserved(next) && folded(next) != "x") {
        in_.skip_spaces();
        in_.fail_here(message("without parentheses, {} takes only plain numbers and names; write it like {}",
                              roll.name, roll.heading()));
    }
    return arguments;
}

Operand Parser::take_value_for(const NamedRoll& roll, std::size_t parameter) {
    const std::size_t begin = in_.position();
    const std::string_view name = name_ahead();
    const std::string_view after = trimmed(in_.rest().substr(name.size()));
    const bool stands_alone =
        !name.empty() && (after.empty() || std::string_view(",);").find(after.front()) != npos ||
                          !plain_arguments_in(in_.rest().substr(name.size())).empty());
    if (!roll.is_of_a_game || !stands_alone || names_ == nullptr || binding_of(name) != nullptr)
        return nullptr;
    const std::optional<std::string> key = names_->key_with_ending(name, roll.parameters[parameter].name);
    if (!key) return nullptr;
    in_.take(name);
    Operand value = outer_meaning(begin, *key, *names_, Moment::now);
    if (!value) in_.move_to(begin);
    return value;
}

std::size_t Parser::parameter_for_argument(const NamedRoll& roll, const std::vector<Argument>& earlier) {
    const std::size_t begin = in_.skip_spaces();
    const auto is_taken = [&](std::size_t each) {
        return std::ranges::count(earlier, each, &Argument::parameter) > 0;
    };
    const std::string_view name = is_digit(in_.peek()) ? "" : in_.word();
    in_.take(name);
    in_.skip_spaces();
    if (name.empty() || reads_as_dice(name) || !in_.take("=")) {
        in_.move_to(begin);
        std::size_t next = 0;
        while (is_taken(next)) ++next;
        if (next == roll.parameters.size())
            in_.fail_here(message("this is one argument too many for {}; leave it out", roll.heading()));
        return next;
    }

    const auto found = std::ranges::find(roll.parameters, folded(name),
                                         [](const Parameter& each) { return folded(each.name); });
    if (found == roll.parameters.end()) {
        in_.fail_at(begin, message("{} has no parameter '{}'; to compare, put the test in parentheses",
                                   roll.heading(), shortened(name)));
    }
    const auto parameter = static_cast<std::size_t>(found - roll.parameters.begin());
    if (is_taken(parameter)) in_.fail_at(begin, message("{} is given twice; give it once", found->name));
    return parameter;
}

Operand Parser::call(std::size_t begin, const NamedRoll& roll, const std::vector<Argument>& arguments,
                     const OuterNames& names) {
    ActiveCall active_call{&roll, names.owner().value_or(Owner{}).name};
    check_call(begin, active_call);

    const std::size_t callers_names = scope_.size();
    StatementBlock block{.call = Call{.name = roll.name, .is_of_a_game = roll.is_of_a_game}};
    bind_arguments(begin, roll, arguments, block);
    block.call->rolled_arguments = block.statements.size();
    active_calls_.push_back(std::move(active_call));
    const std::size_t outer_start = std::exchange(own_names_start_, callers_names);
    const OuterNames* const outer_names = std::exchange(names_, &names);
    read_body(roll, block);
    names_ = outer_names;
    own_names_start_ = outer_start;
    scope_.resize(callers_names);
    active_calls_.pop_back();
    Operand made = build_.block(begin, std::move(block));
    const std::optional<std::string> words =
        roll.kind != NamedRoll::Kind::roll ? program_.known_words(*made) : std::nullopt;
    if (roll.kind == NamedRoll::Kind::roll || (!made->known && !words)) return made;
    // A value that was worked out is shown, and read, as any other value.
    program_.set_aside.push_back(made);
    if (words) return build_.node(begin, begin, Quoted{*words}, Type::words);
    return build_.node(begin, begin, Given{names.owner()}, Type::number, made->known);
}

Operand Parser::call_alone(const NamedRoll& roll) {
    in_.take(in_.rest());
    Operand value = call(0, roll, {}, *names_);
    return build_.block(0, {{Statement{in_.since(0), std::move(value)}}});
}

void Parser::count_roll(std::size_t at) {
    const auto is_fixed = [](const ActiveCall& each) {
        return each.roll->kind == NamedRoll::Kind::fixed_value;
    };
    if (const auto fixed = std::ranges::find_if(active_calls_, is_fixed); fixed != active_calls_.end()) {
        in_.fail_at(at, message("no dice may be here, as {} is worked out and not rolled; write a number, or "
                                "move it to [rolls]",
                                fixed->roll->name));
    }
    ++rolls_;
}

void Parser::bind_arguments(std::size_t at, const NamedRoll& roll, const std::vector<Argument>& arguments,
                            StatementBlock& block) {
    for (const Argument& argument : arguments)
        bind(roll.parameters[argument.parameter].name, argument, block);
    for (std::size_t i = 0; i < roll.parameters.size(); ++i) {
        const auto& [name, fallback] = roll.parameters[i];
        if (std::ranges::count(arguments, i, &Argument::parameter) > 0) continue;
        if (!fallback)
            in_.fail_at(at, message("{} needs its {}; write it like {}", roll.name, name, roll.heading()));
        scope_.push_back({name, folded(name), {.known = fallback, .form = Given{}}, true});
    }
}

void Parser::check_call(std::size_t at, const ActiveCall& active_call) {
    const NamedRoll& roll = *active_call.roll;
    if (const auto first = std::ranges::find(active_calls_, active_call); first != active_calls_.end()) {
        const std::string way = joined(std::span(first, active_calls_.end()), " → ",
                                       [](const ActiveCall& each) { return each.roll->name; });
        if (roll.kind == NamedRoll::Kind::fixed_value)
            in_.fail_at(at, message("'{0}' reaches itself ({1} → {0}); work it out from other values",
                                    roll.name, way));
        in_.fail_at(at, message("'{0}' reaches itself ({1} → {0}), and so would never end; take it out of "
                                "the loop, or let its dice explode with !",
                                roll.name, way));
    }
    std::size_t nested_bytes = program_.text.size() + roll.body.size();
    for (const ActiveCall& each : active_calls_) nested_bytes += each.roll->body.size();
    if (nested_bytes > max_nested_bytes) {
        in_.fail_at(
            at, message_with(ErrorCode::over_limit,
                             "these rolls, one within another, are over the limit of {} bytes; shorten them",
                             grouped(max_nested_bytes)));
    }
    called_bytes_ += std::max(roll.body.size(), least_bytes_a_call);
    if (called_bytes_ > max_bytes_in_all) {
        in_.fail_at(at,
                    message_with(ErrorCode::over_limit,
                                 "written out, the named rolls are over the limit of {} KiB; mention fewer",
                                 max_bytes_in_all >> 10));
    }
}

void Parser::bind(const std::string& name, const Argument& argument, StatementBlock& block) {
    const Node& value = *argument.value;
    const std::optional<Owner> owner = first_owner_in(value);
    Node meaning{.type = value.type, .known = value.known, .form = Given{owner}};
    if (const std::optional<std::string> words = program_.known_words(value)) {
        meaning.form = Quoted{*words};
        program_.set_aside.push_back(argument.value);
    } else if (value.known) {
        program_.set_aside.push_back(argument.value);
    } else {
        const std::size_t slot = program_.named.size();
        program_.named.push_back(&value);
        block.statements.push_back({argument.source, argument.value, slot, name});
        meaning.form = Name{slot, owner};
    }
    scope_.push_back({name, folded(name), std::move(meaning), true});
}

void Parser::read_body(const NamedRoll& roll, StatementBlock& block, Body kind) {
    const auto [place, is_new] = bodies_.try_emplace(&roll);
    if (is_new) place->second = &program_.add_body(roll, find_label(roll.body));
    const RollBody& body = *place->second;

    Scanner outer_scanner = std::exchange(in_, Scanner(program_, body));
    std::string outer_mask = std::exchange(mask_, masked(body.text));
    std::vector<std::size_t> outer_divisions = std::exchange(divisions_, {});
    const std::size_t arguments = block.statements.size();
    if (kind == Body::roll) {
        read_statements(block.statements);
    } else {
        read_action_statements(block.statements, kind);
    }
    const auto own = std::span(block.statements).subspan(arguments);
    if (std::ranges::count_if(own, &Statement::is_result) > 1) {
        in_.fail_at(own.back().source.begin, phrase("a named roll has one result; add these up, as in "
                                                    "{3 x d6}, or repeat its name, as in 3 x name"));
    }
    divisions_ = std::move(outer_divisions);
    mask_ = std::move(outer_mask);
    in_ = outer_scanner;
}

}  // namespace rpgtool::syntax
