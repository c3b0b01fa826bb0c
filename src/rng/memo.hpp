#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rpgtool/rng/rng.hpp"

namespace rpgtool {

/// Remembers what a procedure gave for each way that its dice have fallen, as a large batch meets the same
/// few ways again and again. It rolls the same dice as the procedure would, but cannot say what they are for.
class Memo final : private Rng {
public:
    /// Its result must depend on nothing but the faces.
    using Procedure = std::function<std::string(Rng&)>;

    explicit Memo(Procedure procedure) : procedure_(std::move(procedure)) {}

    /// Good until the next call.
    const std::string& result(Rng& source);
    /// Whether it has met a way that it had no room for.
    [[nodiscard]] bool is_full() const { return !at_; }

private:
    /// What comes after some faces: another die, a result, or something not yet seen.
    struct Fork {
        int sides = 0;
        std::size_t first_branch = 0;
        std::optional<std::string> result = {};
    };

    /// Gives the procedure the faces that led to the unseen fork, and then new ones.
    int face(int sides, Words purpose) override;

    Procedure procedure_;
    std::vector<Fork> forks_ = std::vector<Fork>(1);
    Rng* source_ = nullptr;
    std::vector<int> faces_;
    std::size_t faces_given_ = 0;
    std::optional<std::size_t> at_ = 0;  ///< None once the way has left the forks that there is room for.
    std::string unkept_;
};

}  // namespace rpgtool
