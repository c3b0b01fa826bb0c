#include <algorithm>

#include "notation/parse.hpp"
#include "npc/sheet.hpp"
#include "npc/toml.hpp"
#include "table/check.hpp"
#include "table/templates.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

// From a TOML file to a Sheet, with the file and line before each error.

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_items = 1000;

using Member = std::pair<std::string, const toml::node*>;

/// TOML tables have no order, but a sheet's must keep the one that they were written in.
std::vector<Member> members_of(const toml::table& table) {
    std::vector<Member> members;
    for (const auto& [key, value] : table) members.emplace_back(key.str(), &value);
    std::ranges::sort(members, [](const Member& a, const Member& b) {
        return a.second->source().begin < b.second->source().begin;
    });
    return members;
}

class SheetReader {
public:
    SheetReader(Files& files, const toml::table& root, const fs::path& path)
        : files_(files), root_(root), path_(path), own_file_{path, {}, {}} {}

    Sheet read() {
        read_format();
        allow_only(root_, {"format", "title", "tables", "attributes", "derived", "fields", "labels",
                           "subtitle", "tracks"});
        if (const toml::node* title = root_.get("title")) sheet_.title = text_of(*title);
        for_each_text("tables", [&](const std::string& file) {
            sheet_.tables->share(sheet_.tables->load(files_, path_.parent_path() / file));
        });
        read_attributes();
        for_each_member("derived", [&](const std::string& key, const toml::node& value) {
            sheet_.derived.push_back(parse_notation(expression_of(value), sheet_.keys()));
            add_item(key);
        });
        read_fields();
        for_each_member("labels", [&](const std::string& key, const toml::node& value) {
            sheet_.items[item_named(key)].label = text_of(value);
        });
        for_each_text("subtitle",
                      [&](const std::string& key) { sheet_.subtitle.push_back(item_named(key)); });
        for_each_text("tracks", [&](const std::string& key) { sheet_.tracks.push_back(item_named(key)); });
        if (sheet_.items.empty()) {
            at(root_, [] { fail("this sheet is empty; add [attributes] or [fields]"); });
        }
        return std::move(sheet_);
    }

private:
    /// An error that already has its place.
    struct Placed : InputError {
        using InputError::InputError;
    };

    /// Puts the file and the node's line before any error from `work`.
    template <class Work>
    std::invoke_result_t<Work> at(const toml::node& node, Work work) const {
        try {
            return work();
        } catch (const Placed&) {
            throw;
        } catch (const InputError& error) {
            throw Placed(formatted("{}:{}: {}", path_.string(),
                                   std::max<toml::source_index>(1, node.source().begin.line), error.what()));
        }
    }

    template <class Type>
    const auto& as(const toml::node& node, std::string_view wanted) const {
        const auto* const value = node.as<Type>();
        if (value == nullptr) at(node, [&] { fail("expected {} here", wanted); });
        return *value;
    }

    [[nodiscard]] std::string text_of(const toml::node& node) const {
        return as<std::string>(node, "text in quotes").get();
    }
    [[nodiscard]] std::string expression_of(const toml::node& node) const {
        return node.is_integer() ? std::to_string(node.value_or(std::int64_t{})) : text_of(node);
    }

    template <class Visit>
    void for_each_member(std::string_view name, Visit visit) const {
        const toml::node* const node = root_.get(name);
        if (node == nullptr) return;
        for (const Member& member : members_of(as<toml::table>(*node, formatted("a [{}] section", name)))) {
            at(*member.second, [&] { visit(member.first, *member.second); });
        }
    }

    template <class Visit>
    void for_each_text(std::string_view name, Visit visit, const toml::table* within = nullptr) const {
        const toml::node* const node = (within != nullptr ? *within : root_).get(name);
        if (node == nullptr) return;
        for (const toml::node& each : as<toml::array>(*node, R"(a list such as ["a", "b"])")) {
            at(each, [&] { visit(text_of(each)); });
        }
    }

    void allow_only(const toml::table& table, const std::vector<std::string_view>& keys) const {
        for (const Member& member : members_of(table)) {
            if (std::ranges::count(keys, member.first) > 0) continue;
            at(*member.second, [&] {
                fail("unknown key '{}'; {}", shortened(member.first), suggestion(member.first, keys));
            });
        }
    }

