#include "pool/editions/revised.hpp"

// V20: as Revised, but with a specialty tens count twice.

namespace rpgtool {
namespace {

Reading read(const Pool& pool) {
    Reading reading = read_without_specialty(pool);
    if (pool.specialty) reading.doubles = 10;
    return reading;
}

}  // namespace

extern const Edition v20_edition{RuleSet::v20,    "v20", revised_options,
                                 revised_details, read,  BySum{judge_revised}};

}  // namespace rpgtool
