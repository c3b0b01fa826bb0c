# rpgtool_rows(ENUM ROW HEADER FOLDER SUFFIX) lists the rows that the files of FOLDER define, so that a
# new one needs only its file and its value in ENUM. methods/adjust.cpp defines `adjust_method`, and so on.
# It writes rows_for(ENUM), which gives them in the order of ENUM, for rpgtool_unit to compile with that folder.
function(rpgtool_rows enum row header folder suffix)
    file(GLOB names CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.po)
    list(TRANSFORM names REPLACE "^.*/([^/]+)\\.[a-z]+$" "\\1_${suffix}")
    list(JOIN names ", " names)
    file(CONFIGURE OUTPUT ${suffix}_rows.cpp @ONLY CONTENT [[
#include "@header@"

namespace rpgtool {

extern const @row@ @names@;  // NOLINT(readability-redundant-declaration): they may be in this unit.

std::span<const @row@> rows_for(@enum@) {
    static const auto rows = [] {
        std::array all{@names@};
        std::ranges::sort(all, {}, &@row@::id);
        return all;
    }();
    return rows;
}

}
]])
    string(REGEX MATCH "^[a-z]+" top ${folder})
    set(rpgtool_rows_in_${top} ${rpgtool_rows_in_${top}} ${CMAKE_CURRENT_BINARY_DIR}/${suffix}_rows.cpp PARENT_SCOPE)
endfunction()
