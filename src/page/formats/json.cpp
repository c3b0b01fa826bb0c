#include "page/format.hpp"

namespace rpgtool {
namespace {

constexpr auto json_extensions = spelled(".json", ".jsonl", ".ndjson");

}  // namespace

extern const OutputFormat json_format{
    .id = Format::json, .name = "json", .extensions = json_extensions, .takes = {OutputKind::json}};

}  // namespace rpgtool
