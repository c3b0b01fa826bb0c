#include <algorithm>

#include "notation/parse.hpp"
#include "npc/sheet.hpp"
#include "table/check.hpp"
#include "table/templates.hpp"
#include "text/strings.hpp"
#include "text/tree_reader.hpp"
#include "text/unicode.hpp"

// From a TOML file to a Sheet.

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_items = 1000;

class SheetReader {
public:
    SheetReader(Files& files, const Tree& root, const fs::path& path)
        : files_(files), root_(root), path_(path), in_(path.string()), own_file_{path, {}, {}} {}

    Sheet read() {
        in_.check_format(root_, "sheet", sheet_format);
        in_.allow_only(root_, {"format", "title", "tables", "attributes", "derived", "fields", "labels",
                               "subtitle", "tracks"});
        if (const Tree* title = root_.find("title")) sheet_.title = in_.text_of(*title);
        in_.for_each_text(root_, "tables", [&](const std::string& file) {
            sheet_.tables->share(sheet_.tables->load(files_, path_.parent_path() / file));
        });
        read_attributes();
        in_.for_each_member(root_, "derived", [&](const Tree& value) {
            sheet_.derived.push_back(parse_notation(in_.expression_of(value), sheet_.keys()));
            add_item(value.key);
        });
        read_fields();
        in_.for_each_member(root_, "labels", [&](const Tree& label) {
            sheet_.items[item_named(label.key)].label = in_.text_of(label);
        });
        in_.for_each_text(root_, "subtitle",
                          [&](const std::string& key) { sheet_.subtitle.push_back(item_named(key)); });
        in_.for_each_text(root_, "tracks",
                          [&](const std::string& key) { sheet_.tracks.push_back(item_named(key)); });
        if (sheet_.items.empty()) in_.refuse(root_, "this sheet is empty; add [attributes] or [fields]");
        return std::move(sheet_);
    }

private:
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
        const Tree* const table = root_.find("attributes");
        if (table != nullptr && table->find("names") != nullptr) {
            in_.at(*table, [&] { read_system(*table); });
        } else {
            in_.for_each_member(root_, "attributes", [&](const Tree& value) {
                sheet_.attribute_dice.push_back(parse_notation(in_.expression_of(value), sheet_.keys()));
                add_item(value.key);
                check_attribute_names(sheet_.keys());
            });
        }
        sheet_.attribute_count = sheet_.items.size();
    }

    void read_system(const Tree& table) {
        in_.allow_only(table, {"names", "min", "max", "total", "method", "template"});
        AttributeSystem system;
        in_.for_each_text(table, "names", [&](const std::string& name) { add_item(name); });
        system.names = sheet_.keys();
        for (const auto& [key, number] :
             {std::pair{"min", &system.min}, {"max", &system.max}, {"total", &system.total}}) {
            if (const Tree* given = table.find(key)) *number = in_.number_of(*given);
        }
        if (const Tree* file = table.find("template")) {
            read_templates(files_, path_.parent_path() / in_.text_of(*file), system, Naming::from_system);
            sheet_.method = Method::from_template;
        }
        if (const Tree* method = table.find("method")) {
            sheet_.method =
                in_.at(*method, [&] { return value_named<Method>(in_.text_of(*method), "method"); });
        }
        sheet_.system = AttributeRoller(system, sheet_.method).system();
    }

    void read_fields() {
        Resolver resolver(*sheet_.tables, files_);
        std::vector<TableUse> uses;
        in_.for_each_member(root_, "fields", [&](const Tree& field) {
            Entry& entry = sheet_.fields.emplace_back(Entry{in_.text_of(field), {}});
            const std::vector<std::string> earlier = sheet_.keys();
            resolver.resolve(entry, {&own_file_, earlier}, sheet_.warnings);
            std::ranges::copy(uses_in(entry), std::back_inserter(uses));
            if (folded(field.key) == "name") sheet_.name = sheet_.items.size();
            add_item(field.key);
        });
        std::ranges::move(prepare_tables(resolver, uses), std::back_inserter(sheet_.warnings));
    }

    Files& files_;
    const Tree& root_;
    const fs::path& path_;
    TreeReader in_;
    TableFile own_file_;  // The sheet holds no tables, but references in it start from its folder.
    Sheet sheet_;
};

}  // namespace

Sheet load_sheet(Files& files, const fs::path& path) {
    const Tree root = parse_toml(files.read_text(path, 1), path.string());
    return SheetReader(files, root, path).read();
}

}  // namespace rpgtool
