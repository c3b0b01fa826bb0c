# Writes OUTPUT, a C++ file that holds each of FILES (paths below ROOT, separated by commas) for shipped_files().

string(REPLACE "," ";" files "${FILES}")
set(entries "")
foreach(file IN LISTS files)
    file(READ "${ROOT}/${file}" text)
    string(APPEND entries "        ShippedFile{\"${file}\", R\"shipped(${text})shipped\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include <array>

#include \"files/memory.hpp\"

std::span<const rpgtool::ShippedFile> rpgtool::shipped_files() {
    using namespace std::string_view_literals;
    static constexpr std::array files{
${entries}    };
    return files;
}
")
