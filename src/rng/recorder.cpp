#include "rpgtool/rng/recorder.hpp"

namespace rpgtool {

int Recorder::face(int sides, Words purpose) {
    const int shown = source_.roll(sides, purpose);
    dice_.push_back({sides, shown, purpose.in(language_), {}});
    ++size_;
    return shown;
}

void Recorder::note(Words what_followed) {
    std::vector<std::string>& notes = dice_.empty() ? preface_ : dice_.back().notes;
    notes.push_back(what_followed.in(language_));
    ++size_;
    source_.note(what_followed);
}

void Recorder::rewind(std::size_t size) {
    for (; size_ > size; --size_) {
        std::vector<std::string>& notes = dice_.empty() ? preface_ : dice_.back().notes;
        if (notes.empty()) {
            dice_.pop_back();
        } else {
            notes.pop_back();
        }
    }
}

}  // namespace rpgtool
