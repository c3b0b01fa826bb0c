include(${CMAKE_CURRENT_LIST_DIR}/find.cmake)

set(rpgtool_missing "")
rpgtool_find_core_libraries()
rpgtool_find(fmt libfmt-dev HEADER fmt/format.h MODULES fmt)
rpgtool_find(pcg libpcg-cpp-dev HEADER pcg_random.hpp)
rpgtool_find(json rapidjson-dev HEADER rapidjson/reader.h MODULES RapidJSON)
rpgtool_find(toml libtomlplusplus-dev HEADER toml++/toml.h MODULES tomlplusplus)

if(RPGTOOL_PROGRAM)
    rpgtool_find(cli11 libcli11-dev HEADER CLI/CLI.hpp MODULES CLI11)
    rpgtool_find(edit libedit-dev HEADER histedit.h MODULES libedit LIBRARIES edit)
    set(rpgtool_line_editor rpgtool::edit)
    if("bsd" IN_LIST RPGTOOL_PC_edit_STATIC_LIBRARIES)  # libedit's module forgets what this needs.
        rpgtool_find(bsd libbsd-dev HEADER bsd/bsd.h MODULES libbsd LIBRARIES bsd)
        list(APPEND rpgtool_line_editor rpgtool::bsd)
    endif()
    rpgtool_find(agg libagg-dev HEADER agg_basics.h SUFFIX agg2 MODULES libagg LIBRARIES agg)
    rpgtool_find(png libpng-dev HEADER png.h MODULES libpng LIBRARIES png)
    rpgtool_find(stb libstb-dev HEADER stb_truetype.h SUFFIX stb MODULES stb)

    # fontconfig knows where a system keeps its fonts.
    execute_process(COMMAND fc-list "--format=%{file|dirname};" "DejaVu Serif" OUTPUT_VARIABLE font_folders ERROR_QUIET)
    find_file(RPGTOOL_TYPEFACE DejaVuSerif-Bold.ttf HINTS ${font_folders} PATH_SUFFIXES fonts)
    if(NOT RPGTOOL_TYPEFACE)
        list(APPEND rpgtool_missing fontconfig fonts-dejavu-core)
    endif()
endif()

if(RPGTOOL_TESTS)
    find_package(Catch2 QUIET)
    if(NOT Catch2_FOUND)
        list(APPEND rpgtool_missing catch2)
    endif()
    find_program(RPGTOOL_PYTEST NAMES pytest-3 pytest)
    if(NOT RPGTOOL_PYTEST)
        list(APPEND rpgtool_missing python3-pytest)
    endif()
endif()

if(rpgtool_missing)
    list(JOIN rpgtool_missing " " packages)
    message(FATAL_ERROR "Some libraries are missing. On Debian or Ubuntu:\n  sudo apt-get install ${packages}\n"
        "Elsewhere, install their equivalents, and name any folder that they are in with CMAKE_PREFIX_PATH or "
        "PKG_CONFIG_PATH. -DRPGTOOL_TYPEFACE=FILE names the font, DejaVuSerif-Bold.ttf.")
endif()
