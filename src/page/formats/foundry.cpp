#include "page/format.hpp"

// A folder for Foundry VTT. Its files are made by render/foundry.cpp.

namespace rpgtool {

extern const OutputFormat foundry_format{
    .id = Format::foundry, .name = "foundry", .takes = {OutputKind::map}, .is_folder = true, .grid_px = 100};

}  // namespace rpgtool
