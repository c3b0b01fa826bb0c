#include "stock/stock.hpp"

#include "rng/keys.hpp"

namespace rpgtool {
namespace {

/// A chamber does not repeat the rows of the last few.
void set_aside_last_few(const LevelContents& contents, int depth, Dealer& dealer) {
    constexpr int chambers_remembered = 30;
    auto each = contents.rbegin();
    for (int count = 0; count < chambers_remembered && each != contents.rend(); ++count, ++each) {
        const Contents& other = each->second;
        set_aside(order_for({other.kind, other.treasure.has_value()}, depth, {}), other.rows, dealer);
    }
}

}  // namespace

Contents Stocker::roll_contents(const Level& level, int chamber, const LevelContents& others,
                                const LevelContents* above, Rng& rng) const {
    const ChamberSort sort = roll_sort(chamber, rng);
    Dealer dealer(theme_, rng);
    set_aside_last_few(others, level.number, dealer);
    if (above != nullptr) set_aside_last_few(*above, level.number - 1, dealer);
    const ChamberSize size = size_of(chamber_of(level, chamber));
    Contents contents{sort.kind};
    describe(order_for(sort, level.number, size), dealer, contents);
    return contents;
}

void Stocker::stock(Level& level, LevelContents& contents, std::size_t first_door, Rng& rng,
                    const LevelContents* above) const {
    const int newest = contents.empty() ? 0 : contents.rbegin()->first;
    for (int chamber = newest + 1; chamber <= std::ssize(level.chambers); ++chamber) {
        rng.select(stream_of(key_of("stock"), level.number, chamber));
        contents.emplace(chamber, roll_contents(level, chamber, contents, above, rng));
    }
    fasten_doors(level, first_door, rng);
}

void Stocker::stock(std::vector<KeyedLevel>& levels, Rng& rng) const {
    const LevelContents* above = nullptr;
    for (KeyedLevel& level : levels) {
        stock(level, level.contents, 0, rng, above);
        above = &level.contents;
    }
}

void Stocker::reroll(KeyedLevel& level, int chamber, Rng& rng) const {
    const int rerolls = level.contents[chamber].rerolls + 1;
    rng.select(stream_of(key_of("reroll"), level.number, chamber, rerolls));
    level.contents[chamber] = roll_contents(level, chamber, level.contents, nullptr, rng);
    level.contents[chamber].rerolls = rerolls;
}

std::string Stocker::title(Rng& rng) const {
    rng.select({key_of("title")});
    return Dealer(theme_, rng).deal({Topic::titles}).text();
}

}  // namespace rpgtool
