#pragma once

#include <map>

#include "files/files.hpp"

namespace rpgtool::commands {

/// A folder with a Markdown note for each character. Namesakes get "Guard.md", "Guard (2).md" and so on.
class NoteFolder {
public:
    /// Makes the folder if it is not there.
    NoteFolder(Files& files, std::filesystem::path folder);

    struct Placed {
        std::filesystem::path path;
        bool is_new = false;  ///< If not, this very character had a note there already.
    };

    /// No file is ever replaced.
    Placed add(std::string_view name, const std::string& note);

private:
    /// The notes that were there before this run, under one name.
    struct Namesakes {
        std::vector<std::filesystem::path> unread;
        std::map<std::string, std::filesystem::path> by_identity;
    };

    std::optional<std::filesystem::path> find_earlier(const std::string& stem, const std::string& note);

    Files& files_;
    std::filesystem::path folder_;
    std::map<std::string, Namesakes> earlier_;  ///< By folded name.
    std::map<std::string, int> last_numbers_;   ///< Of the names that have needed one.
};

}  // namespace rpgtool::commands
