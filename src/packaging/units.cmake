# Most of a compiler's time on one of our files goes on templates that the next file needs too. So several folders are
# compiled together, as one unit, and the private names of their files must differ.

# Each of these has a heavy header, or macros, that the others are to be spared.
set(rpgtool_files_alone options/arguments.cpp tree/json.cpp tree/toml.cpp page/png.cpp)

# rpgtool_unit(TARGET NAME FOLDER...) adds the files in and below each FOLDER to TARGET, as one unit.
function(rpgtool_unit target name)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
        list(REMOVE_ITEM files platform/entropy.cpp)  # It is the library's one call to the system.
        list(APPEND files ${rpgtool_rows_in_${folder}})
        target_sources(${target} PRIVATE ${files})
        list(REMOVE_ITEM files ${rpgtool_files_alone})
        set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${name})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${RPGTOOL_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()
