include(packaging/rows.cmake)
include(packaging/units.cmake)

include(CheckCXXSymbolExists)
check_cxx_symbol_exists(__i386__ "" RPGTOOL_HAS_32_BIT_X86)

# Loading even the C library takes a quarter of the time of one roll, and moving a program to a random address takes
# a seventh. So we link all of it in at a fixed one, where the linker and every library allow that.
set(rpgtool_static_link -static LINKER:--gc-sections)
set(rpgtool_static_link ${rpgtool_static_link} PARENT_SCOPE)
if(RPGTOOL_STATIC)
    include(CheckLinkerFlag)
    set(CMAKE_REQUIRED_LIBRARIES ${rpgtool_links})
    check_linker_flag(CXX "${rpgtool_static_link}" RPGTOOL_LINKS_STATICALLY)
endif()

# What every target of ours is compiled with.
function(rpgtool_configure target)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:rpgtool::fmt> rpgtool::gmp)
    target_compile_definitions(${target} PRIVATE FMT_HEADER_ONLY _FILE_OFFSET_BITS=64 RPGTOOL_VERSION="${PROJECT_VERSION}")
    # Fused multiplication would round differently from one processor to the next.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
        -Wno-missing-field-initializers -ffp-contract=off $<$<BOOL:${RPGTOOL_WERROR}>:-Werror>)
    # Higher levels make the first build far longer and the program little quicker. The odds gain by vector code.
    target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:-O1;-ftree-vectorize>")
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # It takes each file of a unit for a header, whose private types would be another in each includer.
        target_compile_options(${target} PRIVATE $<$<BOOL:${RPGTOOL_UNITY}>:-Wno-subobject-linkage>)
        # At this level it suspects comparisons with an empty std::optional.
        target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
        # These parts of -O2 lay the code out well, and take it little time.
        target_compile_options(${target} PRIVATE "$<$<CONFIG:Release>:-falign-functions;-falign-loops;-falign-jumps>"
            "$<$<CONFIG:Release>:-freorder-blocks-algorithm=stc;-freorder-blocks-and-partition;-freorder-functions>"
            "$<$<CONFIG:Release>:-fpartial-inlining;-foptimize-sibling-calls;-fipa-ra;-fipa-sra;-fpeephole2>")
        # On arm64 it tells of a change in how g++ 10 passed some arguments.
        target_compile_options(${target} PRIVATE -Wno-psabi)
    endif()
    # g++ 12 sees overlaps and overruns in the making of a std::string where there are none.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict -Wno-array-bounds
            -Wno-stringop-overflow -Wno-stringop-overread)
    endif()
    if(RPGTOOL_HAS_32_BIT_X86)
        # The older x87 unit keeps more digits than a double has, and would give other odds.
        target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
    endif()
    if(RPGTOOL_STATIC AND RPGTOOL_LINKS_STATICALLY)
        target_link_options(${target} PRIVATE ${rpgtool_static_link})
    endif()
    if(target STREQUAL "rpgtool")
        target_precompile_headers(${target} PRIVATE <algorithm> <array> <charconv> <cmath> <deque> <filesystem> <functional> <map> <memory> <optional>
            <numeric> <ranges> <set> <span> <string> <unordered_map> <utility> <variant> <vector> <fmt/format.h>)
    else()
        target_precompile_headers(${target} REUSE_FROM rpgtool)
    endif()
endfunction()

file(GLOB shipped CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */data/*/*)
list(JOIN shipped "," shipped_list)
add_custom_command(OUTPUT shipped_files.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_CURRENT_SOURCE_DIR} -DFILES=${shipped_list} -DOUTPUT=shipped_files.cpp
        -P ${CMAKE_CURRENT_SOURCE_DIR}/packaging/embed.cmake
    DEPENDS ${shipped} packaging/embed.cmake)

file(GLOB translations CONFIGURE_DEPENDS messages/languages/*.po)
set(catalogues "")
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM language)
    add_custom_command(OUTPUT ${language}.cpp
        COMMAND ${CMAKE_COMMAND} -DSOURCE=${translation} -DOUTPUT=${language}.cpp
            -P ${CMAKE_CURRENT_SOURCE_DIR}/packaging/catalogue.cmake
        DEPENDS ${translation} packaging/catalogue.cmake)
    list(APPEND catalogues ${language}.cpp)
endforeach()

# Each file is one literal, longer than the least that a compiler must take.
set_source_files_properties(shipped_files.cpp typeface.cpp ${catalogues} PROPERTIES
    COMPILE_OPTIONS -Wno-overlength-strings)

# The core: the rules, with no knowledge of the command line.
rpgtool_rows(Method MethodRules attrs/system.hpp attrs/methods method)
rpgtool_rows(RuleSet Edition pool/edition.hpp pool/editions edition)
rpgtool_rows(TableFormat TableReader table/read/cells.hpp table/read/formats reader)
rpgtool_rows(Language Catalogue messages/language.hpp messages/languages language)
add_library(rpgtool STATIC platform/entropy.cpp ${catalogues} shipped_files.cpp)
rpgtool_unit(rpgtool base text messages budget files tree rng dungeon)
rpgtool_unit(rpgtool dice odds attrs pool notation)
rpgtool_unit(rpgtool tables table npc)
rpgtool_unit(rpgtool play game campaign)
rpgtool_unit(rpgtool fights fight stock adventure crawl)
add_library(rpgtool::rpgtool ALIAS rpgtool)
rpgtool_configure(rpgtool)
target_compile_features(rpgtool PUBLIC cxx_std_20)
target_include_directories(rpgtool PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(rpgtool PRIVATE rpgtool::utf8proc rpgtool::pcre2 rpgtool::csv rpgtool::cmark rpgtool::yaml rpgtool::gumbo Threads::Threads
    $<BUILD_INTERFACE:rpgtool::pcg> $<BUILD_INTERFACE:rpgtool::json> $<BUILD_INTERFACE:rpgtool::toml>)

if(NOT RPGTOOL_PROGRAM)
    return()
endif()

# The commands, which know nothing of the terminal.
add_custom_command(OUTPUT typeface.cpp
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${RPGTOOL_TYPEFACE} -DOUTPUT=typeface.cpp
        -P ${CMAKE_CURRENT_SOURCE_DIR}/packaging/typeface.cmake
    DEPENDS ${RPGTOOL_TYPEFACE} packaging/typeface.cmake)
add_library(rpgtool_commands STATIC typeface.cpp)
rpgtool_unit(rpgtool_commands output page render)
rpgtool_unit(rpgtool_commands commands options run modes commands session)
rpgtool_configure(rpgtool_commands)
target_link_libraries(rpgtool_commands PUBLIC rpgtool PRIVATE rpgtool::agg rpgtool::png rpgtool::stb rpgtool::cli11)

add_executable(rpgtool_program)
rpgtool_unit(rpgtool_program main platform cli)
set_target_properties(rpgtool_program PROPERTIES OUTPUT_NAME rpgtool)
rpgtool_configure(rpgtool_program)
target_link_libraries(rpgtool_program PRIVATE rpgtool_commands ${rpgtool_line_editor})
