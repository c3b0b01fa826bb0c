#include "campaign/person.hpp"
#include "campaign/read/note.hpp"
#include "campaign/read/stat_lines.hpp"
#include "messages/names.hpp"
#include "text/regex.hpp"
#include "text/strings.hpp"

// Where each stat block in a note's text starts, whose it is, and its traits and actions.
namespace rpgtool {
namespace {

/// Each longer word has a capital, and it is no sentence.
bool looks_like_a_name(std::string_view text) {
    static const Regex size_and_type(R"(^(?:tiny|small|medium|large|huge|gargantuan)\b.*,)");
    static const Regex small_word(R"((?-i)^[^A-Z\xc3]|(?<![(,]) [a-z]{4,}(?![^(]*\))|[.!?;,]$|[.:] .* .* )");
    constexpr std::size_t longest = 60;
    return !text.empty() && text.size() <= longest && !small_word.is_in(text) && !size_and_type.is_in(text);
}

/// A table with a column for each creature becomes a block for each. A blank cell is the same as the first of
/// its row.
std::vector<NoteLine> with_columns_in_turn(const std::vector<NoteLine>& lines) {
    constexpr std::size_t most_columns = 20;
    std::vector<NoteLine> all;
    for (auto header = lines.begin(); header != lines.end();) {
        const auto end = std::find_if(
            header, lines.end(), [](const NoteLine& line) { return line.kind != NoteLine::Kind::table_row; });
        const std::vector<std::string>& names = header->cells;
        const auto is_a_name = [](const std::string& cell) {
            return looks_like_a_name(cell) && label_at(cell).label == nullptr;
        };
        const auto is_of_a_main_stat = [](const NoteLine& row) {
            const Labelled stat = label_at(row.cells.empty() ? "" : row.cells.front());
            return stat.label != nullptr && stat.label->kind == Stat::main;
        };
        if (names.size() < 3 || names.size() > most_columns ||
            !std::all_of(names.begin() + 1, names.end(), is_a_name) ||
            std::none_of(header, end, is_of_a_main_stat)) {
            all.insert(all.end(), header, std::max(end, header + 1));
        } else {
            for (std::size_t column = 1; column < names.size(); ++column) {
                all.push_back({header->number, names[column], NoteLine::Kind::heading});
                for (const NoteLine& row : std::span(header + 1, end)) {
                    const bool has_its_own = column < row.cells.size() && !row.cells[column].empty();
                    if (row.cells.size() > 1)
                        all.push_back({row.number, row.cells[0] + " " + row.cells[has_its_own ? column : 1],
                                       NoteLine::Kind::table_row});
                }
            }
        }
        header = std::max(end, header + 1);
    }
    return all;
}

class BlockFinder {
public:
    std::vector<StatBlock> find(const std::vector<NoteLine>& lines) && {
        for (auto line = lines.begin(); line != lines.end(); ++line) {
            NoteLine whole = *line;
            while (line + 1 != lines.end() && runs_on(whole, line[1])) whole.text += " " + (++line)->text;
            read(whole);
        }
        std::erase_if(blocks_, [](const StatBlock& block) { return !has_a_main_stat(block.record); });
        return std::move(blocks_);
    }

private:
    /// Text that is pasted from a book breaks a stat line anywhere.
    static bool runs_on(const NoteLine& line, const NoteLine& next) {
        constexpr std::size_t longest = 1000;
        if (line.kind != NoteLine::Kind::text || next.kind != NoteLine::Kind::text || next.text.empty() ||
            line.text.size() > longest)
            return false;
        if (line.text.ends_with(':') && label_at(line.text).label != nullptr)
            return !looks_like_a_name(next.text) || starts_with_number(next.text);
        const std::vector<Labelled> stats = stats_in(line.text);
        const bool is_cut = line.text.ends_with(',') || line.text.ends_with(" or") ||
                            line.text.ends_with(" and") || (!stats.empty() && stats.back().value.empty());
        if (stats.size() < 2)
            return !stats.empty() &&
                   (is_cut || (lower(next.text.front()) == next.text.front() &&
                               is_letter(next.text.front()) && stats_in(next.text).empty()));
        if (is_cut || next.text.ends_with('.') || !stats_in(next.text).empty()) return is_cut;
        // It is the rest of the line if it has labels further on.
        const std::vector<Labelled> more = stats_in("AC 0, " + next.text);
        return more.size() > 1 && std::none_of(more.begin() + 1, more.end(), [](const Labelled& stat) {
                   return stat.label->kind == Stat::main;
               });
    }

