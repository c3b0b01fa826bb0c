#include "campaign/campaign_file.hpp"

#include <set>

#include "campaign/read/person_record.hpp"
#include "messages/language.hpp"
#include "pool/edition.hpp"

namespace rpgtool {
namespace {

namespace fs = std::filesystem;

class CampaignReader {
public:
    CampaignReader(const Tree& root, const fs::path& path)
        : root_(root),
          in_(path.string()),
          campaign_{.path = path, .exists = true, .ledger = fs::path(path).replace_extension(".ledger")} {}

    CampaignFile read() {
        in_.check_format(root_, phrase("campaign file"), campaign_format);
        in_.allow_only(root_, {"format", "rules", "lang", "tables", "people", "rolls", "characters"});
        campaign_.rules = choice<RuleSet>("rules", phrase("rule set"));
        campaign_.language = choice<Language>("lang", phrase("language"));
        campaign_.tables = paths("tables");
        campaign_.people = paths("people");
        in_.for_each_member(root_, "rolls", [&](const Tree& roll) { read_roll(roll); });
        in_.for_each_member(root_, "characters", [&](const Tree& character) { read_character(character); });
        return std::move(campaign_);
    }

private:
    template <class Enum>
    [[nodiscard]] std::optional<Enum> choice(std::string_view key, const Message& what) const {
        const Tree* const given = root_.find(key);
        if (given == nullptr) return std::nullopt;
        return in_.at(*given, [&] { return value_named<Enum>(in_.text_of(*given), what); });
    }

    [[nodiscard]] std::vector<fs::path> paths(std::string_view key) const {
        std::vector<fs::path> listed;
        const auto add = [&](const std::string& path) {
            if (path.empty()) fail(R"(this path is empty; give a file or a folder, or "." for this one)");
            listed.push_back(campaign_.path.parent_path() / path);
        };
        const Tree* const given = root_.find(key);
        if (given != nullptr && given->kind == Tree::Kind::text) {
            in_.at(*given, [&] { add(given->text); });
        } else {
            in_.for_each_text(root_, key, add);
        }
        return listed;
    }

    /// TOML puts a line that was added at the end of the file into the last section.
    static void refuse_stray_setting(const Tree& part) {
        const bool lists_files =
            part.kind == Tree::Kind::list && (part.key == "people" || part.key == "tables");
        const bool names_rules =
            part.key == "rules" && std::ranges::count(all_names<RuleSet>(), part.text) > 0;
        const bool names_language =
            part.key == "lang" && std::ranges::count(all_names<Language>(), part.text) > 0;
        if (lists_files || names_rules || names_language)
            fail("'{}' has no effect within a section; move it above the first [section]", part.key);
    }

    void read_roll(const Tree& entry) {
        refuse_stray_setting(entry);
        NamedRoll roll = named_roll(entry.key, in_.expression_of(entry));
        if (!roll_keys_.insert(key_for(roll.name)).second)
            fail("two rolls are called {}; rename one", roll.name);
        roll.title = message("{}: in the roll '{}'", in_.place_of(entry), roll.name);
        campaign_.rolls.push_back(std::move(roll));
    }

    void read_character(const Tree& record) {
        if (record.kind != Tree::Kind::map)
            fail("a character is a section of their own; write [characters.ana], and their values under it");
        Person person = PersonReader(in_).read(record, record.key);
        for (const Tree& part : record.items) {
            in_.at(part, [&] {
                refuse_stray_setting(part);
                read_as_roll(part, person);
            });
        }
        campaign_.characters.push_back({record.key, std::move(person)});
    }

    /// Whether text is a roll or only words shows when it is asked for.
    void read_as_roll(const Tree& part, Person& person) const {
        const auto value = std::ranges::find(person.values, key_for(part.key), &Value::key);
        if (part.kind != Tree::Kind::text || value == person.values.end()) return;
        const bool has_parameters = part.key.find('(') != std::string::npos;
        if (value->score() != nullptr && !has_parameters) return;
        try {
            NamedRoll roll = named_roll(has_parameters ? part.key : value->key(), part.text);
            roll.title = message("{}: in {}'s '{}' (if that is words, a roll cannot use it)",
                                 in_.place_of(part), person.name, roll.name);
            Value own(has_parameters ? roll.name : part.key, std::make_shared<const NamedRoll>(roll));
            person.values.erase(value);
            person.add(std::move(own));
        } catch (const Error&) {
            if (has_parameters) throw;  // If not, no roll could have this name or length, and so it is words.
        }
    }

    const Tree& root_;
    TreeReader in_;
    CampaignFile campaign_;
    std::set<std::string> roll_keys_;
};

}  // namespace

CampaignFile read_campaign(Files& files, const fs::path& path) {
    return CampaignReader(read_toml(files, path), path).read();
}

CampaignFile find_campaign(Files& files) {
    const Storage& storage = files.storage();
    fs::path path = default_campaign_file;
    for (fs::path folder = storage.resolved(".");; folder = folder.parent_path(), path = ".." / path) {
        // Another user may have left one in a folder above, such as /tmp.
        if (storage.kind_of(path) == FileKind::regular &&
            (!path.has_parent_path() || storage.belongs_to_the_user(path))) {
            const Tree root = read_toml(files, path);
            const bool is_a_sheet = root.find("attributes") != nullptr || root.find("fields") != nullptr;
            if (!is_a_sheet) return CampaignReader(root, path).read();
        }
        if (!folder.has_relative_path()) return {};
    }
}

}  // namespace rpgtool
