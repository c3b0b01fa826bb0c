#pragma once

#include "files/memory.hpp"
#include "options/options.hpp"
#include "page/page.hpp"
#include "run/context.hpp"

namespace rpgtool::commands {

/// Where the output goes, and in what form.
struct Destination {
    std::optional<std::filesystem::path> path;
    Format format = Format::text;
    Language language = Language::english;
    bool for_excel = false;
    FileUse use = FileUse::output;
    bool is_aside = false;  ///< On the console, but apart from the results.

    [[nodiscard]] const OutputFormat& traits() const { return row_of(format); }
};

/// What a command is about to write.
struct Result {
    Phrase name;  ///< For an error, as in "odds".
    OutputKinds offers;

    [[nodiscard]] bool suits(Format format) const { return offers.has_any(row_of(format).takes); }
};

inline constexpr Result odds_result{phrase("odds"), {OutputKind::chart, OutputKind::json, OutputKind::rows}};
inline constexpr Result list_result{phrase("the list"),
                                    {OutputKind::text, OutputKind::json, OutputKind::values}};

/// The names of the formats that take any of these kinds. Bare values are asked for by -q instead.
std::vector<std::string_view> format_names(OutputKinds kinds);

/// The choices of --format, for a command with these results.
template <const Result&... Results>
std::vector<std::string_view> formats_of() {
    return format_names((Results.offers | ...));
}

/// By its name, or by an extension of its files.
std::optional<Format> named_format(Arguments& arguments, const Option& format);

Language language_of(Arguments& arguments, const Context& context);
Destination destination_of(Arguments& arguments, Context& context, const Option& format,
                           const Result& result);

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
inline void check_writable(Context& context, const Destination& destination) {
    const Output never_finished(context, destination);
}

/// Writes one whole result.
inline void write_to(Context& context, const Destination& destination,
                     const std::function<void(const Page&)>& write) {
    Output(context, destination).write_whole(write);
}

/// Writes out built-in files, as a start for the user's own. None is overwritten.
void export_shipped(Context& context, Memory shipped, const std::filesystem::path& folder);

}  // namespace rpgtool::commands
