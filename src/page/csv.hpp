#pragma once

#include "page/escape.hpp"
#include "page/page.hpp"
#include "text/cell_guard.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace rpgtool {

/// One line of CSV, under a header made of its columns' names if it is the first.
class CsvRow {
public:
    CsvRow(const Page& page, bool first) : page_(page), first_(first) {}

    template <class Value>
    void add(std::string_view column, const Value& value) {
        if (first_) columns_.push_back({std::string(column), false});
        add_value(value);
    }

    /// A column that the user named. If one of our own columns has that name, an underscore is added.
    template <class Value>
    void add_named(std::string_view column, const Value& value) {
        if (first_) columns_.push_back({std::string(column), true});
        add_value(value);
    }

    void write() const {
        if (first_) write_header();
        page_.out << std::string_view(cells_).substr(separator_.size()) << '\n';
        page_.out.spill();
    }

private:
    struct Column {
        std::string name;
        bool is_users = false;
    };

    template <class Value>
    void add_value(const Value& value) {
        if constexpr (requires { value.has_value(); }) {
            if (value) return add_value(*value);
            add_cell("");
        } else if constexpr (std::is_enum_v<Value>) {
            add_cell(name_of(value));
        } else if constexpr (std::is_floating_point_v<Value>) {
            add_cell(with_decimal_mark(formatted("{}", value), number_language_));
        } else if constexpr (std::is_arithmetic_v<Value>) {
            add_cell(formatted("{}", value));
        } else {
            add_cell(escaped(value));
        }
    }

    void add_cell(std::string_view cell) { cells_.append(separator_).append(cell); }

    [[nodiscard]] std::string escaped(std::string_view text) const {
        const std::string cell =
            guarded_cell(printable_lines(text),
                         page_.for_excel ? GuardAgainst::formulas_and_dates : GuardAgainst::formulas);
        return cell.find_first_of(",;\"\n") == npos ? cell : '"' + replaced(cell, "\"", "\"\"") + '"';
    }

    void write_header() const {
        // A user's column has one name in every command's CSV, so all of our columns count.
        std::vector<std::string_view> ours{"method", "total", "valid", "seed",        "index",   "rolls",
                                           "table",  "roll",  "text",  "probability", "fraction"};
        std::vector<std::string> users;
        for (const Column& column : columns_) {
            if (column.is_users) {
                users.push_back(column.name);
            } else {
                ours.push_back(column.name);
            }
        }
        users = without_clashes(ours, std::move(users));

        if (page_.for_excel)
            page_.out << "\xEF\xBB\xBF";  // Without the mark, it takes UTF-8 for a local encoding.
        auto next_users = users.begin();
        page_.out << joined(columns_, separator_, [&](const Column& column) {
            return escaped(column.is_users ? *next_users++ : column.name);
        }) << '\n';
    }

    const Page& page_;
    bool first_;
    Language number_language_ = page_.for_excel ? page_.language : Language::english;
    std::string_view separator_ = decimal_mark(number_language_) == "," ? ";" : ",";
    std::vector<Column> columns_;
    std::string cells_;
};

}  // namespace rpgtool