    void read_format() const {
        const toml::node* const node = root_.get("format");
        at(node != nullptr ? *node : root_, [&] {
            const std::int64_t format =
                node != nullptr && node->is_integer() ? node->value_or(std::int64_t{}) : 0;
            if (format < 1) {
                fail("the sheet does not give its format; start it with the line: format = {}", sheet_format);
            }
            if (format > sheet_format) {
                fail("this sheet has format {}, newer than the {} that this rpgtool reads; update rpgtool",
                     format, sheet_format);
            }
        });
    }

    void add_item(const std::string& key) {
        const std::vector<std::string> taken = sheet_.keys();
        if (key.empty() || folded(key) == "attributes" ||
            std::ranges::count(taken, folded(key), folded) > 0) {
            fail("the key '{}' is empty or taken; give each attribute, derived value and field its own",
                 shortened(key));
        }
        if (taken.size() == max_items) {
            fail("the sheet is over the limit of {} entries; remove some", grouped(max_items));
        }
        sheet_.items.push_back({key, ""});
    }

    [[nodiscard]] std::size_t item_named(const std::string& key) const {
        const std::vector<std::string> keys = sheet_.keys();
        if (const auto found = find_name(key, keys)) return *found;
        return position_of(key, std::vector<std::string_view>(keys.begin(), keys.end()),
                           "attribute, derived value or field");
    }

    void read_attributes() {
        const toml::table* const table = root_["attributes"].as_table();
        if (table != nullptr && table->contains("names")) {
            at(*table, [&] { read_system(*table); });
        } else {
            for_each_member("attributes", [&](const std::string& key, const toml::node& value) {
                sheet_.attribute_dice.push_back(parse_notation(expression_of(value), sheet_.keys()));
                add_item(key);
                check_attribute_names(sheet_.keys());
            });
        }
        sheet_.attribute_count = sheet_.items.size();
    }

    void read_system(const toml::table& table) {
        allow_only(table, {"names", "min", "max", "total", "method", "template"});
        AttributeSystem system;
        for_each_text(
            "names", [&](const std::string& name) { add_item(name); }, &table);
        system.names = sheet_.keys();
        for (const auto& [key, number] :
             {std::pair{"min", &system.min}, {"max", &system.max}, {"total", &system.total}}) {
            if (const toml::node* node = table.get(key)) {
                *number = as<std::int64_t>(*node, "a whole number").get();
            }
        }
        if (const toml::node* file = table.get("template")) {
            read_templates(files_, path_.parent_path() / text_of(*file), system, Naming::from_system);
            sheet_.method = Method::from_template;
        }
        if (const toml::node* method = table.get("method")) {
            sheet_.method = at(*method, [&] { return value_named<Method>(text_of(*method), "method"); });
        }
        sheet_.system = AttributeRoller(system, sheet_.method).system();
    }

    void read_fields() {
        Resolver resolver(*sheet_.tables, files_);
        std::vector<TableUse> uses;
        for_each_member("fields", [&](const std::string& key, const toml::node& value) {
            Entry& entry = sheet_.fields.emplace_back(Entry{text_of(value), {}});
            const std::vector<std::string> earlier = sheet_.keys();
            resolver.resolve(entry, {&own_file_, earlier}, sheet_.warnings);
            std::ranges::copy(uses_in(entry), std::back_inserter(uses));
            if (folded(key) == "name") sheet_.name = sheet_.items.size();
            add_item(key);
        });
        std::ranges::move(prepare_tables(resolver, uses), std::back_inserter(sheet_.warnings));
    }

    Files& files_;
    const toml::table& root_;
    const fs::path& path_;
    TableFile own_file_;  // The sheet holds no tables, but references in it start from its folder.
    Sheet sheet_;
};

}  // namespace

Sheet load_sheet(Files& files, const fs::path& path) {
    const std::string text = files.read_text(path, 1);
    // Each dot in a key is a level of recursion to toml++, which sets no limit on them.
    constexpr int most_dots = 200;
    for (int number = 1; const std::string_view line : split(text, "\n")) {
        if (std::ranges::count(line, '.') > most_dots) {
            fail("{}:{}: this line is over the limit of {} dots; split it", path.string(), number, most_dots);
        }
        ++number;
    }
    try {
        const toml::table root = toml::parse(text);
        return SheetReader(files, root, path).read();
    } catch (const toml::parse_error& error) {
        fail(
            "{}:{}: this is not valid TOML ({}); text needs quotes, and so does a key with accents or spaces",
            path.string(), error.source().begin.line, error.description());
    }
}

}  // namespace rpgtool
