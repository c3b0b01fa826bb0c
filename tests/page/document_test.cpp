#include "in_memory.hpp"
#include "page/csv.hpp"
#include "page/escape.hpp"
#include "testing.hpp"
#include "tree/json_writer.hpp"

namespace rpgtool {
namespace {

std::string written(Format format, const Document& document) {
    return text_written_by([&](Buffer& out) { Page(out, format, Language::english).write(document); });
}

Document card_of(const std::string& text) {
    const Facts scores{FactsLayout::scores, {{"Grit", "3"}, {"Wit", "4"}}};
    return {
        {{SectionKind::card, Heading{text, "cook"}, {scores, Facts{FactsLayout::list, {{"Look", text}}}}}}};
}

TEST_CASE("one card is set out by each format in its own way", "[page]") {
    CHECK(written(Format::text, card_of("Ann")) == "Ann · cook\n  Grit 3  Wit 4\n  Look  Ann\n");
    CHECK(written(Format::markdown, card_of("Ann")) ==
          "## Ann\n\n*cook*\n\n**Grit:** 3 · **Wit:** 4\n\n- **Look:** Ann\n");
    CHECK(mentions(written(Format::html, card_of("Ann")), "<h2>Ann</h2>\n<p class=\"subtitle\">cook</p>"));
}

TEST_CASE("every part keeps a user's text as text, in every format that has it", "[page]") {
    const std::string text = "<script>\x1b[2J";
    const std::vector<Fact> facts{{text, text}};
    const std::vector<Part> parts{Line(text),
                                  Paragraph{text},
                                  Facts{FactsLayout::scores, facts},
                                  Facts{FactsLayout::tracks, facts},
                                  Facts{FactsLayout::list, facts},
                                  TextTable{{{text, text}, {text, text}}},
                                  Key{{{1, text, text, facts}}}};
    for (const OutputFormat& format : rows_for(Format{})) {
        if (!format.takes.has(OutputKind::document)) continue;
        for (const Part& part : parts) {
            const bool is_for_a_terminal =
                std::holds_alternative<Line>(part) || std::holds_alternative<TextTable>(part);
            if (is_for_a_terminal && !format.is_plain_text) continue;
            INFO(format.name << ", part " << part.index());
            const std::string page = written(format.id, {{{.parts = {part}}}});
            CHECK(mentions(page, "script"));
            CHECK_FALSE(mentions(page, "\x1b"));
            CHECK(mentions(page, "<script>") == format.is_plain_text);
        }
    }
}

TEST_CASE("a chart keeps a user's text as text", "[page]") {
    const std::string text = "<script>\x1b[2J";
    for (const Format format : {Format::text, Format::svg}) {
        const std::string page = written(format, {{{.parts = {Chart{text, {{text, 1}}, {text}}}}}});
        CHECK(mentions(page, "script"));
        CHECK_FALSE(mentions(page, "\x1b"));
        CHECK(mentions(page, "<script>") == (format == Format::text));
    }
}

TEST_CASE("a page writes the first offer that its format takes, and no other", "[page]") {
    const auto offered_to = [](Format format) {
        return text_written_by([&](Buffer& out) {
            Page(out, format, Language::english)
                .offer({
                    .text = [&] { out << "text"; },
                    .document = [&] { out << "document"; },
                    .json = [&](Json& json) { json.key("a").value(1); },
                });
        });
    };
    CHECK(offered_to(Format::text) == "text");
    CHECK(offered_to(Format::html) == "document");
    CHECK(offered_to(Format::json) == "{\"a\":1}\n");
    CHECK(offered_to(Format::csv).empty());
}

std::string csv_in(Language language, bool for_excel) {
    return text_written_by([&](Buffer& out) {
        Page page(out, Format::csv, language);
        page.for_excel = for_excel;
        CsvRow row(page, true);
        row.add("probability", 0.25);
        row.add("fraction", "1/4");
        row.write();
    });
}

TEST_CASE("CSV for Excel has its mark, fractions as text, and its language's signs", "[page]") {
    CHECK(csv_in(Language::portuguese, false) == "probability,fraction\n0.25,1/4\n");
    CHECK(csv_in(Language::english, true) == "\uFEFFprobability,fraction\n0.25,'1/4\n");
    CHECK(csv_in(Language::portuguese, true) == "\uFEFFprobability;fraction\n0,25;'1/4\n");
}

TEST_CASE("a user's name gives way to ours, and takes no other's", "[page]") {
    CHECK(without_clashes({"seed", "index"}, {"seed", "seed_", "index", "age"}) ==
          std::vector<std::string>{"seed__", "seed_", "index_", "age"});
}

TEST_CASE("A byte that JSON must escape is noticed wherever it stands", "[page]") {
    for (int byte = 0; byte < 256; ++byte) {
        const bool is_plain = byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
        std::size_t wrong = 0;
        for (std::size_t size = 1; size <= 40; ++size) {
            for (std::size_t at = 0; at < size; ++at) {
                std::string text(size, 'a');
                text[at] = static_cast<char>(byte);
                const std::string json = text_written_by([&](Buffer& out) { Json(out).value(text); });
                if ((json == '"' + text + '"') != is_plain) ++wrong;
            }
        }
        CAPTURE(byte);
        CHECK(wrong == 0);
    }
}

TEST_CASE("whole numbers of every length are written as the standard library writes them", "[page]") {
    std::vector<std::int64_t> numbers{std::numeric_limits<std::int64_t>::min(),
                                      std::numeric_limits<std::int64_t>::max()};
    for (std::int64_t number = -101; number <= 101; ++number) numbers.push_back(number);
    const std::string digits = joined(numbers, ",", [](std::int64_t each) { return std::to_string(each); });
    CHECK(text_written_by([&](Buffer& out) { Json(out).value(numbers); }) == '[' + digits + ']');
}

}  // namespace

}  // namespace rpgtool
