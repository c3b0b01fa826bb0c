#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rpgtool {

/// Builds an entry's text. "a" or "an" is chosen at the end, once the next word is known.
class Prose {
public:
    void add(std::string_view words);
    void add_article();
    /// Whether the first letter to come is made a capital.
    void want_capital(bool wanted) { wants_capital_ = wanted; }

    [[nodiscard]] std::string_view from(std::size_t start) const {
        return std::string_view(text_).substr(start);
    }
    [[nodiscard]] std::size_t size() const { return text_.size(); }
    [[nodiscard]] std::string finish() &&;

private:
    std::string text_;
    std::vector<std::size_t> article_ends_;
    bool wants_capital_ = false;
};

}  // namespace rpgtool
