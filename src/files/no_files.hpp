#pragma once

#include "files/memory.hpp"
#include "messages/error.hpp"

namespace rpgtool {

/// Storage that has no file, and takes none. It is all that a stranger's line can reach.
class NoFiles final : public Memory {
public:
    std::string read(const std::filesystem::path& /*path*/, std::size_t /*most*/) override { refuse(); }
    std::unique_ptr<AtomicFile> start_file(const std::filesystem::path& /*path*/) override { refuse(); }
    std::unique_ptr<AppendFile> open_append_file(const std::filesystem::path& /*path*/,
                                                 AppendFile::Use /*use*/) override {
        refuse();
    }
    void make_folder(const std::filesystem::path& /*folder*/) override { refuse(); }

    [[nodiscard]] FileKind kind_of(const std::filesystem::path& /*path*/) const override {
        return FileKind::missing;
    }
    [[nodiscard]] std::filesystem::path resolved(const std::filesystem::path& /*path*/) const override {
        refuse();
    }

private:
    [[noreturn]] static void refuse() {
        fail_with(
            ErrorCode::not_allowed,
            "a line here cannot read or write a file, or change the ledger; that takes the command line, "
            "a prompt at a terminal, or 'rpgtool play' without --json");
    }
};

}  // namespace rpgtool