    void read(const NoteLine& line) {
        if (line.text.find_first_not_of("-_:= ") == npos) {
            is_within_a_sentence_ = false;
            return;
        }
        if (read_labels_alone(line) || read_numbers_alone(line)) return;
        std::vector<Labelled> stats = stats_in(line.text);
        // Further down, a label is the first word of a trait.
        if (!stats.empty() && stats.front().label->kind != Stat::main && has_features_) stats.clear();
        // Such a row is of a table of sizes or ages.
        if (!stats.empty() && stats.front().label->kind != Stat::ability &&
            std::ranges::count_if(line.cells, starts_with_number) > 1 && stats.size() == 1)
            return;
        if (stats.empty()) stats = stats_after_a_name(line.text);
        if (stats.empty()) return read_other(line);
        for (const Labelled& stat : stats) add(stat, line.number);
    }

    /// The header of a table, or the names of scores above their numbers.
    bool read_labels_alone(const NoteLine& line) {
        std::vector<const StatLabel*> labels;
        const bool is_a_row = line.kind == NoteLine::Kind::table_row;
        for (const std::string& word : is_a_row && !line.cells.empty() ? line.cells : words_of(line.text)) {
            if (word.empty()) continue;
            const Labelled stat = label_at(folded(word) == "for" ? "força" : word);
            if (stat.label == nullptr || !stat.value.empty() ||
                (!is_a_row && stat.label->kind != Stat::ability))
                return false;
            labels.push_back(stat.label);
        }
        constexpr std::size_t most_waiting = 50;
        if (is_a_row || waiting_.size() > most_waiting) waiting_.clear();
        waiting_.insert(waiting_.end(), labels.begin(), labels.end());
        return true;
    }

    bool read_numbers_alone(const NoteLine& line) {
        static const Regex score(R"([-+]?\d+(?: ?\([^)]*\))?)");
        if (waiting_.empty() || !starts_with_number(line.text)) {
            waiting_.clear();
            return false;
        }
        std::vector<std::string> cells = line.cells;
        for (const Regex::Match& match :
             cells.empty() ? score.find_all(line.text) : std::vector<Regex::Match>())
            cells.emplace_back(match[0]);
        for (const std::string& cell : cells) {
            if (waiting_.empty() || cell.empty()) continue;
            add({waiting_.front(), cell}, line.number);
            waiting_.erase(waiting_.begin());
        }
        return true;
    }

    /// Of "Goblins (4): AC 6, HD 1…".
    std::vector<Labelled> stats_after_a_name(std::string_view text) {
        static const Regex name(
            R"(^(?:\d+ )?([^:.(]{1,60}?) ?(?:\([^)]*\))?(?:[:.]| -|—)? +(?=(?:ac|hd|hp|armou?r class):? ?-?\d|\d+ ?hp))");
        const std::optional<Regex::Match> match = name.find(text);
        std::vector<Labelled> stats =
            match && looks_like_a_name((*match)[1]) ? stats_in(match->after) : std::vector<Labelled>();
        if (stats.size() < 2) return {};
        name_ = (*match)[1];
        name_is_marked_ = true;
        return stats;
    }

    void add(const Labelled& stat, int line) {
        static const Regex with_save(R"(^(\d+) ([-+]\d+) ([-+]?\d+)$)");
        const std::string label(stat.label->label);
        const bool is_repeated = !blocks_.empty() && blocks_.back().record.find(label) != nullptr;
        // A sheet may have a heading over each of its first few numbers.
        constexpr std::size_t few = 3;
        const bool is_under_a_new_name = name_is_marked_ && !blocks_.empty() &&
                                         (!has_a_main_stat(blocks_.back().record) || has_features_ ||
                                          blocks_.back().record.items.size() > few);
        if (blocks_.empty() || (stat.label->kind == Stat::main && (is_repeated || is_under_a_new_name))) {
            blocks_.push_back({Tree{Tree::Kind::map, line}, name_});
            section_.clear();
            has_features_ = false;
        } else if (is_repeated) {
            return;
        }
        if (stat.label->kind == Stat::main) {
            name_.clear();
            name_is_marked_ = false;
        }
        std::vector<Tree>& items = blocks_.back().record.items;
        const std::optional<Regex::Match> match =
            stat.label->kind == Stat::ability ? with_save.find(stat.value) : std::nullopt;
        if (match) items.push_back({Tree::Kind::text, line, std::string((*match)[3]), label + " save"});
        // An ability with a sign is a modifier.
        const bool is_signed = stat.label->kind == Stat::ability && !label.ends_with("mod") &&
                               stat.value.find_first_of("+-") == 0;
        items.push_back({Tree::Kind::text, line, match ? std::string((*match)[1]) : stat.value,
                         is_signed ? label + " mod" : label});
    }

