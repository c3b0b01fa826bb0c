#pragma once

#include "pool/edition.hpp"

// The Revised edition's rules, which V20 shares but for what a specialty does.

namespace rpgtool {

inline constexpr std::array revised_options{PoolOption::difficulty, PoolOption::specialty,
                                            PoolOption::willpower, PoolOption::no_cancel};
inline constexpr std::array revised_details{PoolDetail::botch};

PoolSetup setup_without_specialty(const Pool& pool);
Verdict judge_revised(const CheckedPool& pool, const Tally& tally);

}  // namespace rpgtool
