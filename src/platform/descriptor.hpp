#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <utility>

#include <unistd.h>

#include "messages/error.hpp"

// Open files, as the system numbers them.

namespace rpgtool {

/// Closes its descriptor, which is -1 if there is none.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(other.release()) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() {
        if (number_ >= 0) close(number_);
    }

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    int release() { return std::exchange(number_, -1); }

    /// In bytes, or 0 if the system cannot tell.
    [[nodiscard]] std::size_t size() const;
    /// Whether the path still leads to this very file.
    [[nodiscard]] bool is_at(const std::filesystem::path& path) const;

    enum class Lock { shared, exclusive };
    /// Waits for other programs to let go of the file. Over a network, an exclusive lock needs a file that is
    /// open for writing. Throws SystemError if the file cannot be locked.
    void lock(Lock kind, const std::filesystem::path& name) const;

private:
    int number_;
};

/// As many as Linux follows in a path.
inline constexpr int most_links = 40;

/// The number of the open file that /dev/stderr, /dev/fd/3 or a link to one of those stands for.
std::optional<int> descriptor_named(std::filesystem::path path);

// `name` is for errors. A wrong path is the user's to mend, so it throws InputError; anything else is the
// system failing us, and throws SystemError.

[[noreturn]] void cannot_read(const std::filesystem::path& name, int error);
[[noreturn]] void cannot_write(const std::filesystem::path& name, int error);

/// Gives a file another name unless that is taken, and says whether it did.
bool rename_unless_taken(const std::filesystem::path& from, const std::filesystem::path& to,
                         const std::filesystem::path& name);

/// Adds what is there to be read to `bytes`, and says whether there was any.
bool read_more(int descriptor, std::string& bytes, const std::filesystem::path& name);
void write_all(int descriptor, std::string_view bytes, const std::filesystem::path& name);

}  // namespace rpgtool
