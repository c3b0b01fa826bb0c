# Most of a compiler's time on one of our files goes on the standard templates that the next file needs too. So each
# folder is compiled as one unit, which takes a quarter of the time. Its files' private names must then differ.

# These share names on purpose, or have a heavy header that the others are to be spared.
set(rpgtool_files_alone
    "/(methods|editions|formats)/"
    "/commands/(attrs|roll|dungeon|table|npc|play|set|who|prompt/willpower)\\.cpp"
    "/(commands/arguments|game/save|text/tree/toml|page/lettering)\\.cpp")
# Nobody waits on these, so they are optimised less.
set(rpgtool_cold_files "/commands/(arguments|dungeon|play|set|who|prompt/willpower)\\.cpp" "/(game/save|text/tree/toml)\\.cpp")

# rpgtool_arrange_units(TARGET SOURCE...)
function(rpgtool_arrange_units target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${RPGTOOL_UNITY} UNITY_BUILD_MODE GROUP)
    list(JOIN rpgtool_files_alone "|" alone)
    list(JOIN rpgtool_cold_files "|" cold)
    foreach(source IN LISTS ARGN)
        file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
        cmake_path(GET name PARENT_PATH folder)
        string(MAKE_C_IDENTIFIER "${folder}" unit)
        if(NOT "/${name}" MATCHES "${alone}")
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
        elseif("/${name}" MATCHES "${cold}")
            set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
        endif()
    endforeach()
endfunction()
