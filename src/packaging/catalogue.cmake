# Writes OUTPUT, a C++ file that holds the gettext file SOURCE as a Catalogue. The strings of a .po file are
# C's, and so is its rule for plurals, so only the keywords change; the build needs no gettext.

cmake_path(GET SOURCE STEM language)
file(READ "${SOURCE}" po)
string(REGEX MATCH "\"Language: (([a-z]+)[A-Za-z_]*)" found "${po}")
set(name ${CMAKE_MATCH_2})
string(REPLACE "_" "-" tag "${CMAKE_MATCH_1}")
string(REGEX MATCH "plural=([^;]+)" found "${po}")
string(REPLACE "\"\n\"" "" plural "${CMAKE_MATCH_1}")

string(REGEX REPLACE "\n#[^\n]*" "" entries "\n\n${po}")
string(STRIP "${entries}" entries)
# The marks are those of Catalogue.
string(REGEX REPLACE "(msgctxt [^\n]*)\nmsgid " "\\1 \"\\\\4\" " entries "${entries}")
string(REGEX REPLACE "(^|\n\n+)msg(id|ctxt) " "\n\"\\\\1\" " entries "${entries}")
string(REPLACE "\nmsgid_plural " " \"\\3\" " entries "${entries}")
string(REGEX REPLACE "\nmsgstr(\\[[0-9]\\])? " " \"\\\\2\" " entries "${entries}")

file(WRITE "${OUTPUT}" "#include \"messages/language.hpp\"

namespace rpgtool {

using namespace std::string_view_literals;

static constexpr std::string_view entries = ${entries}sv;

extern const Catalogue ${language}_language{Language::${language}, \"${name}\", \"${tag}\",
    []([[maybe_unused]] std::int64_t n) { return static_cast<std::size_t>(${plural}); }, entries};

}
")
