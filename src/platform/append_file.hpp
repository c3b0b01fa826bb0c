#pragma once

#include "files/storage.hpp"

namespace rpgtool {

/// Waits for its turn at the file.
std::unique_ptr<AppendFile> append_file_on_disk(const std::filesystem::path& path, AppendFile::Use use);

}  // namespace rpgtool
