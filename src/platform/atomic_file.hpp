#pragma once

#include "files/storage.hpp"

namespace rpgtool {

std::unique_ptr<AtomicFile> draft_on_disk(const std::filesystem::path& path);

/// For a program that is about to die. Safe in a signal handler.
void remove_unfinished_drafts();

}  // namespace rpgtool
