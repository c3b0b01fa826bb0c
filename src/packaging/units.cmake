# Most of a compiler's time on one of our files goes on the templates that the next file needs too. So each folder of
# src/ is compiled as one unit, with the folders inside it. Its files' private names must then differ.

# These share their private names on purpose, or have a heavy header that the others are to be spared.
set(rpgtool_files_alone "/(methods|editions|formats)/|/(arguments|toml|lettering)\\.cpp$")

# rpgtool_sources(VARIABLE FOLDER...) sets VARIABLE to what must be compiled for those folders.
function(rpgtool_sources variable)
    set(sources "")
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
        list(REMOVE_ITEM files platform/entropy.cpp)  # It is the library's one call to the system.
        set(includes "")
        foreach(file IN LISTS files)
            if(RPGTOOL_UNITY AND NOT file MATCHES "${rpgtool_files_alone}")
                string(APPEND includes "#include \"${file}\"\n")
            else()
                list(APPEND sources ${file})
            endif()
        endforeach()
        if(includes)
            file(CONFIGURE OUTPUT ${folder}/unit.cpp CONTENT "${includes}" @ONLY)
            list(APPEND sources ${CMAKE_CURRENT_BINARY_DIR}/${folder}/unit.cpp)
        endif()
    endforeach()
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()
