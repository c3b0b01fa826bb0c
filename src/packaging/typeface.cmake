# Writes OUTPUT, a C++ file that holds the font file SOURCE for typeface_file().

file(READ "${SOURCE}" bytes HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE "${OUTPUT}" "#include <string_view>

namespace rpgtool {
std::string_view typeface_file() {
    static constexpr char bytes[] = \"${bytes}\";
    return {bytes, sizeof bytes - 1};
}
}
")
