#include "session/session.hpp"

#include "commands/attempts.hpp"
#include "render/provenance.hpp"
#include "session/command_line.hpp"
#include "session/verbs.hpp"

namespace rpgtool::commands {
namespace {

/// Gives the work's error, if it has one. A signal to stop is the driver's to deal with.
std::optional<Message> attempt(const std::function<void()>& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Interrupted&) {
        throw;
    } catch (const std::exception&) {
        return current_error();
    }
}

bool names_a_table(std::string_view text, const Campaign& campaign) {
    try {
        TableLibrary library;
        campaign.load_tables(library);
        return library.find_offered(text) != nullptr;
    } catch (const Error&) {
        return false;  // A fault in the tables is not this line's.
    }
}

}  // namespace

Session::Session(Context& context, Console::Listener listener)
    : first_(context), console_(context.console), listener_(std::move(listener)), commands_(all_commands()) {
    commands_.push_back(willpower_command());
}

Reply Session::start() {
    console_.start_reply(listener_);
    return reply_with(enter_mode());
}

Reply Session::handle(std::string_view line, NextLine next) {
    console_.start_reply(listener_);
    console_.set_language(mode().language());  // The last line may have had a --lang of its own.
    ++lines_;
    const std::uint64_t index = first_.opened->state().dice.next_index;
    std::optional<Message> error = attempt([&] {
        if (!is_utf8(line))
            console_.warn(
                phrase("a line of input is not UTF-8, so some of its letters are lost; send it as UTF-8"));
        obey(TypedLine(line));
    });
    const bool may_wait = next == NextLine::at_once && console_.bytes_gathered() < max_reply_bytes / 2;
    if (may_wait && !error && !is_quitting_ && !has_new_mode_) return {};

    Reply reply = reply_with(end_line(std::move(error)));
    if (!is_open()) return reply;
    if (Dice& dice = first_.opened->state().dice; dice.next_index != index)
        reply.seed = seed_line(first_.language, dice.provenance(index));
    return reply;
}

Reply Session::finish() {
    console_.start_reply(listener_);
    return reply_with(leave_mode());
}

Message Session::abandon(Message error) {
    console_.take_reply();
    ++lines_;
    while (is_open()) error = abandon_mode(error);
    return error;
}

Reply Session::reply_with(std::optional<Message> error) {
    if (is_open()) first_.opened->update_screen(mode());
    Reply reply = console_.take_reply();
    reply.error = error && error->code() == ErrorCode::closed_pipe ? abandon(*error) : std::move(error);
    return reply;
}

std::optional<Message> Session::end_line(std::optional<Message> error) {
    if (std::exchange(is_quitting_, false)) return leave_mode();
    if (std::exchange(has_new_mode_, false)) return enter_mode();
    if (error && mode().is_ended_by(*error)) return abandon_mode(*error);
    const std::optional<Message> failure = attempt([&] { mode().flush(); });
    if (!failure) return error;
    if (error) console_.report(*error);
    return abandon_mode(*failure);
}

std::optional<Message> Session::enter_mode() {
    const std::optional<Message> error = attempt([&] {
        mode().enter();
        mode().flush();
    });
    return error ? std::optional(abandon_mode(*error)) : std::nullopt;
}

std::optional<Message> Session::leave_mode() {
    if (const std::optional<Message> error = attempt([&] { mode().leave(); })) return abandon_mode(*error);
    close_mode();
    return std::nullopt;
}

Message Session::abandon_mode(Message error) {
    const std::optional<Message> worse = attempt([&] { error = mode().abandon(error, lines_); });
    close_mode();
    return worse.value_or(error);
}

void Session::close_mode() {
    if (inner_.empty()) return first_.opened.reset();
    inner_.pop_back();
}

void Session::obey(const TypedLine& line) {
    if (line.text.empty()) {
        const bool may_pass_a_turn = console_.is_interactive() && mode().reader == Role::game_master;
        if (may_pass_a_turn && Context(mode()).has_a_fight()) run("fight", "next");
        return;
    }
    const Verb* const verb = verb_for(line, mode());
    if (verb == nullptr || verb->name() != "again") mode().last_line = line.text;
    if (verb != nullptr) {
        if (verb->is_for_the_gm && mode().reader == Role::player) refuse_for_players(line.word);
        return verb->run(*this, line);
    }
    if (mode().reader != Role::player && !mode().opener.game().actions.all().empty() &&
        is_an_action(line.text, *context_for_a_line()))
        return run("do", line.text);
    if (!mode().take(line, [&] { return verb_names(mode()); })) roll(line);
}

std::unique_ptr<Context> Session::context_for_a_line() const {
    if (mode().page != nullptr && mode().page->format.id == Format::csv)
        fail("only rolls fit the columns of CSV; write text or JSON to use commands");
    mode().flush();  // The line may read the save.
    mode().opener.campaign->look_again();
    return std::make_unique<Context>(mode());
}

bool Session::has_command(std::string_view name) const {
    return std::ranges::count(commands_, name, &Command::name) > 0;
}

void Session::run(std::string_view command, std::string_view text) {
    const Command& named = *std::ranges::find(commands_, command, &Command::name);
    std::unique_ptr<Context> context = context_for_a_line();
    try {
        run_command(named, words_for(named, text), *context);
    } catch (const OverBudget&) {
        if (context->may().work_freely) throw;
        fail_with(ErrorCode::over_limit,
                  "this is over the limit of about a second of work for one line; ask for less");
    }
    has_new_mode_ = context->opened != nullptr;
    if (has_new_mode_) inner_.push_back(std::move(context));
}

/// A line that cannot be rolled may have been meant as something else.
void Session::roll(const TypedLine& line) {
    try {
        run("roll", line.text);
    } catch (const Error& error) {
        if (line.text.find("-=") != npos || line.text.find("+=") != npos)
            fail("to change a value, type: set {}", shortened(line.text));
        if (dynamic_cast<const UnknownName*>(&error) == nullptr) throw;
        if (std::ranges::count(spelled("walk", "load", "open"), line.verb) > 0 &&
            mode().kind == ModeKind::play)
            fail("'{}' is no command; to enter a saved dungeon, type: dungeon --load FILE --walk", line.verb);
        if (error.message().guess()) throw;
        if (line.verb == "reset")
            fail("'{0}' is no command; to take changes back, type: set --{0}", line.verb);
        if (mode().reader != Role::player && names_a_table(line.text, *mode().opener.campaign))
            fail("'{0}' is a table; to roll on it, type: table {0}", shortened(line.text));
        if (mode().opener.game().find_roll(key_for(line.verb)) != nullptr) throw;
        const Suggestion verb = suggestion(line.verb, verb_names(mode()));
        if (!verb.guess || !std::ranges::all_of(line.verb, is_letter)) throw;
        fail("'{}' is no command, roll or value; {}", shortened(line.verb), verb);
    }
}

Completions Session::complete(std::string_view typed) const {
    Context context(mode());
    const TypedLine line(typed);
    const Verb* const verb = line.verb == "play" ? nullptr : verb_for(line, mode());
    return completions_of(typed, verb != nullptr ? verb->name() : "", verb_names(mode()), commands_, context);
}

}  // namespace rpgtool::commands
