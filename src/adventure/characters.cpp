#include "adventure/draft.hpp"
#include "npc/npc.hpp"

// The villain and the town's people are rolled within one record, and a sheet expects a record each.

namespace rpgtool {
namespace {

/// Gives streams that no other key gives.
class OwnStreams final : public Rng {
public:
    OwnStreams(Rng& source, std::uint64_t key) : source_(source), key_(key) {}

    void note(Words what_followed) override { source_.note(what_followed); }
    void select(Stream stream) override { source_.select({subkey(stream.key, key_), stream.dealt}); }

private:
    int face(int sides, Words purpose) override { return source_.roll(sides, purpose); }

    Rng& source_;
    std::uint64_t key_;
};

/// What nobody else may have, of this item. For a name, that is its first and its last word.
std::vector<std::string> own_words(const Sheet& sheet, const Npc& npc, std::size_t item) {
    const std::vector<std::string> words = words_of(npc.texts[item]);
    if (item < sheet.number_count() || words.empty()) return {};
    if (item == sheet.name) return {words.front(), words.back()};
    if (sheet.fields[item - sheet.number_count()].is_dealt) return {npc.texts[item]};
    return {};
}

}  // namespace

CastMember roll_character(AdventureDraft& draft, const Sheet& sheet, std::vector<Setting> fixed,
                          std::size_t number, std::span<const CastMember> neighbours) {
    constexpr int most_tries = 8;  // A table may have run out.
    std::vector<std::string>& used = draft.plot.used.words;
    const auto is_used = [&](const std::string& words) { return std::ranges::count(used, words) > 0; };
    const Neighbours earlier{
        sheet.has_ties ? static_cast<int>(neighbours.size()) : 0,
        [&](std::uint64_t index) { return neighbours[static_cast<std::size_t>(index)].npc.name; }};
    const std::vector<Setting> given = fixed;
    for (int tries = 1;; ++tries) {
        OwnStreams dice(draft.rng, stream_of(number, tries).key);
        const NpcRoller roller(sheet, {.fixed = std::exchange(fixed, {})});
        const Npc npc = roller.roll(dice, neighbours.size(), earlier);

        std::vector<std::string> all;
        if (npc.tie) all.push_back(replaced(npc.tie->text, npc.tie->name, ""));
        bool is_new = std::ranges::none_of(all, is_used);
        for (std::size_t item = 0; item < sheet.items.size(); ++item) {
            const std::vector<std::string> words = own_words(sheet, npc, item);
            const bool is_given = std::ranges::count(given, sheet.items[item].key, &Setting::first) > 0;
            const bool stays = is_given || std::ranges::none_of(words, is_used);
            if (stays) fixed.emplace_back(sheet.items[item].key, npc.texts[item]);
            is_new = is_new && stays;
            all.insert(all.end(), words.begin(), words.end());
        }
        if (is_new || tries == most_tries) {
            used.insert(used.end(), all.begin(), all.end());
            return {sheet, std::string(roller.method_name()), npc};
        }
        draft.rng.note(phrase("someone else has some of that, so it is rolled again"));
    }
}

}  // namespace rpgtool
