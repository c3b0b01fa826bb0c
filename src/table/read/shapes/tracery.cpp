#include "table/entry/parse.hpp"
#include "table/entry/resolve.hpp"
#include "table/read/shapes.hpp"
#include "table/rewording.hpp"
#include "text/strings.hpp"

// A Tracery grammar: each key is a table, #name.modifier# rolls one, and [name:text] keeps some text.

namespace rpgtool {
namespace from_tracery {

using Names = std::set<std::string, std::less<>>;

/// The first `mark` that is outside brackets and tags, and has no backslash before it.
std::size_t find_outside(std::string_view text, char mark) {
    int depth = 0;
    bool in_tag = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == mark && depth == 0 && !in_tag) return at;
        if (text[at] == '[') ++depth;
        if (text[at] == ']' && depth > 0) --depth;
        if (text[at] == '#' && depth == 0 && mark != ']') in_tag = !in_tag;
        if (text[at] == '\\') ++at;
    }
    return npos;
}

class RuleReader {
public:
    RuleReader(const EntryToRead& entry, const Names& kept) : entry_(entry), kept_(kept) {}

    Pieces rule(std::string_view text, int depth = 0) {
        check_bracket_depth(depth);
        Pieces pieces{{std::string()}};
        while (!text.empty()) {
            if (text.starts_with('[')) {
                pieces.push_back(action(take_action(text), depth));
            } else if (const std::size_t end =
                           text.starts_with('#') ? find_outside(text.substr(1), '#') : npos;
                       end != npos) {
                std::ranges::move(tag(text.substr(1, end), depth), std::back_inserter(pieces));
                text.remove_prefix(end + 2);
            } else {
                if (text.starts_with('#') && text.size() > 1 && is_letter(text[1]))
                    entry_.warnings.push_back(message(
                        "this # is not closed, so it stays as text; close it, or write \\# for a plain one"));
                if (text.starts_with('\\') && text.size() > 1) text.remove_prefix(1);
                const std::size_t plain = std::min(text.find_first_of("[#\\", 1), text.size());
                add_words(pieces, text.substr(0, plain));
                text.remove_prefix(plain);
            }
        }
        return pieces;
    }

private:
    static std::string_view take_action(std::string_view& text) {
        const std::size_t end = find_outside(text.substr(1), ']');
        if (end == npos) fail("a [ is not closed here; add a ], or write \\[ for a plain one");
        return std::exchange(text, text.substr(end + 2)).substr(1, end);
    }

    /// One with no colon is rolled only for what it keeps.
    Piece action(std::string_view inside, int depth) {
        const std::size_t colon = find_outside(inside, ':');
        if (colon == npos) return {Push{"", {rule(inside, depth + 1)}}};
        Push push{std::string(inside.substr(0, colon)), {}};
        std::string_view options = inside.substr(colon + 1);
        if (options == "POP") return {Pop{push.name}};
        for (std::size_t comma = 0; comma != npos; options.remove_prefix(comma + 1)) {
            comma = find_outside(options, ',');
            push.options.push_back(rule(options.substr(0, comma), depth + 1));
        }
        return {std::move(push)};
    }

    /// What a tag keeps lasts only until its end.
    Pieces tag(std::string_view inside, int depth) {
        Pieces pieces;
        Pieces pops;
        while (inside.starts_with('[')) {
            pieces.push_back(action(take_action(inside), depth));
            if (const auto* const push = pieces.back().as<Push>()) pops.push_back({Pop{push->name}});
        }
        if (inside.empty()) return pieces;
        const std::vector<std::string_view> parts = split(inside, ".");
        if (parts.size() - 1 > max_brace_depth)
            fail_with(ErrorCode::over_limit, "this tag is over the limit of {} modifiers; use fewer",
                      max_brace_depth);
        Pieces value{symbol(parts[0])};
        for (const std::string_view modifier : std::span(parts).subspan(1))
            value = modified(std::move(value), modifier);
        std::ranges::move(value, std::back_inserter(pieces));
        std::ranges::move(pops, std::back_inserter(pieces));
        return pieces;
    }

    Piece symbol(std::string_view name) {
        Pieces table;
        if (Table* const found = entry_.table.file->with_id(name)) table.push_back({TableUse{found}});
        if (kept_.contains(name)) return {Pushed{std::string(name), std::move(table)}};
        if (table.empty()) {
            fail("there is no table '{}' (for a plain #, write \\#); {}", shortened(name),
                 entry_.resolver.finder().advice_on(name, *entry_.table.file));
        }
        return std::move(table[0]);
    }

