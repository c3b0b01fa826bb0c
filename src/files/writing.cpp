#include <utility>

#include "files/encoding.hpp"
#include "files/files.hpp"

// How Files writes, and takes back what it wrote.

namespace rpgtool {

namespace fs = std::filesystem;

namespace {

std::string stamp_name(const fs::path& file) {
    return formatted("{:x}", std::hash<std::string>()(file.string()));
}

std::string stamp_text(const fs::path& file, std::uint64_t digest, FileUse use) {
    return formatted("{:x} {} {}\n", digest, use == FileUse::output ? "output" : "screen", file.string());
}

/// The first of NAME.~1~, NAME.~2~ and so on that `take` can have.
fs::path first_backup_name(const fs::path& path, const std::function<bool(const fs::path&)>& take) {
    for (int number = 1;; ++number) {
        fs::path name = formatted("{}.~{}~", path.string(), number);
        if (take(name)) return name;
    }
}

}  // namespace

void Stamps::add(Storage& storage, const fs::path& path, FileUse use) {
    try {
        const fs::path file = storage.resolved(path);
        const std::string& text = of_this_run_[file] = stamp_text(file, storage.digest_of(file), use);
        if (!folder_) return;
        storage.make_folder(*folder_);
        const std::unique_ptr<AtomicFile> stamp = storage.start_file(*folder_ / stamp_name(file));
        stamp->write(text);
        stamp->replace();
    } catch (const std::runtime_error&) {
        // See the header.
    }
}

std::optional<FileUse> Stamps::use_of(Storage& storage, const fs::path& path) const {
    try {
        const fs::path file = storage.resolved(path);
        if (storage.kind_of(file) != FileKind::regular) return std::nullopt;
        const std::uint64_t digest = storage.digest_of(file);
        const auto use_in = [&](const std::string& stamp) -> std::optional<FileUse> {
            for (const FileUse use : {FileUse::output, FileUse::players_screen}) {
                if (stamp == stamp_text(file, digest, use)) return use;
            }
            return std::nullopt;
        };
        const auto own = of_this_run_.find(file);
        if (own != of_this_run_.end() && use_in(own->second)) return use_in(own->second);
        return folder_ ? use_in(storage.read(*folder_ / stamp_name(file), std::string::npos)) : std::nullopt;
    } catch (const std::runtime_error&) {
        return std::nullopt;  // It has no stamp, or cannot be read.
    }
}

std::unique_ptr<AtomicFile> Files::open_output(const fs::path& path) {
    check_output(path);
    const bool is_written_again = !outputs_.empty() && outputs_.back() == path;
    if (!storage_.is_stream(path) && !is_written_again) outputs_.push_back(path);
    return storage_.start_file(path);
}

void Files::finish_output(const fs::path& path, std::unique_ptr<AtomicFile> file, FileUse use) {
    if (storage_.is_stream(path)) return file->replace();
    file->sync();
    finished_.push_back({path, std::move(file), use});
}

void Files::remove_output(const fs::path& path) {
    check_output(path);
    if (storage_.kind_of(path) == FileKind::regular) finished_.push_back({path, nullptr});
}

void Files::set_aside_unless_ours(const fs::path& path) {
    if (storage_.kind_of(path) != FileKind::regular || use_of(path) || storage_.read(path, 1).empty()) return;
    // If the path is a link, it is the file behind it that will be replaced.
    const fs::path file = storage_.resolved(path);
    const fs::path kept =
        first_backup_name(file, [&](const fs::path& name) { return storage_.rename(file, name); });
    on_failure([this, kept, file] { storage_.rename(kept, file); });
    const bool is_beside = storage_.same_file(file.parent_path(), path.parent_path() / ".");
    warn_(message("{} is not as rpgtool last wrote it, so it is kept as {}", path,
                  is_beside ? path.parent_path() / kept.filename() : kept));
}

void Files::commit() {
    const std::vector<FinishedOutput> outputs = std::exchange(finished_, {});
    for (const FinishedOutput& output : outputs) set_aside_unless_ours(output.path);
    for (const auto& [path, file, use] : outputs) {
        if (file) {
            file->replace();
            stamps_->add(storage_, path, use);
        } else {
            storage_.remove(path);
        }
    }
    take_backs_.clear();
}

void Files::all_or_nothing(const std::function<void()>& work) {
    try {
        work();
        commit();
    } catch (const std::exception&) {
        // A reader who has seen enough is no failure.
        if (current_error().code() == ErrorCode::closed_pipe)
            commit();
        else
            roll_back();
        throw;
    }
}

void Files::roll_back() {
    finished_.clear();
    for (auto steps = std::exchange(take_backs_, {}); !steps.empty(); steps.pop_back()) {
        try {
            steps.back()();
        } catch (const std::runtime_error&) {
            warn_(message("a change of this command could not be taken back: {}", current_error()));
        }
    }
    take_backs_.clear();
}

bool Files::create(const fs::path& path, std::string_view bytes) {
    if (exists(path)) return false;
    const std::unique_ptr<AtomicFile> file = storage_.start_file(path);
    file->write(bytes);
    if (!file->create()) return false;
    on_failure([this, path] { storage_.remove(path); });
    return true;
}

void Files::make_folder(const fs::path& folder) {
    std::vector<fs::path> missing;
    for (fs::path path = storage_.resolved(folder); path.has_relative_path() && !exists(path);
         path = path.parent_path())
        missing.push_back(path);
    storage_.make_folder(folder);
    on_failure([this, missing] {
        for (const fs::path& made : missing) {
            if (exists(made) && storage_.list(made).empty()) storage_.remove(made);
        }
    });
}

fs::path Files::keep_beside(const fs::path& path, std::string_view bytes) {
    return first_backup_name(path, [&](const fs::path& name) {
        const std::unique_ptr<AtomicFile> file = storage_.start_file(name);
        file->write(bytes);
        file->sync();
        return file->create();
    });
}

bool Files::update(const fs::path& path, std::string_view expected, std::string_view bytes) {
    if (!exists(path)) return create(path, bytes);
    if (storage_.kind_of(path) != FileKind::regular || storage_.is_stream(path)) {
        fail("cannot write {}: it is not a file; choose another path", path.string());
    }
    const std::unique_ptr<AppendFile> locked = storage_.open_append_file(path, AppendFile::Use::write);
    const std::string found = locked->read_from(0);
    if (found != expected && decode_text(found, path.string()).text != expected) return false;

    const std::unique_ptr<AtomicFile> file = storage_.start_file(path);
    file->write(bytes);
    file->replace();
    on_failure([this, path, written = std::string(bytes), found] {
        if (!update(path, written, found)) fail("something else has changed {}", path);
    });
    return true;
}

void Files::append(const fs::path& path, std::string_view bytes) {
    if (storage_.is_stream(path)) return storage_.start_file(path)->write(bytes);
    const std::unique_ptr<AppendFile> file = storage_.open_append_file(path, AppendFile::Use::write);
    file->write_from(file->size(), bytes);
}

}  // namespace rpgtool
