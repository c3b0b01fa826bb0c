#pragma once

#include "platform/terminal.hpp"

// What the process as a whole must see to: its standard files, signals and running out of memory.

namespace rpgtool {

inline constexpr int exit_system_failure = 1;
inline constexpr int exit_bad_input = 2;

/// Before any file is opened.
void prepare_process();
/// The message is looked up now, as that takes memory.
void tell_of_no_memory_in(Language language);

void let_ctrl_c_only_cancel(bool only);
/// Set by such a Ctrl-C.
std::atomic<bool>& cancelled();
/// Throws Interrupted if a signal to stop has been held off.
void check_for_stop();

}  // namespace rpgtool