    Pieces modified(Pieces value, std::string_view modifier) {
        using Change = std::string (*)(std::string_view);
        static constexpr auto changes = std::to_array<std::pair<std::string_view, Change>>({
            {"a", with_article},
            {"s", plural_of},
            {"firstS", with_first_word_plural},
            {"ed", past_tense_of},
            {"capitalize", capitalized},
            {"capitalizeAll", with_each_word_capitalized},
            {"inQuotes", [](std::string_view text) { return formatted("\"{}\"", text); }},
        });
        const auto* const known =
            std::ranges::find(changes, modifier, &std::pair<std::string_view, Change>::first);
        if (known != changes.end()) return {{Reworded{std::move(value), known->second}}};
        entry_.warnings.push_back(
            message("we have no modifier '{}', so it changes nothing; write the words as they should be",
                    shortened(modifier)));
        return value;
    }

    const EntryToRead& entry_;
    const Names& kept_;
};

std::span<const Tree> rules_of(const Tree& symbol) {
    return symbol.kind == Tree::Kind::list ? std::span(symbol.items) : std::span(&symbol, 1);
}

/// Some rule has a tag, such as #name# or #[a:b]name#.
bool is_a_grammar(const Tree& root) {
    Names keys;
    for (const Tree& symbol : root.items) keys.insert(symbol.key);
    const auto is_a_tag = [&](std::string_view tag) {
        const std::string_view name = tag.substr(0, tag.find('.'));
        return is_a_name(name) || keys.contains(name) || tag.starts_with('[');
    };
    const auto refers = [&](const Tree& rule) {
        std::string_view rest = rule.text;
        for (std::size_t open = rest.find('#'); open != npos; open = rest.find('#')) {
            rest.remove_prefix(open + 1);
            const std::size_t close = rest.find('#');
            if (close != npos && close > 0 && is_a_tag(rest.substr(0, close))) return true;
        }
        return false;
    };
    return root.kind == Tree::Kind::map && std::ranges::any_of(root.items, [&](const Tree& symbol) {
               return std::ranges::any_of(rules_of(symbol), refers);
           });
}

void add_kept_names(std::string_view rule, Names& kept) {
    for (std::size_t open = rule.find('['); open != npos; open = rule.find('[', open + 1)) {
        const std::size_t end = rule.find_first_of("[]:#", open + 1);
        if (end != npos && rule[end] == ':') kept.emplace(rule.substr(open + 1, end - open - 1));
    }
}

}  // namespace from_tracery

std::vector<RawTable> tracery_tables(const Tree& document, std::string_view /*file*/) {
    const Tree& root =
        member_at(document, "grammar").kind == Tree::Kind::map ? member_at(document, "grammar") : document;
    if (!from_tracery::is_a_grammar(root)) return {};
    const auto kept = std::make_shared<from_tracery::Names>();
    const EntryReader read_entry = [kept](const EntryToRead& entry) {
        return from_tracery::RuleReader(entry, *kept).rule(entry.text);
    };
    std::vector<RawTable> tables;
    std::map<std::string_view, const Tree*> last_of_key;  // That one counts, as in JavaScript.
    for (const Tree& symbol : root.items) last_of_key[symbol.key] = &symbol;
    for (const Tree& symbol : root.items) {
        if (last_of_key[symbol.key] != &symbol) continue;
        RawTable& table = tables.emplace_back(RawTable{.form = Form::stated_list,
                                                       .line = symbol.line,
                                                       .ids = {symbol.key},
                                                       .header = {""},
                                                       .subject = symbol.key,
                                                       .read_entry = read_entry});
        for (const Tree& rule : from_tracery::rules_of(symbol)) {
            if (is_alias(rule)) table.problems.push_back(alias_problem(rule));
            if (!is_scalar(rule))
                table.problems.push_back(
                    {Severity::error, rule.line,
                     message("a rule of Tracery is text, and this is not; put it in quotes")});
            from_tracery::add_kept_names(rule.text, *kept);
            table.rows.push_back({rule.line, {replaced(rule.text, "\n", {&line_break, 1})}});
        }
        if (table.rows.empty()) table.rows.push_back({symbol.line, {""}});
    }

    std::stable_partition(tables.begin(), tables.end(),
                          [](const RawTable& table) { return table.subject == "origin"; });
    return tables;
}

}  // namespace rpgtool
