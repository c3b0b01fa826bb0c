#include "pool/editions/revised.hpp"

// V20: as Revised, but with a specialty tens count twice.

namespace rpgtool {
namespace {

PoolSetup set_up_v20(const Pool& pool) {
    PoolSetup setup = setup_without_specialty(pool);
    if (pool.specialty) setup.doubles = 10;
    return setup;
}

}  // namespace

extern const Edition v20_edition{RuleSet::v20,    "v20",      revised_options,
                                 revised_details, set_up_v20, BySum{judge_revised}};

}  // namespace rpgtool
