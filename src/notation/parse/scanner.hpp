#pragma once

#include "notation/program.hpp"
#include "text/strings.hpp"

namespace rpgtool::syntax {

/// Reads the words of a line, or of a named roll, from left to right.
class Scanner {
public:
    explicit Scanner(const Program& program) : program_(&program), text_(program.text) {}
    Scanner(const Program& program, const RollBody& body)
        : program_(&program), text_(body.text), start_(body.begin), position_(body.begin) {}

    [[nodiscard]] std::size_t start() const { return start_; }
    [[nodiscard]] std::size_t position() const { return position_; }
    void move_to(std::size_t position) { position_ = position; }
    /// From `begin` to the end of what was last taken, spaces aside.
    [[nodiscard]] SourceRange since(std::size_t begin) const;
    [[nodiscard]] std::string_view rest() const {
        std::string_view ahead = text_;
        ahead.remove_prefix(position_ - start_);
        return ahead;
    }
    [[nodiscard]] char peek() const { return rest().empty() ? '\0' : lower(rest().front()); }
    /// The last character that was taken.
    [[nodiscard]] char previous() const { return position_ > start_ ? text_[position_ - start_ - 1] : '\0'; }
    /// The letters, digits and _ that come next.
    [[nodiscard]] std::string_view word() const;

    /// Returns the position after the spaces.
    std::size_t skip_spaces();
    /// Takes `text` if it comes next, in any letter case.
    bool take(std::string_view text) {
        std::string_view ahead = rest();
        if (!consume(ahead, text)) return false;
        position_ += text.size();
        return true;
    }
    /// The same, after any spaces, unless a letter follows.
    bool take_keyword(std::string_view keyword);
    bool take_minus() { return take("-") || take("−") || take("–"); }
    std::optional<std::int64_t> take_number();

    // These two skip leading spaces only if they succeed.

    std::optional<Comparison> take_comparison();
    /// Returns the text between the brackets.
    std::optional<std::string_view> take_tag();

    [[noreturn]] void fail_here(const Message& message) const { fail_at(position_, message); }
    [[noreturn]] void fail_at(std::size_t position, const Message& message) const {
        program_->fail_at(position, message);
    }
    /// Runs `work`, and adds a caret at `position` to any error that it throws.
    template <class Work>
    auto with_caret_at(std::size_t position, const Work& work) const {
        try {
            return work();
        } catch (const Error& error) {
            throw Error(program_->message_at(position, error.message()));
        }
    }

private:
    const Program* program_;
    std::string_view text_;
    std::size_t start_ = 0;
    std::size_t position_ = 0;
};

// What a word is, going by its letters alone.

/// The d of 3d6, or its Polish, German or Swedish spelling.
bool is_die_letter(char letter);
/// Whether the text begins as dice do: "d6…", "d(…", "d%…" or "d{…".
bool starts_with_die(std::string_view text);
/// Such as "kh3" and "r1min2".
bool is_modifiers(std::string_view word);
/// Such as "d6", "t2", "dF" and "d20kh".
bool reads_as_dice(std::string_view word);
/// The same, with a count and with numbers added: "1d20+5".
bool is_just_dice(std::string_view text);
/// Whether these letters could stand together in a term, as "dFkh" and the "p" of "!p" do.
bool is_dice_letters(std::string_view letters);
bool is_reserved(std::string_view word);
bool is_function(std::string_view word);

}  // namespace rpgtool::syntax
