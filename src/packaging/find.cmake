# Shared by the build and the installed package.

find_package(PkgConfig QUIET)

# rpgtool_find(NAME PACKAGE HEADER h [SUFFIX folder] [MODULES m...] [LIBRARIES l...]) makes the target rpgtool::NAME.
# pkg-config's MODULES say where else to look, and what a static library needs in its turn. If the library is not
# found, its Debian PACKAGE is added to rpgtool_missing, so that one failed configure can list them all.
function(rpgtool_find name package)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "HEADER;SUFFIX" "MODULES;LIBRARIES")
    if(TARGET rpgtool::${name})
        return()
    endif()
    set(pc RPGTOOL_PC_${name})
    set(libraries ${arg_LIBRARIES})
    if(PKG_CONFIG_FOUND AND arg_MODULES)
        pkg_check_modules(${pc} QUIET ${arg_MODULES})
    endif()
    if(RPGTOOL_STATIC AND ${pc}_FOUND AND libraries)
        list(APPEND libraries ${${pc}_STATIC_LIBRARIES})
        list(REMOVE_ITEM libraries m pthread)  # The compiler adds these, of the right kind.
    endif()
    if(RPGTOOL_STATIC AND (${pc}_FOUND OR NOT arg_MODULES))
        list(PREPEND CMAKE_FIND_LIBRARY_SUFFIXES ${CMAKE_STATIC_LIBRARY_SUFFIX})
    endif()

    set(links "")
    foreach(library IN LISTS libraries)
        find_library(RPGTOOL_LIB_${library} ${library} HINTS ${${pc}_LIBRARY_DIRS})
        list(APPEND links ${RPGTOOL_LIB_${library}})
    endforeach()
    find_path(RPGTOOL_INCLUDE_${name} ${arg_HEADER} HINTS ${${pc}_INCLUDE_DIRS} PATH_SUFFIXES ${arg_SUFFIX})
    if(NOT RPGTOOL_INCLUDE_${name} OR links MATCHES "NOTFOUND")
        set(rpgtool_missing ${rpgtool_missing} ${package} PARENT_SCOPE)
        return()
    endif()
    add_library(rpgtool::${name} INTERFACE IMPORTED GLOBAL)
    target_include_directories(rpgtool::${name} INTERFACE ${RPGTOOL_INCLUDE_${name}})
    target_link_libraries(rpgtool::${name} INTERFACE ${links})
    set(rpgtool_links ${rpgtool_links} ${links} PARENT_SCOPE)
endfunction()

# What a program that links the core library links too.
macro(rpgtool_find_core_libraries)
    rpgtool_find(gmp libgmp-dev HEADER gmpxx.h MODULES gmp LIBRARIES gmp)
    rpgtool_find(utf8proc libutf8proc-dev HEADER utf8proc.h MODULES libutf8proc LIBRARIES utf8proc)
    rpgtool_find(pcre2 libpcre2-dev HEADER pcre2.h MODULES libpcre2-8 LIBRARIES pcre2-8)
    rpgtool_find(csv libcsv-dev HEADER csv.h LIBRARIES csv)
    rpgtool_find(gumbo libgumbo-dev HEADER gumbo.h MODULES gumbo LIBRARIES gumbo)
    rpgtool_find(yaml libyaml-dev HEADER yaml.h MODULES yaml-0.1 LIBRARIES yaml)
    rpgtool_find(cmark "libcmark-gfm-dev libcmark-gfm-extensions-dev" HEADER cmark-gfm-core-extensions.h
        MODULES libcmark-gfm LIBRARIES cmark-gfm-extensions cmark-gfm)
    find_package(Threads REQUIRED)
endmacro()
