#pragma once

#include "text/storage.hpp"

namespace rpgtool {

/// Waits for its turn at the file.
std::unique_ptr<Journal> journal_on_disk(const std::filesystem::path& path, Journal::Use use);

}  // namespace rpgtool
