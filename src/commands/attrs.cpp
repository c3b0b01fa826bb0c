#include "render/attrs.hpp"

#include "run/batch.hpp"
#include "run/context.hpp"
#include "table/templates.hpp"

// The command `attrs`.

namespace rpgtool::commands {
namespace {

constexpr Phrase attrs_description = phrase(R"(
Rolls XR-III's Physical, Mind and Spirit, which run from 1 to 5 and add up to 7, or the attributes of any
system with a range and a total.
)");

constexpr Result attrs_result{phrase("attributes"),
                              {OutputKind::text, OutputKind::json, OutputKind::rows, OutputKind::values}};

constexpr Option attrs_format = format_option(formats_of<attrs_result, odds_result>);
constexpr Option method_option{"method", phrase("METHOD"),
                               phrase("How to roll; remaining by default, and 'all' compares their --odds"),
                               Takes::value, all_names<Method>};
constexpr Option names_option{"names", phrase("A,B,C"), phrase("The attributes of another system")};
constexpr Option min_option{"min", phrase("N"), phrase("The lowest score (1)")};
constexpr Option max_option{"max", phrase("N"), phrase("The highest score (5)")};
constexpr Option total_option{"total", phrase("N"), phrase("What the scores add up to (7)")};
constexpr Option template_option{
    "template", phrase("FILE"),
    phrase("Your own templates: CSV or Markdown, with the attributes' names as its header"),
    Takes::input_file};

AttributeSystem system_of(Arguments& arguments, Context& context) {
    AttributeSystem system;
    constexpr auto lowest = std::numeric_limits<std::int64_t>::min();
    if (const auto names = arguments.text(names_option)) {
        const std::vector<std::string_view> pieces = split(*names, ",");
        system.names.assign(pieces.begin(), pieces.end());
    }
    system.min = arguments.number(min_option, lowest).value_or(system.min);
    system.max = arguments.number(max_option, lowest).value_or(system.max);
    system.total = arguments.number(total_option, lowest).value_or(system.total);
    if (const auto path = arguments.path(template_option)) {
        read_templates(context.files, *path, system,
                       arguments.given(names_option) ? Naming::from_system : Naming::from_file);
    }
    return system;
}

std::vector<AttributeRoller> rollers_of(Arguments& arguments, Context& context) {
    const AttributeSystem system = system_of(arguments, context);
    const bool templated = arguments.given(template_option);
    if (folded(arguments.text(method_option).value_or("")) != "all") {
        const Method method = arguments.choice<Method>(method_option)
                                  .value_or(templated ? Method::from_template : Method::remaining);
        if (templated && method != Method::from_template) arguments.exclude(template_option, method_option);
        if (method == Method::from_template && templates_of(system).empty()) {
            fail("the built-in templates are XR-III's; give this system's with --template FILE");
        }
        return {AttributeRoller(system, method)};
    }
    if (!arguments.given(odds_option)) {
        fail("--method all compares the methods' odds; add --odds, or name one method");
    }
    std::vector<AttributeRoller> rollers;
    for (const Method method : all_values<Method>()) {
        if (method != Method::from_template || !templates_of(system).empty()) {
            rollers.emplace_back(system, method);
        }
    }
    if (templates_of(system).empty())
        context.console.warn(phrase("'template' is left out, as this system has no --template FILE"));
    return rollers;
}

void show_attribute_odds(Arguments& arguments, Context& context, const std::vector<AttributeRoller>& rollers,
                         Precision precision) {
    const Destination destination = destination_of(arguments, context, attrs_format, odds_result);
    arguments.reject_unused(phrase("with --odds"));
    Budget budget = context.budget;
    Output output(context, destination);
    std::vector<MethodOdds> methods;
    methods.reserve(rollers.size());
    for (const AttributeRoller& roller : rollers)
        methods.push_back({roller.method(), attribute_odds(roller, precision, budget)});
    output.write_whole(
        [&](const Page& page) { write_attribute_odds(page, rollers.front().system(), methods); });
}

void run_attrs(Arguments& arguments, Context& context) {
    const std::vector<AttributeRoller> rollers = rollers_of(arguments, context);
    if (const auto precision = odds_request(arguments))
        return show_attribute_odds(arguments, context, rollers, *precision);

    const AttributeRoller& roller = rollers.front();
    const BatchOptions options = BatchOptions::from(arguments, context);
    Batch batch(context, options, destination_of(arguments, context, attrs_format, attrs_result));
    const AttributeWriter writer(roller);
    batch.all([&](Rng& rng, std::uint64_t) { return roller.roll(rng); },
              [&](const Page& page, const Scores& scores, const Provenance& provenance) {
                  writer.write(page, scores, provenance);
              });
    batch.finish();
}

}  // namespace

Command attrs_command() {
    return {"attrs",
            Operands::none,
            phrase("Roll a character's attributes, for XR-III or any point system"),
            attrs_description,
            {{"--method remaining", phrase("One character")},
             {"--dice 1,7,3,8 --explain", phrase("With real dice, step by step")},
             {"-n 20 --seed town --format csv", phrase("Twenty that can be replayed")},
             {"--names Grit,Wit --max 6 --total 8", phrase("Another system")},
             {"--odds --method all", phrase("Which method is balanced?")}},
            {{phrase("Attributes"),
              {&method_option, &names_option, &min_option, &max_option, &total_option, &template_option}},
             {phrase("Campaign"), {&campaign_option}, Telling::by_name},
             dice_group(),
             {phrase("Odds"), {&odds_option, &exact_option}},
             output_group(attrs_format)},
            run_attrs};
}

}  // namespace rpgtool::commands
