#pragma once

#include <set>

#include "notation/named_roll.hpp"
#include "notation/syntax.hpp"
#include "rpgtool/notation/notation.hpp"

// A line that has been parsed and checked, ready to be rolled or asked for its odds.

namespace rpgtool {

inline constexpr std::size_t max_word_bytes = 4096;

/// Gives each text a number, so that rolls and odds carry words as they do totals.
class StringTable {
public:
    std::int64_t number_of(std::string_view words) {
        if (const auto known = numbers_.find(words); known != numbers_.end()) return known->second;
        const auto number = static_cast<std::int64_t>(entries_.size());
        entries_.push_back({std::string(words), {number}});
        numbers_.emplace(words, number);
        return number;
    }

    /// The number of the two texts joined.
    std::int64_t joined(std::int64_t first, std::int64_t second) {
        constexpr std::size_t enough_to_sort_by = 16;
        const std::size_t size_before = size();
        const std::int64_t number = number_of(entry(first).words + entry(second).words);
        if (size() > size_before) {
            std::vector<std::int64_t>& made_of = entries_.back().made_of;
            made_of = entry(first).made_of;
            made_of.insert(made_of.end(), entry(second).made_of.begin(), entry(second).made_of.end());
            made_of.resize(std::min(made_of.size(), enough_to_sort_by));
        }
        return number;
    }

    [[nodiscard]] const std::string& operator[](std::int64_t number) const { return entry(number).words; }
    [[nodiscard]] std::size_t size() const { return numbers_.size(); }
    /// Texts sort in the order that they were added, and joined ones by their parts.
    [[nodiscard]] bool comes_before(std::int64_t a, std::int64_t b) const {
        return entry(a).made_of < entry(b).made_of;
    }

private:
    struct Entry {
        std::string words;
        std::vector<std::int64_t> made_of;
    };

    [[nodiscard]] const Entry& entry(std::int64_t number) const {
        return entries_[static_cast<std::size_t>(number)];
    }

    std::vector<Entry> entries_;
    std::map<std::string, std::int64_t, std::less<>> numbers_;
};

/// The values that a line is rolled with, by their slots.
struct Variables {
    std::span<const std::int64_t> values = {};
    const StringTable* words = nullptr;  ///< What the numbers stand for, of those that are words.
};

/// Whether `word` is one of those that commas or semicolons set apart in `list`, in any letter case and with
/// or without a full stop.
bool has_word(std::string_view list, std::string_view word);

/// A pool's special result as a number, which is 0 for none; and the word for that number.
inline std::int64_t detail_number(std::optional<PoolDetail> detail) {
    return detail ? static_cast<std::int64_t>(*detail) + 1 : 0;
}
inline std::string_view detail_word(std::int64_t number) {
    return number > 0 ? name_of(static_cast<PoolDetail>(number - 1)) : "";
}

inline constexpr std::int64_t max_members = 1'000'000;

/// Such as 5d10, with no modifier.
struct PlainDice {
    std::int64_t count = 0;
    std::int64_t sides = 0;
};

/// The body of a named roll that the line calls. Its positions are numbered on from the end of the line.
struct RollBody {
    std::size_t begin = 0;
    std::string text;  ///< Without its label.
    std::string label;
    Message title;
    std::optional<Place> place;
    bool is_shipped = false;
    std::shared_ptr<const Translations> translations;
};

/// Each member that can fail throws Error, with a caret under `position`.
struct Program {
    std::string text;  ///< Without its label.
    std::string label;
    syntax::Operand root;                            ///< A StatementBlock.
    std::vector<const syntax::Node*> named;          ///< The value of each naming, by its slot.
    std::vector<std::string> words;                  ///< Every quoted text, from left to right.
    std::set<std::string, std::less<>> users_words;  ///< Those whose roll has no translations.
    std::map<std::size_t, RollBody> bodies;          ///< Keyed by the position of their end.
    std::vector<syntax::Operand> set_aside;  ///< Nodes that left the tree, to which `named` may point.
    bool has_dice = false;
    bool has_pools = false;
    bool has_stand_ins = false;  ///< It is only being checked, so any of its values may turn out to be dice.
    std::vector<Message> warnings;

    [[nodiscard]] const std::vector<syntax::Statement>& statements() const {
        return std::get<syntax::StatementBlock>(root->form).statements;
    }
    [[nodiscard]] bool rolls() const { return has_dice || has_pools; }
    [[nodiscard]] std::size_t result_count() const;
    /// Whether the line is just one call of a named roll.
    [[nodiscard]] bool is_one_call() const {
        return statements().size() == 1 && statements().front().value->call() != nullptr;
    }
    /// Whether it names each die of another tool's roll, which its label gives as that was written.
    [[nodiscard]] bool is_spelled_out() const { return !label.empty() && !named.empty(); }
    /// The dice, if the line is nothing but plain dice.
    [[nodiscard]] std::optional<PlainDice> plain_dice() const;

    [[nodiscard]] std::string_view text_between(std::size_t begin, std::size_t end) const {
        const RollBody* const body = body_at(begin);
        if (body == nullptr) return std::string_view(text).substr(begin, end - begin);
        return std::string_view(body->text).substr(begin - body->begin, end - begin);
    }
    [[nodiscard]] std::string_view text_of(syntax::SourceRange source) const {
        return text_between(source.begin, source.end);
    }
    [[nodiscard]] std::string_view text_of(const DiceTerm& term) const {
        return text_between(term.begin, term.end);
    }

    /// The node's words, if they take no dice.
    [[nodiscard]] std::optional<std::string> known_words(const syntax::Node& node) const;
    /// A result's words as people read them: those of a file with translations are translated.
    [[nodiscard]] std::string_view words_shown(std::string_view result, Language language) const;

    /// `hash` is where its label starts, if it has one.
    const RollBody& add_body(const NamedRoll& roll, std::size_t hash);
    /// Null for a position in the line itself.
    [[nodiscard]] const RollBody* body_at(std::size_t position) const;

    /// Adds the line's text under the message, and a caret under `position`.
    [[nodiscard]] Message message_at(std::size_t position, const Message& message) const;
    [[noreturn]] void fail_at(std::size_t position, const Message& message) const {
        throw Error(message_at(position, message));
    }

    /// Checks that these dice can be rolled.
    void check(const DiceTerm& term, std::int64_t count, std::int64_t sides) const;
    /// Checks a group, which has modifiers and no dice of its own.
    void check_modifiers(const DiceTerm& term) const { check(term, 0, 1); }
    /// Checks a number of members against the limit.
    void check_count(std::int64_t count, std::size_t position) const;
    [[nodiscard]] std::int64_t calculate(syntax::Operator sign, std::int64_t left, std::int64_t right,
                                         std::size_t position) const;
    [[nodiscard]] std::int64_t join(StringTable& strings, std::int64_t left, std::int64_t right,
                                    std::size_t position) const;
    /// The aggregate's query, with the number that was rolled for it.
    [[nodiscard]] Query query_of(const syntax::Aggregate& aggregate, std::int64_t number) const;
    /// `values` are the pool's size and then the values of its options.
    [[nodiscard]] CheckedPool pool_of(const syntax::PoolCall& call, std::span<const std::int64_t> values,
                                      std::size_t position) const;
};

}  // namespace rpgtool
