#include "commands/note_folder.hpp"

#include "page/escape.hpp"
#include "render/npc.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool::commands {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_note = 4 << 20;

/// "guard", of both "Guard" and "Guard (2)".
std::string shared_name(std::string_view stem) {
    const std::size_t open = stem.rfind(" (");
    const bool is_numbered = open != std::string_view::npos && stem.ends_with(')') &&
                             open + 3 + digits_at(stem, open + 2) == stem.size();
    return is_numbered ? shared_name(stem.substr(0, open)) : folded(stem);
}

}  // namespace

NoteFolder::NoteFolder(Files& files, fs::path folder) : files_(files), folder_(std::move(folder)) {
    files.make_folder(folder_);
    for (fs::path& path : files.storage().list(folder_)) {
        if (path.extension() == ".md")
            earlier_[shared_name(path.stem().string())].unread.push_back(std::move(path));
    }
}

std::optional<fs::path> NoteFolder::find_earlier(const std::string& stem, const std::string& note) {
    const auto namesakes = earlier_.find(shared_name(stem));
    if (namesakes == earlier_.end()) return std::nullopt;
    auto& [unread, by_identity] = namesakes->second;
    for (const fs::path& path : unread) {
        if (const auto identity = identity_of_note(files_.peek(path, longest_note)))
            by_identity.emplace(*identity, path);
    }
    unread.clear();
    const auto found = by_identity.find(identity_of_note(note).value_or(""));
    return found == by_identity.end() ? std::nullopt : std::optional(found->second);
}

NoteFolder::Placed NoteFolder::add(std::string_view name, const std::string& note) {
    const std::string stem = file_name_for(name);
    if (const std::optional<fs::path> path = find_earlier(stem, note)) return {*path, false};
    if (const fs::path path = folder_ / (stem + ".md"); files_.create(path, note)) return {path, true};

    int& number = last_numbers_.try_emplace(stem, 1).first->second;
    while (true) {
        ++number;
        const fs::path path = folder_ / formatted("{} ({}).md", stem, number);
        if (files_.create(path, note)) return {path, true};
    }
}

}  // namespace rpgtool::commands
