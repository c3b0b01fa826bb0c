#pragma once

#include "page/page.hpp"

namespace rpgtool {

/// One line of CSV, under a header made of its columns' names if it is the first.
class CsvRow {
public:
    CsvRow(const Page& page, bool first);

    template <class Value>
    void add(std::string_view column, const Value& value) {
        if (first_) columns_.push_back({std::string(column), false});
        add_value(value);
    }

    /// A column that the user named. It gets a _ if we have one of that name.
    template <class Value>
    void add_named(std::string_view column, const Value& value) {
        if (first_) columns_.push_back({std::string(column), true});
        add_value(value);
    }

    void write() const;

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
            add_decimal(value);
        } else if constexpr (std::is_arithmetic_v<Value>) {
            add_cell(formatted("{}", value));
        } else {
            add_cell(escaped(value));
        }
    }

    void add_decimal(double number);
    void add_cell(std::string_view cell) { cells_.append(separator_).append(cell); }
    [[nodiscard]] std::string escaped(std::string_view text) const;
    void write_header() const;

    const Page& page_;
    bool first_;
    std::string_view decimal_mark_ = ".";
    std::string_view separator_ = ",";
    std::vector<Column> columns_;
    std::string cells_;
};

}  // namespace rpgtool
