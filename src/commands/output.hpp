#pragma once

#include "commands/destination.hpp"
#include "page/page.hpp"
#include "text/memory.hpp"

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
    /// From now on, what goes to a file is shown aside too.
    void echo() { echoes_ = true; }
    /// For a run whose real work is elsewhere, and must go on though nobody reads this any more.
    void outlive_reader() { outlives_reader_ = true; }
    void finish();

private:
    void write(std::string_view bytes);

    Console& console_;
    std::unique_ptr<Draft> file_;
    bool echoes_ = false;
    bool outlives_reader_ = false;
    Buffer buffer_;
    Page page_;
};

/// Writes one whole result.
template <class Write>
void write_to(Context& context, const Destination& destination, Write write) {
    Output output(context, destination);
    write(output.page());
    output.page().end_document();
    output.finish();
}

/// Writes out built-in files, as a start for the user's own. None is overwritten.
void export_shipped(Context& context, Memory shipped, const std::filesystem::path& folder);

}  // namespace rpgtool::commands
