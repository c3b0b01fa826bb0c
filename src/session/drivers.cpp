
#include "modes/play_mode.hpp"
#include "session/log.hpp"
#include "session/session.hpp"
#include "tree/json_writer.hpp"

namespace rpgtool::commands {
namespace {

std::string json_line(const std::function<void(Json&)>& members) {
    return text_written_by([&](Buffer& out) { write_json_line(out, members); });
}

std::string json_of(const Message& error, Language language) {
    return json_line([&](Json& json) {
        json.key("error").value(printable_lines(error(language)));
        json.key("code").value(name_of(error.code()));
        if (const std::optional<Place> place = error.place()) json.key("place").value(place->text());
        if (error.guess()) json.key("suggestion").value(error.guess());
    });
}

/// Throws InputError if there is too much of it.
std::string json_of(const Reply& reply, Role role) {
    const std::vector<std::string> records = words_of(reply.records, "\n");
    rights_of(role).check_records(static_cast<double>(records.size()));
    std::string text;
    std::vector<std::string> warnings;
    for (const Reply::Part& part : reply.parts) {
        if (part.kind == Reply::Kind::warning) {
            warnings.push_back(printable_lines(part.text));
        } else {
            text += part.kind == Reply::Kind::report ? printable_lines(part.text) + "\n" : part.text;
        }
    }
    if (text.ends_with('\n')) text.pop_back();
    std::string line = json_line([&](Json& json) {
        json.key("records").array(records, [&](const std::string& record) { json.item() << record; });
        json.key("text").value(text);
        json.key("warnings").value(warnings);
    });
    if (line.size() > max_reply_bytes) refuse_long_reply();
    return line;
}

std::string answer_for_a_bot(const Reply& reply, Role role) {
    try {
        return reply.error ? json_of(*reply.error, reply.language) : json_of(reply, role);
    } catch (const Error& error) {
        return json_of(error.message(), reply.language);
    }
}

std::optional<std::filesystem::path> log_of(const Mode& mode) {
    const auto* const play = dynamic_cast<const PlayMode*>(&mode);
    return play != nullptr ? play->log : std::nullopt;
}

class Driver {
public:
    Driver(Context& context, Terminal& terminal)
        : context_(context),
          terminal_(terminal),
          kind_(context.opened->kind),
          role_(context.opened->role),
          log_(context.files, log_of(*context.opened)),
          session_(
              context,
              kind_ == ModeKind::bot ? Console::Listener() : [this](const Reply& piece) { show(piece); }) {}

    void run() {
        try {
            show(session_.start());
            while (session_.is_open()) take_line();
        } catch (const std::exception&) {
            if (!session_.is_open()) throw;
            throw_error(session_.abandon(current_error()));
        }
    }

private:
    [[nodiscard]] bool is_play() const { return kind_ == ModeKind::play || kind_ == ModeKind::bot; }

    void take_line() {
        std::optional<std::string> line;
        try {
            line = terminal_.read_line(session_.mode().prompt(),
                                       [this](std::string_view typed) { return session_.complete(typed); });
        } catch (const Cancelled&) {
            return;  // An empty line would pass the turn.
        } catch (const Error& error) {
            // A line that is too long is one mistake like any other.
            if (error.message().code() != ErrorCode::over_limit || !(is_play() || terminal_.is_interactive()))
                throw;
            return answer({.error = error.message(), .language = context_.console.language()});
        }
        if (!line) return show(session_.finish());
        log_.add_line(*line);
        // `play` shows each change as soon as it is made.
        const bool may_wait = !is_play() && terminal_.input_is_ready();
        answer(session_.handle(*line, may_wait ? Session::NextLine::at_once : Session::NextLine::later));
    }

    void answer(const Reply& reply) {
        if (kind_ != ModeKind::bot) return show(reply);
        log_.add(reply);
        terminal_.write(answer_for_a_bot(reply, role_));
    }

    void show(const Reply& reply) {
        const bool ends_the_run = !session_.is_open();
        if (!ends_the_run) log_.add(reply);
        try {
            reply.show_on(terminal_);
        } catch (const SystemError&) {
            if (!ends_the_run || !reply.error) throw;  // If not, the error that ends the run says more.
        }
        if (!reply.error) return;
        if (ends_the_run) throw_error(*reply.error);
        terminal_.report((*reply.error)(reply.language));
    }

    Context& context_;
    Terminal& terminal_;
    const ModeKind kind_;  ///< Of the first mode.
    const Role role_;
    Log log_;
    Session session_;
};

}  // namespace

void drive_prompt(Context& context, Terminal& terminal) {
    const std::unique_ptr<InterruptGuard> guard =
        context.opened->kind == ModeKind::play ? terminal.guard_against_interrupts() : nullptr;
    if (guard) context.budget.watch(guard->cancelled());
    Driver(context, terminal).run();
}

}  // namespace rpgtool::commands
