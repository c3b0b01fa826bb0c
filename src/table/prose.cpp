#include "table/draw.hpp"
#include "table/rewording.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

void Prose::add(std::string_view words) {
    if (!wants_capital_) {
        text_ += words;
        return;
    }
    const std::string_view word = from_first_word(words);
    text_ += words.substr(0, words.size() - word.size());
    if (word.empty()) return;
    text_ += capitalized(word);
    wants_capital_ = false;
}

void Prose::add_article() {
    add("a");
    article_ends_.push_back(text_.size());
}

std::string Prose::finish() && {
    if (article_ends_.empty()) return std::move(text_);
    std::string whole;
    std::size_t done = 0;
    for (const std::size_t end : article_ends_) {
        whole.append(text_, done, end - done);
        if (takes_an(from(end))) whole += 'n';
        done = end;
    }
    return whole.append(text_, done);
}

}  // namespace rpgtool
