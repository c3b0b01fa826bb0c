#include <system_error>

#include <fcntl.h>

#include "platform/descriptor.hpp"
#include "platform/disk.hpp"

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

class DiskAppendFile final : public AppendFile {
public:
    DiskAppendFile(fs::path path, Use use) : path_(std::move(path)) {
        const bool writes = use == Use::write;
        const auto refuse = writes ? cannot_write : cannot_read;
        std::error_code unknown;
        is_new_ = !fs::exists(fs::symlink_status(path_, unknown));
        if (fs::is_other(path_, unknown)) fail("{} is not a file; move it away", path_.string());
        // Whoever had the lock may have removed the file.
        do {
            file_ = Descriptor(
                open(path_.c_str(), O_CLOEXEC | (writes ? O_RDWR | O_CREAT | O_APPEND : O_RDONLY), 0666));
            if (!file_.is_open() && !writes && errno == ENOENT) return;
            if (!file_.is_open()) refuse(path_, errno);
            try {
                file_.lock(writes ? Descriptor::Lock::exclusive : Descriptor::Lock::shared, path_);
            } catch (const SystemError&) {
                if (is_new_ && size() == 0) unlink(path_.c_str());
                throw;
            }
        } while (!file_.is_at(path_));
        is_new_ = is_new_ && writes;
    }

    DiskAppendFile(const DiskAppendFile&) = delete;
    DiskAppendFile& operator=(const DiskAppendFile&) = delete;

    ~DiskAppendFile() override {
        if (is_new_ && size() == 0) unlink(path_.c_str());
    }

    [[nodiscard]] std::size_t size() const override { return file_.size(); }

    [[nodiscard]] std::string read_from(std::size_t offset) const override {
        std::string bytes;
        if (!file_.is_open()) return bytes;
        bytes.reserve(size() - std::min(size(), offset));
        lseek(file_.number(), static_cast<off_t>(offset), SEEK_SET);
        while (read_more(file_.number(), bytes, path_)) {
        }
        return bytes;
    }

    void write_from(std::size_t offset, std::string_view bytes) override {
        if (!cut_at(offset)) cannot_write(path_, errno);
        try {
            write_all(file_.number(), bytes, path_);
            if (fsync(file_.number()) != 0 && errno != EINVAL) cannot_write(path_, errno);
        } catch (const std::exception&) {
            static_cast<void>(cut_at(offset));
            throw;
        }
        if (offset != 0) return;
        // A new file is only as safe as its folder's entry for it.
        const Descriptor folder(open((path_.parent_path() / ".").c_str(), O_RDONLY | O_CLOEXEC));
        fsync(folder.number());
    }

private:
    [[nodiscard]] bool cut_at(std::size_t offset) const {
        return size() == offset || ftruncate(file_.number(), static_cast<off_t>(offset)) == 0;
    }

    fs::path path_;
    Descriptor file_;
    bool is_new_ = false;
};

}  // namespace

std::unique_ptr<AppendFile> Disk::open_append_file(const fs::path& path, AppendFile::Use use) {
    return std::make_unique<DiskAppendFile>(path, use);
}

}  // namespace rpgtool
