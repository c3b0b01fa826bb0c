#include "platform/process.hpp"

#include <csignal>
#include <cstdlib>

#include <fcntl.h>
#include <gmp.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "platform/disk.hpp"
#include "platform/system_terminal.hpp"

namespace rpgtool {
namespace {

volatile std::sig_atomic_t holding_off = 0;
volatile std::sig_atomic_t held_signal = 0;
volatile std::sig_atomic_t only_cancels = 0;
std::atomic<bool> is_cancelled = false;
std::string_view out_of_memory_text = out_of_memory(Language::english);

void die_by(int signal) {
    remove_temporary_files();
    ProgressLine::erase();
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// A second signal is not held off.
void on_stop(int signal) {
    if (signal == SIGINT && only_cancels != 0) return is_cancelled.store(true);
    if (holding_off == 0 || held_signal != 0) return die_by(signal);
    held_signal = signal;
    // A read or a write that is waiting, or just about to, then comes back at once.
    const int nothing = open("/dev/null", O_RDWR);
    dup2(nothing, STDIN_FILENO);
    dup2(nothing, STDOUT_FILENO);
}

class HeldOff final : public StopHeldOff {
public:
    HeldOff() { holding_off = 1; }
    HeldOff(const HeldOff&) = delete;
    HeldOff& operator=(const HeldOff&) = delete;

    ~HeldOff() override {
        holding_off = 0;
        if (held_signal != 0) die_by(held_signal);
    }
};

/// Else the next file that is opened would take the number, and get what is meant for it. Input and output
/// are opened the wrong way round, so that using them is still an error.
void fill_closed_standard_files() {
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
    }
}

/// A command holds all its files open until it has succeeded, and a dungeon may have a picture for each of a
/// thousand levels.
void allow_many_open_files() {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}

/// glibc reserves 128 MiB of addresses for each thread's heap, and if it cannot, a page for each allocation.
void share_one_heap_if_addresses_are_few() {
#ifdef __GLIBC__
    rlimit limit{};
    if (getrlimit(RLIMIT_AS, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
#endif
}

/// GMP cannot be unwound through, and would abort.
void* or_exit(void* memory) {
    if (memory != nullptr) return memory;
    remove_temporary_files();
    ProgressLine::erase();
    for (const std::string_view part :
         {std::string_view("rpgtool: "), out_of_memory_text, std::string_view("\n")}) {
        [[maybe_unused]] const auto written = write(STDERR_FILENO, part.data(), part.size());
    }
    std::_Exit(exit_system_failure);
}

}  // namespace

void prepare_process() {
    fill_closed_standard_files();
    allow_many_open_files();
    share_one_heap_if_addresses_are_few();
    mp_set_memory_functions(
        [](std::size_t size) { return or_exit(std::malloc(size)); },
        [](void* memory, std::size_t, std::size_t size) { return or_exit(std::realloc(memory, size)); },
        nullptr);

    // These two then arrive as errors.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
        if (std::signal(signal, on_stop) == SIG_IGN) std::signal(signal, SIG_IGN);  // As under nohup.
    }
}

std::unique_ptr<StopHeldOff> SystemTerminal::hold_off_stop() {
    return std::make_unique<HeldOff>();
}

void tell_of_no_memory_in(Language language) {
    out_of_memory_text = out_of_memory(language);
}

void let_ctrl_c_only_cancel(bool only) {
    only_cancels = only ? 1 : 0;
}

std::atomic<bool>& cancelled() {
    return is_cancelled;
}

void check_for_stop() {
    if (held_signal != 0) throw Interrupted();
}

}  // namespace rpgtool
