#include "crawl/crawl.hpp"

// Playing, replaying and undoing a crawl's moves. What each move does is in crawl.cpp.

namespace rpgtool {
namespace {

/// Keeps the faces that a move rolls.
class FaceKeeper final : public Rng {
public:
    FaceKeeper(Rng& source, std::string& faces) : source_(source), faces_(faces) {}

    void note(Words what_followed) override { source_.note(what_followed); }
    void select(Stream stream) override { source_.select(stream); }

private:
    int face(int sides, Words purpose) override {
        const int shown = source_.roll(sides, purpose);
        faces_ += static_cast<char>('0' + shown);
        return shown;
    }

    Rng& source_;
    std::string& faces_;
};

/// Gives the kept faces again.
class KeptFaces final : public Rng {
public:
    explicit KeptFaces(std::string_view faces) : faces_(faces) {}

    [[nodiscard]] bool is_spent() const { return faces_.empty(); }

private:
    int face(int /*sides*/, Words /*purpose*/) override {
        if (faces_.empty() || faces_.front() < '1' || faces_.front() > '6') {
            fail("a move lacks some of its dice");
        }
        const int shown = faces_.front() - '0';
        faces_.remove_prefix(1);
        return shown;
    }

    std::string_view faces_;
};

bool changes_the_key(MoveKind kind) {
    return kind == MoveKind::reroll || kind == MoveKind::fight || kind == MoveKind::take;
}

}  // namespace

Move& Crawl::play(Move move, CrawlDice dice) {
    return make(std::move(move), [&](Move& made) {
        const std::size_t doors = floors_.empty() ? 0 : site().level.doors.size();
        FaceKeeper keeper(dice.layout, made.dice);
        apply(made, keeper);
        if (made.action == MoveKind::explore || made.action == MoveKind::piece)
            made.solid_walls = floors_[here_].digger.solid_walls();
        made.stocked = roll_stock(made.action, doors, dice);
    });
}

void Crawl::replay(Move move) {
    make(std::move(move), [&](const Move& made) { repeat(made); });
}

Move& Crawl::make(Move move, const std::function<void(Move&)>& work) {
    if (moves_.empty() != (move.action == MoveKind::start || move.action == MoveKind::whole)) {
        fail("a game starts once, with its first move");
    }
    move.serial = ++moves_made_;
    if (move.action == MoveKind::note) {
        work(move);
        floors_[here_].notes.push_back({party_, move.text});
        return moves_.emplace_back(std::move(move));
    }

    const bool overrules = move.action == MoveKind::piece;
    if (overrules) {
        if (overruled().action != MoveKind::explore)
            fail("there is no piece to overrule; explore an exit first");
        take_back();
    }
    remember();
    try {
        work(move);
    } catch (...) {
        take_back();
        if (overrules) repeat_last_step();
        throw;
    }
    return moves_.emplace_back(std::move(move));
}

std::optional<std::size_t> Crawl::move_to_undo() const {
    // Entering is never undone, but a reroll just before it can be.
    const bool has_just_entered = !moves_.empty() && moves_.back().action == MoveKind::enter;
    const std::size_t number = moves_.size() - (has_just_entered ? 1 : 0);
    if (number <= 1 || (has_just_entered && moves_[number - 1].action != MoveKind::reroll))
        return std::nullopt;
    return number;
}

Move Crawl::undo() {
    const std::optional<std::size_t> number = move_to_undo();
    if (!number) fail("there is nothing to undo");
    if (changes_the_key(moves_[*number - 1].action)) return undo_by_replaying(*number - 1);
    Move last = std::move(moves_.back());
    moves_.pop_back();
    if (last.action == MoveKind::note) {
        floors_[here_].notes.pop_back();
    } else {
        take_back();
    }
    if (last.action == MoveKind::piece) repeat_last_step();
    return last;
}

/// What the chambers held before is in earlier moves, so the crawl is played again from the start.
Move Crawl::undo_by_replaying(std::size_t index) {
    Crawl again(options_);
    again.moves_made_ = moves_made_;
    for (std::size_t i = 0; i < moves_.size(); ++i) {
        if (i != index) again.replay(moves_[i]);
    }
    Move undone = std::move(moves_[index]);
    *this = std::move(again);
    return undone;
}

void Crawl::remember() {
    befores_.push_back({floors_.size(), here_, party_, title_, sightings_.size(), openings_.size()});
    if (!floors_.empty()) befores_.back().digger = floors_[here_].digger.checkpoint();
}

void Crawl::take_back() {
    Before before = std::move(befores_.back());
    befores_.pop_back();
    for (; sightings_.size() > before.sightings; sightings_.pop_back())
        floors_[sightings_.back().floor].explored.seen.erase(sightings_.back().thing);
    for (; openings_.size() > before.openings; openings_.pop_back())
        floors_[openings_.back().floor].explored.opened.erase(openings_.back().thing);
    floors_.erase(floors_.begin() + static_cast<std::ptrdiff_t>(before.floors), floors_.end());
    here_ = before.here;
    party_ = before.party;
    title_ = std::move(before.title);
    if (floors_.empty()) return;

    Floor& floor = floors_[here_];
    floor.digger.rewind(before.digger);
    const auto chambers = static_cast<int>(site().level.chambers.size());
    floor.contents.erase(floor.contents.upper_bound(chambers), floor.contents.end());
}

void Crawl::repeat(const Move& move) {
    KeptFaces dice(move.dice);
    apply(move, dice);
    if (!dice.is_spent()) fail("a move has more dice than it needs");
    restock(move.stocked);
}

void Crawl::repeat_last_step() {
    remember();
    repeat(*std::find_if(moves_.rbegin(), moves_.rend(),
                         [](const Move& move) { return move.action != MoveKind::note; }));
}

const Move& Crawl::overruled() const {
    return *std::find_if(moves_.rbegin(), moves_.rend(), [](const Move& move) {
        return move.action != MoveKind::note && move.action != MoveKind::piece;
    });
}

}  // namespace rpgtool
