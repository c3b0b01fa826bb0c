#pragma once

#include <map>
#include <utility>

#include "files/files.hpp"
#include "page/escape.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool::commands {

/// A folder with a Markdown note for each character. Namesakes get "Guard.md", "Guard (2).md" and so on.
class NoteFolder {
public:
    /// Makes the folder if it is not there.
    NoteFolder(Files& files, std::filesystem::path folder) : files_(files), folder_(std::move(folder)) {
        files.make_folder(folder_);
        for (std::filesystem::path& path : files.storage().list(folder_)) {
            if (path.extension() == ".md")
                earlier_[shared_name(path.stem().string())].unread.push_back(std::move(path));
        }
    }

    /// A person who is the only one of their name in a file is still that person after their row is edited.
    enum class Name { may_be_shared, is_unique };

    struct Placed {
        std::filesystem::path path;
        bool is_new = false;  ///< If not, this very character had a note there already.
    };

    /// A character is known by their seed and index. One with no seed is known by their values, or else by a
    /// unique name. No file is ever replaced.
    Placed add(std::string_view name, Name uniqueness, const std::string& note) {
        const std::string stem = file_name_for(name);
        if (const std::optional<std::filesystem::path> path = find_earlier(stem, uniqueness, note))
            return {*path, false};
        if (const std::filesystem::path path = folder_ / (stem + ".md"); files_.create(path, note))
            return {path, true};

        int& number = last_numbers_.try_emplace(stem, 1).first->second;
        while (true) {
            ++number;
            const std::filesystem::path path = folder_ / formatted("{} ({}).md", stem, number);
            if (files_.create(path, note)) return {path, true};
        }
    }

private:
    static constexpr std::size_t longest_note = 4 << 20;

    /// "guard", of both "Guard" and "Guard (2)".
    static std::string shared_name(std::string_view stem) {
        const std::size_t open = stem.rfind(" (");
        const bool is_numbered = open != std::string_view::npos && stem.ends_with(')') &&
                                 open + 3 + digits_at(stem, open + 2) == stem.size();
        return is_numbered ? shared_name(stem.substr(0, open)) : folded(stem);
    }

    /// What a note's front matter says of whose it is.
    struct NoteIdentity {
        std::string name;
        std::optional<std::string> seed_and_index;
        std::string values;  ///< Without the indices, which change when a spreadsheet's rows move.
    };

    /// An editor may have changed the quotes since we wrote them.
    static std::string yaml_scalar(std::string_view text) {
        text = trimmed(text);
        const bool is_quoted = text.size() > 1 && (text.front() == '"' || text.front() == '\'');
        return std::string(is_quoted ? text.substr(1, text.size() - 2) : text);
    }

    /// Empty for a note that is not ours.
    static std::optional<NoteIdentity> identity_of(std::string_view note) {
        const std::vector<std::string_view> lines = split(note, "\n");
        if (!lines[0].ends_with("---")) return std::nullopt;
        std::map<std::string, std::string_view> properties;
        for (std::size_t i = 1; i < lines.size() && lines[i] != "---"; ++i) {
            if (const std::size_t colon = lines[i].find(':'); colon != npos)
                properties[yaml_scalar(lines[i].substr(0, colon))] = trimmed(lines[i].substr(colon + 1));
        }
        if (!properties.contains("seed") || !properties.contains("index")) return std::nullopt;

        NoteIdentity identity{yaml_scalar(properties["name"])};
        if (const std::string_view seed = properties["seed"]; seed != "null" && !seed.empty())
            identity.seed_and_index = formatted("{} {}", yaml_scalar(seed), properties["index"]);
        for (const char* key : {"seed", "index", "tie_to"}) properties.erase(key);
        for (const auto& [key, value] : properties)
            identity.values += formatted("{}: {}\n", key, yaml_scalar(value));
        return identity;
    }

    static std::optional<std::filesystem::path> path_under(
        const std::string& key, const std::map<std::string, std::filesystem::path>& paths) {
        const auto found = paths.find(key);
        return found == paths.end() ? std::nullopt : std::optional(found->second);
    }

    /// The notes that were there before this run, under one file name.
    struct Namesakes {
        std::vector<std::filesystem::path> unread;
        std::map<std::string, std::filesystem::path> by_seed_and_index;
        std::multimap<std::string, std::filesystem::path> by_values;
        std::map<std::string, std::filesystem::path> seedless_by_name;
    };

    std::optional<std::filesystem::path> find_earlier(const std::string& stem, Name uniqueness,
                                                      const std::string& note) {
        const auto found = earlier_.find(shared_name(stem));
        if (found == earlier_.end()) return std::nullopt;
        Namesakes& namesakes = found->second;
        for (const std::filesystem::path& path : std::exchange(namesakes.unread, {})) {
            const std::optional<NoteIdentity> earlier = identity_of(files_.peek(path, longest_note));
            if (!earlier) continue;
            namesakes.by_values.emplace(earlier->values, path);
            if (earlier->seed_and_index) {
                namesakes.by_seed_and_index.emplace(*earlier->seed_and_index, path);
            } else {
                namesakes.seedless_by_name.emplace(earlier->name, path);
            }
        }

        const NoteIdentity identity = identity_of(note).value_or(NoteIdentity{});
        if (identity.seed_and_index) return path_under(*identity.seed_and_index, namesakes.by_seed_and_index);
        // A note is taken by one person, so that two who are just alike have one each.
        if (auto alike = namesakes.by_values.extract(identity.values)) return std::move(alike.mapped());
        if (uniqueness == Name::is_unique) return path_under(identity.name, namesakes.seedless_by_name);
        return std::nullopt;
    }

    Files& files_;
    std::filesystem::path folder_;
    std::map<std::string, Namesakes> earlier_;  ///< By folded name.
    std::map<std::string, int> last_numbers_;   ///< Of the names that have needed one.
};

}  // namespace rpgtool::commands
