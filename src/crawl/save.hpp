#pragma once

#include <numeric>

#include "crawl/crawl.hpp"
#include "files/files.hpp"
#include "rng/typed.hpp"

// The save file; docs/files.md has its format.

namespace rpgtool {

inline constexpr int newest_save_format = 3;

inline constexpr std::size_t max_save_mebibytes = 128;  // A million stocked blocks fit.

/// All that a crawl needs to go on as it was, besides its moves.
struct CrawlSetup {
    std::optional<std::string> seed;
    std::uint64_t index = 0;
    std::optional<RealDice> faces;  ///< Of a list, what is left.
    Language language = Language::english;
    bool stock = false;
    /// Paths are absolute in a crawl, and from its save's folder in the file.
    std::optional<std::string> tables;
    std::optional<std::string> theme;  ///< A path, or a built-in theme's name.
    std::optional<std::string> sheet;  ///< The same, for a sequel.
    bool adventure = false;
    UserKeys user_keys;                 ///< Those outside the moves.
    std::optional<std::string> folder;  ///< Where the save was written, if it has paths.

    [[nodiscard]] ThemeChoice theme_choice() const { return {theme, tables}; }
};

struct SavedCrawl {
    CrawlSetup setup;
    Crawl crawl;
};

/// Writes the saves of one crawl. It keeps the moves' text, as a crawl is saved again after every move.
class SaveWriter {
public:
    std::string text(const CrawlSetup& setup, const Crawl& crawl);

private:
    struct WrittenMove {
        std::uint64_t serial = 0;
        std::size_t end = 0;  ///< Of its text.
    };
    std::string moves_text_;
    std::vector<WrittenMove> written_;
};

/// Throws InputError, with `name`, for a file that is damaged or from a newer release.
SavedCrawl parse_save(std::string_view text, std::string_view name);

/// Whether the file is a save, even a damaged or newer one.
bool is_save(Files& files, const std::filesystem::path& path);

/// The file that a crawl is kept in.
class SaveFile {
public:
    explicit SaveFile(Files& files) : files_(files) {}

    /// Reads a save, and goes on keeping the crawl there.
    SavedCrawl load(const std::filesystem::path& path) {
        text_ = files_.read_text(path, max_save_mebibytes);
        path_ = path;
        SavedCrawl saved = parse_save(text_, path.string());
        CrawlSetup& setup = saved.setup;
        const std::filesystem::path folder = files_.storage().resolved(path).parent_path();
        if (setup.tables) setup.tables = found(files_, *setup.tables, folder, setup.folder).string();
        for (std::optional<std::string>* const name : {&setup.theme, &setup.sheet}) {
            if (is_a_path(*name)) *name = found(files_, name->value_or(""), folder, setup.folder).string();
        }
        return saved;
    }

    /// Keeps it in a new file from now on. Says whether it could, which it cannot if a file is there.
    bool start(const std::filesystem::path& path, const SavedCrawl& saved) {
        std::string text = text_for(path, saved);
        files_.protect(path);
        if (!files_.create(path, text)) return false;
        path_ = path;
        text_ = std::move(text);
        return true;
    }

    /// Says whether it did, which it does not if something else has changed the file since we last did.
    bool save(const SavedCrawl& saved) {
        if (!path_) return true;
        std::string text = text_for(*path_, saved);
        if (!files_.update(*path_, text_, text)) return false;
        text_ = std::move(text);
        return true;
    }

    /// As `start`, under the first free name in the first of these folders that will have it.
    void rescue(const SavedCrawl& saved, const std::vector<std::filesystem::path>& folders) {
        for (const std::filesystem::path& folder : folders) {
            try {
                for (int number = 1;; ++number) {
                    const std::filesystem::path path = folder / formatted("dungeon-{}.json", number);
                    if (!files_.exists(path) && start(path, saved)) return;
                }
            } catch (const std::runtime_error&) {
                if (&folder == &folders.back()) throw;
            }
        }
    }

    [[nodiscard]] const std::optional<std::filesystem::path>& path() const { return path_; }

private:
    /// A theme or a sheet with no folder in it is a built-in one.
    static bool is_a_path(const std::optional<std::string>& name) {
        return name && std::filesystem::path(*name).has_parent_path();
    }

    /// Where a file that a save names is now, though the save or its whole folder has been moved.
    static std::filesystem::path found(const Files& files, const std::filesystem::path& stored,
                                       const std::filesystem::path& folder,
                                       const std::optional<std::string>& old_folder) {
        std::vector<std::filesystem::path> places{folder / stored,
                                                  old_folder.value_or(folder.string()) / stored};
        // Formats 1 and 2 have absolute paths, of which the last parts may still be right.
        for (auto first = stored.begin(); stored.is_absolute() && ++first != stored.end();)
            places.push_back(std::accumulate(first, stored.end(), folder, std::divides<>()));
        for (std::filesystem::path& place : places) place = place.lexically_normal();
        const auto there = std::ranges::find_if(
            places, [&](const std::filesystem::path& place) { return files.exists(place); });
        return there != places.end() ? *there : places.front();
    }

    std::string text_for(const std::filesystem::path& path, const SavedCrawl& saved) {
        CrawlSetup setup = saved.setup;
        setup.folder.reset();
        for (std::optional<std::string>* const name : {&setup.tables, &setup.theme, &setup.sheet}) {
            if (!is_a_path(*name)) continue;
            const std::filesystem::path folder = files_.storage().resolved(path).parent_path();
            const std::filesystem::path relative =
                std::filesystem::path(name->value_or("")).lexically_relative(folder);
            *name = (relative.has_parent_path() ? relative : "." / relative).generic_string();
            setup.folder = folder.string();
        }
        return writer_.text(setup, saved.crawl);
    }

    Files& files_;
    SaveWriter writer_;
    std::optional<std::filesystem::path> path_;
    std::string text_;  ///< What the file holds, unless something else has changed it.
};

}  // namespace rpgtool
