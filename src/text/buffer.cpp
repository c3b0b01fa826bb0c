#include "text/buffer.hpp"

#include <utility>

#include "text/format.hpp"

namespace rpgtool {

Buffer& Buffer::operator<<(double number) {
    return *this << formatted("{}", number);
}

void Buffer::flush() {
    if (end_ != bytes_.data()) sink_({bytes_.data(), std::exchange(end_, bytes_.data())});
}

std::string text_written_by(const std::function<void(Buffer&)>& write) {
    std::string text;
    Buffer out([&](std::string_view bytes) { text += bytes; });
    write(out);
    out.flush();
    return text;
}

void Buffer::grow(std::size_t size) {
    const auto used = static_cast<std::size_t>(end_ - bytes_.data());
    bytes_.resize(2 * (used + size) + 256);
    end_ = bytes_.data() + used;
    limit_ = bytes_.data() + bytes_.size();
}

}  // namespace rpgtool
