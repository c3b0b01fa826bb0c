#pragma once

#include "campaign/names.hpp"
#include "notation/roll.hpp"
#include "rng/on_behalf_of.hpp"
#include "run/batch.hpp"

namespace rpgtool::commands {

/// A line, as it reads for whoever has these names.
using ParseFor = std::function<Program(const OuterNames&)>;

NameSources name_sources(Context& context);
/// `person` may be null.
CampaignNames names_for(Context& context, const Person* person);

/// Calls `work` for each. One of a group who lacks a value is passed over with a warning, unless all do.
void for_each_able(Context& context, const std::vector<Chosen>& cast,
                   const std::function<void(const Person&)>& work);

/// Those for whom one line is rolled. Where nobody is named, there is one with no name.
class Rollers {
public:
    /// Gives the line's warnings.
    Rollers(Context& context, const std::string& cast, ParseFor parse);

    [[nodiscard]] std::size_t size() const { return people_.size(); }
    [[nodiscard]] std::string_view name(std::size_t roller) const;
    [[nodiscard]] std::shared_ptr<const Program> program(std::size_t roller) const;

    /// Each rolls once a round.
    void roll(Batch& batch, std::uint64_t rounds) const;

private:
    void roll_in_turn(Batch& batch, bool is_first) const;
    void roll_record(const Program& program, Rng& rng, RolledLine& rolled) const;

    Context& context_;
    ParseFor parse_;
    std::vector<const Person*> people_;
    std::shared_ptr<const Program> first_;  ///< The others are parsed again, as there may be thousands.
};

}  // namespace rpgtool::commands
