#pragma once

#include "messages/language.hpp"
#include "page/document.hpp"
#include "page/format.hpp"
#include "text/buffer.hpp"

namespace rpgtool {

class Json;

/// Refers to a lambda without copying it, so that an offer for each of a million records allocates nothing.
template <class... Args>
class WriterRef {
public:
    WriterRef() = default;

    template <class Lambda>
    WriterRef(const Lambda& lambda)
        : lambda_(&lambda),
          call_([](const void* erased, Args... args) { (*static_cast<const Lambda*>(erased))(args...); }) {}

    explicit operator bool() const { return call_ != nullptr; }
    void operator()(Args... args) const { call_(lambda_, args...); }

private:
    const void* lambda_ = nullptr;
    void (*call_)(const void*, Args...) = nullptr;
};

/// The ways in which a result can write itself, one for each `OutputKind` that it has. Make it in the call to
/// `Page::offer`, as it does not keep its lambdas alive.
struct Offer {
    WriterRef<> text = {};
    WriterRef<> document = {};
    WriterRef<> chart = {};
    WriterRef<> map = {};
    WriterRef<Json&> json = {};  ///< The members of one record.
    WriterRef<> rows = {};
    WriterRef<> values = {};
};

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

    /// Never "0.00%" for what can happen, nor "100.00%" for what can fail to.
    [[nodiscard]] std::string percent(double probability) const;
    /// To two places, and never "-0.00".
    [[nodiscard]] std::string decimals(double value) const;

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

std::string_view decimal_mark(Language language);
/// A number in digits, with a comma for its point if the language has that.
std::string with_decimal_mark(std::string_view number, Language language);

}  // namespace rpgtool
