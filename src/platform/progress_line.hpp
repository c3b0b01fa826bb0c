#pragma once

#include <cstdint>
#include <thread>

#include "platform/system_terminal.hpp"

namespace rpgtool {

/// While one lives and standard error is a terminal, work that runs over a second shows a line of progress.
class ProgressLine {
public:
    explicit ProgressLine(const SystemTerminal& terminal);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine();

    /// Takes the line away while something else uses the terminal, and starts its second again.
    class Pause {
    public:
        Pause();
        Pause(const Pause&) = delete;
        Pause& operator=(const Pause&) = delete;
        ~Pause();
    };

    /// Erases the line, if it is shown. Safe in a signal handler.
    static void erase();

private:
    std::thread painter_;
};

}  // namespace rpgtool
