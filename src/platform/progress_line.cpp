#include <chrono>
#include <condition_variable>
#include <csignal>
#include <mutex>

#include <unistd.h>

#include "platform/system_terminal.hpp"
#include "text/strings.hpp"

namespace rpgtool {
namespace {

using SteadyClock = std::chrono::steady_clock;
using namespace std::chrono_literals;

std::atomic<bool> watching = false;
std::atomic<bool> is_shown = false;

std::mutex mutex;  // Guards what follows, and the terminal.
std::condition_variable stopped;
int pauses = 0;
SteadyClock::time_point quiet_since;

void put(std::string_view text) {
    [[maybe_unused]] const auto written = write(STDERR_FILENO, text.data(), text.size());
}

Message line(std::uint64_t reached, std::uint64_t expected) {
    const auto seconds =
        std::chrono::duration_cast<std::chrono::seconds>(SteadyClock::now() - quiet_since).count();
    if (expected <= 1) return message("working… {} s", seconds);
    constexpr std::size_t width = 30;
    const double share = std::min(1.0, static_cast<double>(reached) / static_cast<double>(expected));
    const auto filled = static_cast<std::size_t>(share * width);
    return message("{}{} {}%  {} of {}", repeated("█", filled), repeated("░", width - filled),
                   formatted("{:3.0f}", share * 100), grouped(reached), grouped(expected));
}

void paint(const SystemTerminal& terminal) {
    std::unique_lock lock(mutex);
    while (!stopped.wait_for(lock, 200ms, [] { return !watching; })) {
        if (pauses > 0 || SteadyClock::now() - quiet_since < 1s) continue;
        is_shown = true;
        put("\r" + line(terminal.progress.reached, terminal.progress.expected)(terminal.language()) +
            "\x1b[K");
    }
}

}  // namespace

ProgressLine::ProgressLine(const SystemTerminal& terminal) {
    if (isatty(STDERR_FILENO) == 0) return;
    quiet_since = SteadyClock::now();
    watching = true;
    // Signals must reach the main thread, where the line editor waits for them.
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    painter_ = std::thread(paint, std::cref(terminal));
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

ProgressLine::~ProgressLine() {
    if (!painter_.joinable()) return;
    {
        const std::lock_guard lock(mutex);
        watching = false;
    }
    stopped.notify_one();
    painter_.join();
    erase();
}

void ProgressLine::erase() {
    if (is_shown.exchange(false)) put("\r\x1b[K");
}

ProgressLine::Pause::Pause() {
    const std::lock_guard lock(mutex);
    ++pauses;
    erase();
}

ProgressLine::Pause::~Pause() {
    const std::lock_guard lock(mutex);
    --pauses;
    quiet_since = SteadyClock::now();
}

}  // namespace rpgtool
