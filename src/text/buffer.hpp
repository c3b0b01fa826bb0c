#pragma once

#include <charconv>
#include <concepts>
#include <cstring>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace rpgtool {

/// Of a number of 64 bits, with its sign.
inline constexpr std::size_t longest_number = 20;

/// Kept apart, so that `put_number` is short enough to inline.
template <std::integral Integer>
[[gnu::noinline]] char* put_long_number(char* start, Integer number) {
    return std::to_chars(start, start + longest_number, number).ptr;
}

/// Writes a whole number where there is room for `longest_number`, and returns its end.
template <std::integral Integer>
inline char* put_number(char* start, Integer number) {
    if (number < 0 || number > 99) return put_long_number(start, number);
    // Most rolls have one digit or two, at random, so a jump that chose between them would be slow.
    *start = static_cast<char>('0' + number / 10);
    start += number > 9 ? 1 : 0;
    *start = static_cast<char>('0' + number % 10);
    return start + 1;
}

/// The one buffer that all output goes through. It hands its bytes on only when asked, so a writer that has
/// nothing left that can fail calls `spill` now and then, and output of any size takes constant memory.
class Buffer {
public:
    using Sink = std::function<void(std::string_view)>;

    explicit Buffer(Sink sink) : sink_(std::move(sink)) {}

    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() = default;

    /// Several texts at once, which is quicker than one after another.
    template <std::convertible_to<std::string_view>... Texts>
    Buffer& append(const Texts&... texts) {
        char* place = add((view_of(texts).size() + ...));
        ((place = copied(view_of(texts), place)), ...);
        return *this;
    }
    Buffer& operator<<(std::string_view text) { return append(text); }
    Buffer& operator<<(char c) {
        *add(1) = c;
        return *this;
    }
    template <std::integral Integer>
    Buffer& operator<<(Integer number) {
        end_ = put_number(add(longest_number), number);
        return *this;
    }
    /// The fewest digits that read back as the same number.
    Buffer& operator<<(double number);

    /// Adds so many bytes, for the caller to fill in. One that needs fewer then calls `end_at`.
    char* add(std::size_t size) {
        if (static_cast<std::size_t>(limit_ - end_) < size) grow(size);
        char* const start = end_;
        end_ = start + size;
        return start;
    }
    void end_at(char* end) { end_ = end; }

    void spill() {
        if (end_ - bytes_.data() >= spill_size) flush();
    }
    void flush();

private:
    static constexpr std::ptrdiff_t spill_size = 1 << 16;

    /// A literal's length is in its type, so that copying it takes a store or two.
    template <class Text>
    static std::string_view view_of(const Text& text) {
        if constexpr (std::is_array_v<Text>) {
            return {text, std::extent_v<Text> - 1};
        } else {
            return text;
        }
    }
    static char* copied(std::string_view text, char* to) {
        if (!text.empty()) std::memcpy(to, text.data(), text.size());
        return to + text.size();
    }

    void grow(std::size_t size);

    Sink sink_;
    std::vector<char> bytes_;
    char* end_ = nullptr;
    char* limit_ = nullptr;
};

std::string text_written_by(const std::function<void(Buffer&)>& write);

}  // namespace rpgtool
