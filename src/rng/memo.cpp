#include "rng/memo.hpp"

namespace rpgtool {
namespace {

constexpr std::size_t max_forks = 1 << 14;
constexpr std::size_t max_kept_bytes = 256;

}  // namespace

[[gnu::flatten]] const std::string& Memo::result(Rng& source) {
    const auto no_purpose = [](Language /*language*/) { return std::string(); };
    faces_.clear();
    std::size_t at = 0;
    while (forks_[at].sides > 0) {
        faces_.push_back(source.roll(forks_[at].sides, no_purpose));
        at = forks_[at].first_branch + static_cast<std::size_t>(faces_.back() - 1);
    }
    if (const std::optional<std::string>& known = forks_[at].result) return *known;

    source_ = &source;
    faces_given_ = 0;
    at_ = at;
    unkept_ = procedure_(*this);
    if (at_ && unkept_.size() <= max_kept_bytes) forks_[*at_].result = unkept_;
    return unkept_;
}

int Memo::face(int sides, Words purpose) {
    if (faces_given_ < faces_.size()) return faces_[faces_given_++];
    const int shown = source_->roll(sides, purpose);
    const std::size_t first_branch = forks_.size();
    if (first_branch + static_cast<std::size_t>(sides) > max_forks) at_.reset();
    if (at_) {
        forks_[*at_] = {sides, first_branch};
        forks_.resize(first_branch + static_cast<std::size_t>(sides));
        at_ = first_branch + static_cast<std::size_t>(shown - 1);
    }
    return shown;
}

}  // namespace rpgtool
