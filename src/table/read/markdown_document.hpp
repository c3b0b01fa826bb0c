#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <cmark-gfm.h>

// The Markdown parser takes about a kilobyte for each row of a table. So the rows of a long one are held back
// from the document, and parsed a batch at a time under a copy of its header.

namespace rpgtool {

/// Some of a file's lines, parsed.
class MarkdownDocument {
public:
    /// `chosen` are numbers of `lines`, from 1, and 0 for an empty line.
    MarkdownDocument(const std::vector<std::string>& lines, std::vector<int> chosen);

    [[nodiscard]] cmark_node* root() const { return root_.get(); }
    /// In the whole file.
    [[nodiscard]] int line_of(cmark_node* node) const;

private:
    std::vector<int> chosen_;
    std::unique_ptr<cmark_node, void (*)(cmark_node*)> root_{nullptr, cmark_node_free};
};

/// Which lines to parse together.
struct MarkdownBatches {
    explicit MarkdownBatches(const std::vector<std::string>& lines);

    std::vector<int> main;
    std::map<int, std::vector<std::vector<int>>> after_row;  ///< By the line of the last row that `main` has.
};

/// Such as "|---|:-:|".
bool is_table_rule(std::string_view line);

}  // namespace rpgtool
