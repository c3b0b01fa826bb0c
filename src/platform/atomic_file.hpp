#pragma once

#include "files/storage.hpp"

namespace rpgtool {

std::unique_ptr<AtomicFile> atomic_file_on_disk(const std::filesystem::path& path);

/// For a program that is about to die. Safe in a signal handler.
void remove_temporary_files();

}  // namespace rpgtool
