#include "files/stamps.hpp"

#include "text/format.hpp"

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

std::string stamp_name(const fs::path& file) {
    return formatted("{:x}", std::hash<std::string>()(file.string()));
}

std::string stamp_text(const fs::path& file, std::uint64_t digest, FileUse use) {
    return formatted("{:x} {} {}\n", digest, use == FileUse::output ? "output" : "screen", file.string());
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

}  // namespace rpgtool
