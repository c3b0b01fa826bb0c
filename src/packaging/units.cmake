# Most of a compiler's time on one of our files goes on the standard templates that the next file needs too. So each
# folder is compiled as one unit, in about a third of the time. Its files' private names must then differ.

# These share names on purpose, or have a heavy header that the others are to be spared.
set(rpgtool_files_alone
    "/(methods|editions|formats)/"
    "^(commands/arguments|game/save|tree/toml|page/lettering)\\.cpp")
# No batch spends its time in these, so they are optimised less.
set(rpgtool_cold_files
    "^(adventure|campaign|cli|game|stock|notation/parse|render/map|table/(entry|layout|read)|tree|platform)/"
    "^commands/(game/|prompt/|arguments\\.cpp)")
# Only these have loops that gain by the highest level.
set(rpgtool_hot_files "(^|/)odds/")

# rpgtool_units(SOURCES) replaces the files of each folder in that list by one that includes them.
function(rpgtool_units sources)
    list(JOIN rpgtool_files_alone "|" alone)
    list(JOIN rpgtool_cold_files "|" cold)
    set(units "")
    foreach(source IN LISTS ${sources})
        file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${source})
        set(unit ${source})
        if(RPGTOOL_UNITY AND NOT name MATCHES "${alone}")
            cmake_path(REPLACE_FILENAME name unit.cpp)
            set(unit ${CMAKE_CURRENT_BINARY_DIR}/${name})
            string(MAKE_C_IDENTIFIER ${unit} id)
            string(APPEND text_of_${id} "#include \"${source}\"\n")
        endif()
        if(name MATCHES "${cold}")
            set_source_files_properties(${unit} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O1>)
        elseif(NOT name MATCHES "${rpgtool_hot_files}")
            set_source_files_properties(${unit} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
        endif()
        list(APPEND units ${unit})
    endforeach()
    list(REMOVE_DUPLICATES units)
    foreach(unit IN LISTS units)
        string(MAKE_C_IDENTIFIER ${unit} id)
        if(DEFINED text_of_${id})
            file(CONFIGURE OUTPUT ${unit} CONTENT "${text_of_${id}}" @ONLY)
        endif()
    endforeach()
    set(${sources} ${units} PARENT_SCOPE)
endfunction()
