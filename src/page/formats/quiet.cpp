#include "page/format.hpp"

// Bare values, which each writer puts straight into the buffer.

namespace rpgtool {

extern const OutputFormat quiet_format{.id = Format::quiet, .name = "quiet", .takes = {OutputKind::values}};

}  // namespace rpgtool
