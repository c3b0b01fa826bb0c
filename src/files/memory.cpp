#include "files/memory.hpp"

#include "messages/language.hpp"

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

class MemoryAtomicFile final : public AtomicFile {
public:
    MemoryAtomicFile(Memory& memory, fs::path path) : memory_(memory), path_(std::move(path)) {}

    void write(std::string_view bytes) override { bytes_ += bytes; }
    void replace() override { memory_.put(path_, bytes_); }

    bool create() override {
        if (memory_.kind_of(path_) != FileKind::missing) return false;
        replace();
        return true;
    }

private:
    Memory& memory_;
    fs::path path_;
    std::string bytes_;
};

class MemoryAppendFile final : public AppendFile {
public:
    MemoryAppendFile(Memory& memory, fs::path path) : memory_(memory), path_(std::move(path)) {}

    [[nodiscard]] std::size_t size() const override { return read_from(0).size(); }

    [[nodiscard]] std::string read_from(std::size_t offset) const override {
        if (memory_.kind_of(path_) == FileKind::missing) return "";
        return memory_.read(path_, std::string::npos).erase(0, offset);
    }

    void write_from(std::size_t offset, std::string_view bytes) override {
        memory_.put(path_, read_from(0).substr(0, offset).append(bytes));
    }

private:
    Memory& memory_;
    fs::path path_;
};

}  // namespace

void Memory::put(const fs::path& path, std::string_view bytes) {
    make_folder(resolved(path).parent_path());
    files_[resolved(path)] = bytes;
}

void Memory::remove(const fs::path& path) {
    files_.erase(resolved(path));
    if (list(path).empty()) folders_.erase(resolved(path));
}

bool Memory::rename(const fs::path& from, const fs::path& to) {
    if (kind_of(to) != FileKind::missing) return false;
    put(to, read(from, std::string::npos));
    remove(from);
    return true;
}

std::optional<std::uint64_t> Memory::version_of(const fs::path& path) const {
    const auto found = files_.find(resolved(path));
    return found == files_.end() ? 0 : std::hash<std::string>()(found->second);
}

std::string Memory::read(const fs::path& path, std::size_t most) {
    const auto found = files_.find(resolved(path));
    if (found == files_.end())
        fail_with(ErrorCode::bad_path, "cannot read {}: there is no such file; check the path",
                  path.string());
    return found->second.substr(0, most);
}

std::unique_ptr<AtomicFile> Memory::start_file(const fs::path& path) {
    if (!folders_.contains(resolved(path).parent_path())) {
        fail_with(ErrorCode::bad_path, "cannot write {}: there is no such folder; choose another path",
                  path.string());
    }
    return std::make_unique<MemoryAtomicFile>(*this, path);
}

std::unique_ptr<AppendFile> Memory::open_append_file(const fs::path& path, AppendFile::Use /*use*/) {
    return std::make_unique<MemoryAppendFile>(*this, path);
}

void Memory::make_folder(const fs::path& folder) {
    fs::path missing = resolved(folder);
    while (folders_.insert(missing).second) missing = missing.parent_path();
}

FileKind Memory::kind_of(const fs::path& path) const {
    if (files_.contains(resolved(path))) return FileKind::regular;
    return folders_.contains(resolved(path)) ? FileKind::folder : FileKind::missing;
}

std::vector<fs::path> Memory::list(const fs::path& folder) const {
    std::vector<fs::path> paths;
    const auto add_if_inside = [&, wanted = resolved(folder)](const fs::path& path) {
        if (path.has_filename() && path.parent_path() == wanted) paths.push_back(folder / path.filename());
    };
    for (const auto& [path, bytes] : files_) add_if_inside(path);
    for (const fs::path& path : folders_) add_if_inside(path);
    return paths;
}

fs::path Memory::resolved(const fs::path& path) const {
    const fs::path normal = ("/" / path).lexically_normal();
    return normal.has_filename() ? normal : normal.parent_path();
}

bool Memory::same_file(const fs::path& a, const fs::path& b) const {
    return resolved(a) == resolved(b);
}

std::string_view shipped_file(std::string_view path) {
    for (const ShippedFile& file : shipped_files()) {
        if (file.path == path) return file.text;
    }
    throw std::out_of_range(std::string(path));
}

std::string filled_template(std::string_view path, const std::map<std::string_view, std::string>& values) {
    std::string_view rest = shipped_file(path);
    std::string text;
    for (std::size_t open = rest.find('@'); open != std::string_view::npos; open = rest.find('@')) {
        const std::size_t close = rest.find('@', open + 1);
        text.append(rest.substr(0, open)).append(values.at(rest.substr(open + 1, close - open - 1)));
        rest.remove_prefix(close + 1);
    }
    return text.append(rest);
}

Memory shipped_data(std::string_view part, Language language, std::string_view start) {
    Memory memory;
    const std::string folder = formatted("{}/data/{}/", part, name_of(language));
    for (const ShippedFile& file : shipped_files()) {
        if (file.path.starts_with(folder + std::string(start)))
            memory.put(file.path.substr(folder.size()), file.text);
    }
    if (language != Language::english && memory.list("").empty())
        return shipped_data(part, Language::english, start);
    return memory;
}

}  // namespace rpgtool
