#include "tree/toml.hpp"

#include <algorithm>

#include "messages/error.hpp"
#include "text/strings.hpp"
#include "tree/tree.hpp"

namespace rpgtool {
namespace {

Tree tree_of(const toml::node& node);

/// TOML tables have no order, but ours keep the one that they were written in.
std::vector<Tree> members_of(const toml::table& table) {
    std::vector<std::pair<std::string_view, const toml::node*>> members;
    for (const auto& [key, value] : table) members.emplace_back(key.str(), &value);
    std::ranges::sort(members, [](const auto& a, const auto& b) {
        return a.second->source().begin < b.second->source().begin;
    });
    std::vector<Tree> trees;
    for (const auto& [key, value] : members) trees.emplace_back(tree_of(*value)).key = key;
    return trees;
}

Tree tree_of(const toml::node& node) {
    const int line = std::max(1, static_cast<int>(node.source().begin.line));
    if (const auto* const table = node.as_table()) return {Tree::Kind::map, line, "", "", members_of(*table)};
    if (const auto* const array = node.as_array()) {
        Tree list{Tree::Kind::list, line};
        for (const toml::node& item : *array) list.items.push_back(tree_of(item));
        return list;
    }
    if (const auto* const text = node.as_string()) return {Tree::Kind::text, line, text->get()};
    if (const auto* const number = node.as_integer())
        return {Tree::Kind::whole_number, line, std::to_string(number->get())};
    if (const auto* const real = node.as_floating_point())
        return {Tree::Kind::other, line, formatted("{}", real->get())};
    if (const auto* const truth = node.as_boolean())
        return {Tree::Kind::other, line, formatted("{}", truth->get())};
    return {Tree::Kind::other, line, "a date or time"};
}

}  // namespace

Tree parse_toml(std::string_view text, std::string_view file) {
    // Each dot in a key is a level of recursion to toml++, which sets no limit on them.
    constexpr int most_dots = 200;
    for (int number = 1; const std::string_view line : split(text, "\n")) {
        if (std::ranges::count(line, '.') > most_dots)
            fail_with(ErrorCode::over_limit, "{}: this line is over the limit of {} dots; split it",
                      Place{std::string(file), number}, most_dots);
        ++number;
    }
    try {
        return tree_of(toml::parse(text));
    } catch (const toml::parse_error& error) {
        fail("{}: this is not valid TOML ({}); text needs quotes, and so does a key with accents or spaces",
             Place{std::string(file), static_cast<int>(error.source().begin.line)}, error.description());
    }
}

}  // namespace rpgtool
