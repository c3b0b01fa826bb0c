#pragma once

#include "cli/files.hpp"
#include "cli/options.hpp"

namespace rpgtool::cli {

/// Standard output or a file, behind the one buffer.
class Output {
public:
    explicit Output(const Destination& destination);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    /// After an error, standard output still gets the records that were finished; a file gets nothing.
    ~Output();

    [[nodiscard]] const Page& page() const { return page_; }
    /// From now on, what goes to a file is shown on standard error too.
    void echo() { echoes_ = true; }
    void finish();

private:
    void write(std::string_view bytes);

    std::unique_ptr<Draft> file_;
    bool echoes_ = false;
    Buffer buffer_;
    Page page_;
};

/// Writes one whole document.
template <class Write>
void write_to(const Destination& destination, Write write) {
    Output output(destination);
    write(output.page());
    output.page().end_document();
    output.finish();
}

}  // namespace rpgtool::cli
