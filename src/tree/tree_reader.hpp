#pragma once

#include "files/files.hpp"
#include "messages/error.hpp"
#include "messages/names.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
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

    [[nodiscard]] const Tree& member(const Tree& map, std::string_view key) const {
        const Tree* const found = map.find(key);
        if (found == nullptr) refuse(map, message("expected the key '{}' here", key));
        return *found;
    }

    [[nodiscard]] const std::string& text_of(const Tree& part) const {
        expect(part, Tree::Kind::text, phrase("text in quotes"));
        return part.text;
    }

    [[nodiscard]] std::int64_t number_of(const Tree& part) const {
        const std::optional<std::int64_t> number = parse_number<std::int64_t>(part.text);
        if (!number || part.kind != Tree::Kind::whole_number)
            refuse(part, phrase("expected a whole number here"));
        return *number;
    }

    /// From 0 to a billion.
    [[nodiscard]] int count_of(const Tree& part) const {
        constexpr std::int64_t most = 1'000'000'000;
        const std::int64_t number = number_of(part);
        if (number < 0 || number > most)
            refuse(part, message("expected a number from 0 to {} here", grouped(most)));
        return static_cast<int>(number);
    }

    /// Text, or a whole number.
    [[nodiscard]] const std::string& expression_of(const Tree& part) const {
        return part.kind == Tree::Kind::whole_number ? part.text : text_of(part);
    }

    // These do nothing if the map lacks the key.

    void for_each_member(const Tree& map, std::string_view key,
                         const std::function<void(const Tree&)>& visit) const {
        const Tree* const section = map.find(key);
        if (section == nullptr) return;
        if (section->kind != Tree::Kind::map)
            refuse(*section, message("expected {} here", message("a [{}] section", key)));
        for (const Tree& each : section->items) at(each, [&] { visit(each); });
    }

    void for_each_text(const Tree& map, std::string_view key,
                       const std::function<void(const std::string&)>& visit) const {
        const Tree* const list = map.find(key);
        if (list == nullptr) return;
        expect(*list, Tree::Kind::list, phrase(R"(a list such as ["a", "b"])"));
        for (const Tree& each : list->items) at(each, [&] { visit(text_of(each)); });
    }

    void allow_only(const Tree& map, const std::vector<std::string_view>& keys) const {
        for (const Tree& each : map.items) {
            if (std::ranges::count(keys, each.key) == 0)
                refuse(each,
                       message("unknown key '{}'; {}", shortened(each.key), suggestion(each.key, keys)));
        }
    }

    /// That it has a `format`, and none past the `newest`. `what` is like "sheet".
    void check_format(const Tree& map, Phrase what, int newest) const {
        const Tree* const given = map.find("format");
        const bool is_number = given != nullptr && given->kind == Tree::Kind::whole_number;
        const std::int64_t format = is_number ? number_of(*given) : 0;
        const Tree& place = given != nullptr ? *given : map;
        if (format < 1) {
            refuse(place,
                   message("the {} does not give its format as a number; start it with the line: format = {}",
                           what, newest));
        }
        if (format > newest) {
            refuse(place,
                   message("this {} has format {}, newer than the {} that this rpgtool reads; update rpgtool",
                           what, format, newest));
        }
    }

private:
    /// An error that already has its place.
    struct Placed : Error {
        using Error::Error;
    };

    void expect(const Tree& part, Tree::Kind kind, Phrase wanted) const {
        if (part.kind != kind) refuse(part, message("expected {} here", wanted));
    }

    std::string file_;
};

}  // namespace rpgtool
