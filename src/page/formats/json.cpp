#include "page/format.hpp"

namespace rpgtool {
namespace {

constexpr auto extensions = spelled(".json", ".jsonl", ".ndjson");

}  // namespace

extern const OutputFormat json_format{
    .id = Format::json, .name = "json", .extensions = extensions, .takes = {OutputKind::json}};

}  // namespace rpgtool
