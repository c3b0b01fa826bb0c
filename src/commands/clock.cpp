#include "render/journal.hpp"
#include "run/output.hpp"

// The command `clock`.
namespace rpgtool::commands {
namespace {

constexpr Phrase clock_description = phrase(R"(
Makes a clock or a progress track of so many parts, fills or empties it, or lists them all. A word of its name
is enough to find it, and a roll reads it as clock.storm.
)");

constexpr Result clock_result{phrase("a clock"), {OutputKind::text, OutputKind::json, OutputKind::values}};
constexpr Option clock_format = format_option(formats_of<clock_result>);
constexpr Option open_option = flag("open", phrase("Let the players see the new clock"));
constexpr Option remove_clock_option = flag("remove", phrase("Take the clock away"));

ClockChanged new_clock(const std::string& name, std::int64_t size, std::span<const Clock> clocks) {
    if (key_for(name).empty()) fail(R"(a clock needs a name before its size, as in: clock "The storm" 6)");
    // "clock storm 2" is more likely a slip for +2 than a second clock.
    for (const Clock& clock : clocks) {
        if (clock.has_the_words(key_for(name)))
            fail("there is a clock '{}' already; to fill it, write +{}, or else choose another name",
                 clock.name, size);
    }
    if (size < 1 || size > max_clock_size)
        fail_with(ErrorCode::over_limit, "a clock has from 1 to {} parts; give a size in that range",
                  grouped(max_clock_size));
    if (name.size() > max_clock_name_bytes)
        fail_with(ErrorCode::over_limit, "this name is over the limit of {} bytes; shorten it",
                  max_clock_name_bytes);
    if (clocks.size() == max_clocks)
        fail_with(ErrorCode::over_limit, "this is over the limit of {} clocks; take one away with --remove",
                  grouped(max_clocks));
    return {ClockChanged::Kind::make, name, size};
}

/// None if the words only name a clock.
std::optional<ClockChanged> change_in(Arguments& arguments, std::span<const Clock> clocks) {
    std::vector<std::string> words = arguments.operands();
    if (arguments.flag(remove_clock_option)) {
        if (words.empty()) fail("--remove needs the clock's name, as in: clock storm --remove");
        return ClockChanged{ClockChanged::Kind::remove, one_clock(clocks, joined(words, " ")).name};
    }
    const std::optional<std::int64_t> number = words.empty() ? std::nullopt : parse_signed(words.back());
    const bool has_a_sign = number && !is_digit(words.back().front());
    if (!number || (!has_a_sign && std::ranges::count(clocks, joined(words, " "), &Clock::name) > 0))
        return std::nullopt;
    words.pop_back();
    const std::string name = printable(trimmed(joined(words, " ")));
    if (has_a_sign && name.empty()) fail("which clock? Name it before the number, as in: clock storm +1");
    if (has_a_sign) return ClockChanged{ClockChanged::Kind::fill, one_clock(clocks, name).name, *number};
    ClockChanged made = new_clock(name, *number, clocks);
    made.is_open = arguments.flag(open_option);
    return made;
}

void run_clock(Arguments& arguments, Context& context) {
    const Destination destination = destination_of(arguments, context, clock_format, clock_result);
    std::vector<Clock> clocks = context.clocks();
    const std::optional<ClockChanged> change = change_in(arguments, clocks);
    arguments.reject_unused(phrase("but for a new clock"));
    Output output(context, destination);
    if (change) {
        context.campaign->history().add(context.files, *change);
        if (change->kind != ClockChanged::Kind::remove) clocks = context.clocks();
        if (change->kind == ClockChanged::Kind::remove)
            context.console.report(message("the clock '{}' is removed", change->name));
    }
    if (!arguments.operands().empty())
        clocks = {one_clock(clocks, change ? change->name : joined(arguments.operands(), " "))};
    if (clocks.empty())
        context.console.warn(phrase(R"(there are no clocks yet; make one, as in: clock "The storm" 6)"));
    output.write_whole([&](const Page& page) { write_clocks(page, clocks); });
}

}  // namespace

Command clock_command() {
    return {"clock",
            Operands::clock,
            phrase("Make, fill or list clocks and progress tracks"),
            clock_description,
            {{"Storm 6", phrase("A new one, of six parts")},
             {"storm +1", phrase("Fill a part")},
             {"", phrase("List them")}},
            {{phrase("Clock"), {&open_option, &remove_clock_option}},
             campaign_group(),
             output_group(clock_format)},
            run_clock};
}

}  // namespace rpgtool::commands
