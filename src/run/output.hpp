#pragma once

#include "files/memory.hpp"
#include "page/page.hpp"
#include "run/destination.hpp"

namespace rpgtool::commands {

/// The console or a file, behind the one buffer.
class Output {
public:
    Output(Context& context, const Destination& destination);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    /// After an error, the console still gets the records that were finished; a file gets nothing.
    ~Output();

    [[nodiscard]] const Page& page() const { return page_; }
    /// Calls `write(page)`, and again for the JSON that a bot gets beside it.
    template <class Write>
    void on_each_page(const Write& write) const {
        write(page_);
        if (!records_) return;
        write(*records_);
        records_->out.spill();
    }
    /// The same for one whole result, which finishes the output.
    void write_whole(const std::function<void(const Page&)>& write);

    /// From now on, the console gets nothing unless the output is finished.
    void withhold() { withheld_.emplace(); }
    /// From now on, what goes to a file is shown aside too.
    void echo() { echoes_ = true; }
    /// For a run whose real work is elsewhere, and must go on though nobody reads this any more.
    void outlive_reader() { outlives_reader_ = true; }
    void finish();

private:
    void write(std::string_view bytes);

    Context& context_;
    Destination destination_;
    std::unique_ptr<AtomicFile> file_;
    std::optional<std::string> withheld_;
    bool echoes_ = false;
    bool outlives_reader_ = false;
    Buffer buffer_;
    Page page_;
    Buffer records_buffer_;
    std::optional<Page> records_;
};

/// Throws now what writing there would throw later.
void check_writable(Context& context, const Destination& destination);

/// Writes one whole result.
void write_to(Context& context, const Destination& destination,
              const std::function<void(const Page&)>& write);

/// Writes out built-in files, as a start for the user's own. None is overwritten.
void export_shipped(Context& context, Memory shipped, const std::filesystem::path& folder);

}  // namespace rpgtool::commands
