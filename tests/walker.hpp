#pragma once

#include <map>
#include <vector>

#include "odds/numbers.hpp"
#include "rpgtool/rng/rng.hpp"

namespace rpgtool {

/// A source that walks every way the dice can fall, so that the real roller gives its own odds.
class Walker final : public Rng {
public:
    /// The chance of each result of `roll`. Ways less likely than `rarest` are given up, and counted in
    /// `lost`.
    template <class Number = double, class Roll>
    auto walk(Roll roll, double rarest = 0) {
        std::map<decltype(roll(*this)), Number> chances;
        rarest_ = rarest;
        lost = 0;
        do {
            next_ = 0;
            ways_ = 1;
            try {
                const auto result = roll(*this);
                chances[result] += Number(1) / Number(ways_);
            } catch (const TooRare&) {
                lost += 1 / ways_;
            }
            while (!way_.empty() && way_.back().face == way_.back().sides) way_.pop_back();
            if (!way_.empty()) ++way_.back().face;
        } while (!way_.empty());
        return chances;
    }

    double lost = 0;

private:
    struct TooRare {};
    struct Die {
        int sides;
        int face;
    };

    int face(int sides, Words /*purpose*/) override {
        if (1 / (ways_ * sides) < rarest_) throw TooRare{};
        if (next_ == way_.size()) way_.push_back({sides, 1});
        ways_ *= sides;
        return way_[next_++].face;
    }

    std::vector<Die> way_;
    std::size_t next_ = 0;
    double ways_ = 1;  ///< The chance of the way so far is 1 in this.
    double rarest_ = 0;
};

}  // namespace rpgtool