    /// A heading, a name, a trait or an action.
    void read_other(const NoteLine& line) {
        static const Regex feature(R"(^((?-i)[A-Z][^\s.:]*(?: [^\s.:(]+){0,4}(?: ?\([^)]*\))?)[.:] +(.+))");
        static const Regex is_no_name(R"(^(?:hit|miss|failure|success|(?:melee|ranged) .*attack.*)$)");
        const bool is_marked = line.kind == NoteLine::Kind::heading || line.kind == NoteLine::Kind::bold;
        const bool was_within_a_sentence = std::exchange(is_within_a_sentence_, false);
        if (is_a_section_heading(line.text)) {
            section_ = std::ranges::count(spelled("actions", "attacks", "acoes"), key_for(line.text)) > 0
                           ? "actions"
                           : "traits";
            return;
        }
        if (is_marked || (!name_is_marked_ && !was_within_a_sentence && looks_like_a_name(line.text))) {
            static const Regex level(R"( ?\((?:lv|level|cr|hd) ?[\d/]+\)$)");
            const std::optional<Regex::Match> with_level = level.find(line.text);
            name_ = with_level ? with_level->before : line.text;
            name_is_marked_ = is_marked;
            return;
        }
        if (blocks_.empty() || !has_a_main_stat(blocks_.back().record)) return;
        const std::optional<Regex::Match> match = feature.find(line.text);
        Tree& record = blocks_.back().record;
        if (match && !was_within_a_sentence && looks_like_a_name((*match)[1]) &&
            !is_no_name.is_in((*match)[1])) {
            add_feature((*match)[1], (*match)[2], record);
        } else if (has_features_ && name_.empty()) {
            std::string& text = list_called(last_section_, record).items.back().items.back().text;
            const bool is_hyphenated =
                text.size() > 1 && text.ends_with('-') && is_letter(text[text.size() - 2]);
            if (is_hyphenated) text.pop_back();
            text.append(is_hyphenated ? "" : " ").append(line.text);
        } else if (name_.empty()) {
            add_nameless_traits(line.text, record);
        }
        is_within_a_sentence_ =
            has_features_ && name_.empty() && line.text.find_last_of(".!)") != line.text.size() - 1;
    }

    /// A description may hold rules. They go by the words that give them away.
    static void add_nameless_traits(std::string_view text, Tree& record) {
        static const Regex rule(
            R"(\b(?:critical damage|impaired|enhanced|spell\w*|(?:immun|resistan|regenerat|paraly|petrif|poison|venom)\w*))");
        for (const Regex::Match& match : rule.find_all(text)) {
            std::vector<Tree>& traits = list_called("traits", record).items;
            if (traits.size() < max_attacks) traits.push_back(feature_of(capitalized(match[0]), "-"));
        }
    }

    static Tree feature_of(std::string_view name, std::string_view text) {
        Tree feature{Tree::Kind::map};
        feature.items = {{Tree::Kind::text, 1, std::string(name), "name"},
                         {Tree::Kind::text, 1, std::string(text), "desc"}};
        return feature;
    }

    void add_feature(std::string_view name, std::string_view text, Tree& record) {
        // Before any heading, only what rolls to hit is an action.
        const bool is_an_attack = text.find("Attack:") != npos || text.find("Attack Roll:") != npos ||
                                  text.find("to hit,") != npos || folded(name).starts_with("multiattack");
        last_section_ = !section_.empty() ? section_ : is_an_attack ? "actions" : "traits";
        list_called(last_section_, record).items.push_back(feature_of(name, text));
        has_features_ = true;
    }

    static Tree& list_called(const std::string& key, Tree& record) {
        const auto found = std::ranges::find(record.items, key, &Tree::key);
        return found != record.items.end()
                   ? *found
                   : record.items.emplace_back(Tree{Tree::Kind::list, record.line, "", key});
    }

    std::vector<StatBlock> blocks_;
    std::vector<const StatLabel*> waiting_;  ///< Labels whose numbers are on a later line.
    std::string name_;                       ///< The best one for a block that starts now.
    bool name_is_marked_ = false;
    std::string section_;  ///< Where a trait or an action goes. Empty before any heading.
    std::string last_section_;
    bool has_features_ = false;
    bool is_within_a_sentence_ = false;
};

}  // namespace

bool is_a_section_heading(std::string_view text) {
    static const Regex section(
        R"(^(?:(?:bonus |legendary |lair |mythic |re)?actions|ações|attacks|traits|stats|stat ?block|statistics|abilities|description):?$)");
    return section.is_in(text);
}

std::vector<StatBlock> stat_blocks_in(const std::vector<NoteLine>& lines) {
    return BlockFinder().find(with_columns_in_turn(lines));
}

}  // namespace rpgtool
