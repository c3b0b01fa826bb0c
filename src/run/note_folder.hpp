#pragma once

#include <map>

#include "files/files.hpp"

namespace rpgtool::commands {

/// A folder with a Markdown note for each character. Namesakes get "Guard.md", "Guard (2).md" and so on.
class NoteFolder {
public:
    /// Makes the folder if it is not there.
    NoteFolder(Files& files, std::filesystem::path folder);

    /// A person who is the only one of their name in a file is still that person after their row is edited.
    enum class Name { may_be_shared, is_unique };

    struct Placed {
        std::filesystem::path path;
        bool is_new = false;  ///< If not, this very character had a note there already.
    };

    /// A character is known by their seed and index. One with no seed is known by their values, or else by a
    /// unique name. No file is ever replaced.
    Placed add(std::string_view name, Name uniqueness, const std::string& note);

private:
    /// The notes that were there before this run, under one file name.
    struct Namesakes {
        std::vector<std::filesystem::path> unread;
        std::map<std::string, std::filesystem::path> by_seed_and_index;
        std::multimap<std::string, std::filesystem::path> by_values;
        std::map<std::string, std::filesystem::path> seedless_by_name;
    };

    std::optional<std::filesystem::path> find_earlier(const std::string& stem, Name uniqueness,
                                                      const std::string& note);

    Files& files_;
    std::filesystem::path folder_;
    std::map<std::string, Namesakes> earlier_;  ///< By folded name.
    std::map<std::string, int> last_numbers_;   ///< Of the names that have needed one.
};

}  // namespace rpgtool::commands
