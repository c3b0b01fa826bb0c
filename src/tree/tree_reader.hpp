#pragma once

#include "files/files.hpp"
#include "messages/error.hpp"
#include "tree/tree.hpp"

namespace rpgtool {

inline Tree read_toml(Files& files, const std::filesystem::path& path) {
    constexpr std::size_t max_mebibytes = 1;
    return parse_toml(files.read_text(path, max_mebibytes), path.string());
}

/// Reads expected values from a file's Tree, and puts the file and the line before each error.
class TreeReader {
public:
    explicit TreeReader(std::string file) : file_(std::move(file)) {}

    [[nodiscard]] Place place_of(const Tree& part) const { return {file_, part.line}; }

    /// Puts the part's place before any error from `work`.
    template <class Work>
    std::invoke_result_t<Work> at(const Tree& part, Work work) const {
        try {
            return work();
        } catch (const Placed&) {
            throw;
        } catch (const Error& error) {
            refuse(part, error.message());
        }
    }

    [[noreturn]] void refuse(const Tree& part, const Message& message) const {
        throw Placed(place_of(part) + Message(": ") + message);
    }

    [[nodiscard]] const Tree& member(const Tree& map, std::string_view key) const;
    [[nodiscard]] const std::string& text_of(const Tree& part) const;
    [[nodiscard]] std::int64_t number_of(const Tree& part) const;
    /// Text, or a whole number.
    [[nodiscard]] const std::string& expression_of(const Tree& part) const;

    // These do nothing if the map lacks the key.

    void for_each_member(const Tree& map, std::string_view key,
                         const std::function<void(const Tree&)>& visit) const;
    void for_each_text(const Tree& map, std::string_view key,
                       const std::function<void(const std::string&)>& visit) const;

    void allow_only(const Tree& map, const std::vector<std::string_view>& keys) const;
    /// That it has a `format`, and none past the `newest`. `what` is like "sheet".
    void check_format(const Tree& map, const Message& what, int newest) const;

private:
    /// An error that already has its place.
    struct Placed : Error {
        using Error::Error;
    };

    void expect(const Tree& part, Tree::Kind kind, const Message& wanted) const;

    std::string file_;
};

}  // namespace rpgtool
