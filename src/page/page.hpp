#pragma once

#include "messages/language.hpp"
#include "page/document.hpp"
#include "page/format.hpp"
#include "page/offer.hpp"
#include "text/buffer.hpp"

namespace rpgtool {

/// Where a writer writes, and how.
struct Page {
    Page(Buffer& buffer, Format chosen, Language spoken)
        : out(buffer), format(row_of(chosen)), language(spoken) {}

    Buffer& out;
    const OutputFormat& format;
    Language language;
    bool for_excel = false;
    bool colour = false;
    bool on_screen = false;
    std::size_t width = 80;
    std::size_t height = 48;

    /// Writes the kind of output that the format takes, or nothing if that is not on offer.
    void offer(const Offer& result) const;

    void write(const Document& document) const { format.write(*this, document); }
    /// These write a document of one plain section.
    void write(Part part) const;
    void write(std::vector<Part> parts) const;
    void end_document() const;
    /// The text within a terminal's colour codes, if the page has colours.
    [[nodiscard]] std::string inked(Ink ink, std::string_view text) const;
    /// How many lines of this page the parts would take.
    [[nodiscard]] std::size_t lines_for(std::vector<Part> parts) const;

    /// Translates into the page's language, and fills in the arguments.
    template <class... Args>
    [[nodiscard]] std::string tr(Phrase pattern, const Args&... args) const {
        return say(pattern, args...)(language);
    }

    template <class... Args>
    [[nodiscard]] std::string tr(const char* english, const Args&... args) const {
        return say(english, args...)(language);
    }
};

}  // namespace rpgtool
