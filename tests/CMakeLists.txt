add_library(rpgtool_fuzz_targets STATIC fuzz/targets.cpp)
rpgtool_configure(rpgtool_fuzz_targets)
target_link_libraries(rpgtool_fuzz_targets PUBLIC rpgtool_commands)
target_include_directories(rpgtool_fuzz_targets PRIVATE .)

if(RPGTOOL_FUZZ)
    add_executable(rpgtool_fuzz fuzz/main.cpp)
    target_link_libraries(rpgtool_fuzz PRIVATE rpgtool_fuzz_targets -fsanitize=fuzzer)
endif()
if(NOT RPGTOOL_TESTS)
    return()
endif()

add_library(rpgtool_test_main OBJECT main.cpp)
target_link_libraries(rpgtool_test_main PUBLIC Catch2::Catch2)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
add_executable(rpgtool_tests ${sources})
rpgtool_configure(rpgtool_tests)
target_include_directories(rpgtool_tests PRIVATE .)
target_compile_definitions(rpgtool_tests PRIVATE RPGTOOL_TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(rpgtool_tests PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(rpgtool_tests PRIVATE rpgtool_test_main rpgtool_fuzz_targets rpgtool_commands)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME part)
    if(NOT TEST core.${part})
        add_test(NAME core.${part} COMMAND rpgtool_tests --warn NoAssertions "[${part}]")
    endif()
endforeach()

# The scripts start programs by their paths, so those for another processor get stand-ins that start the emulator.
function(rpgtool_write_stand_in name target)
    file(GENERATE OUTPUT emulated/${name}
        CONTENT "#!/bin/sh\nexec ${CMAKE_CROSSCOMPILING_EMULATOR} '$<TARGET_FILE:${target}>' \"$@\"\n"
        FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()
set(program $<TARGET_FILE:rpgtool_program>)
if(CMAKE_CROSSCOMPILING_EMULATOR)
    rpgtool_write_stand_in(rpgtool rpgtool_program)
    rpgtool_write_stand_in(rpgtool_tests rpgtool_tests)
    set(program ${CMAKE_CURRENT_BINARY_DIR}/emulated/rpgtool)
endif()

file(GLOB scripts CONFIGURE_DEPENDS */test_*.py)
foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/(.*)/test_(.*)\\.py" "\\1.\\2" part ${script})
    add_test(NAME ${part} COMMAND ${RPGTOOL_PYTEST} -q -p no:cacheprovider ${script})
    set_tests_properties(${part} PROPERTIES
        ENVIRONMENT "RPGTOOL=${program};PYTHONDONTWRITEBYTECODE=1;XDG_STATE_HOME=${CMAKE_CURRENT_BINARY_DIR}/state")
endforeach()

add_subdirectory(${PROJECT_SOURCE_DIR}/examples/library example)
if(RPGTOOL_STATIC AND RPGTOOL_LINKS_STATICALLY)
    target_link_options(own_dice PRIVATE ${rpgtool_static_link})
endif()
add_test(NAME example COMMAND own_dice)
# Its dice show 8, 4, 2 and 2: the last box of Mind, the last of Physical, and two more of Physical.
set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "physical 4, mind 2, spirit 1")
