include(CMakePackageConfigHelpers)

# The program prints its own man page and completions, from the definitions behind --help.
set(generated ${PROJECT_BINARY_DIR}/share)
add_custom_command(OUTPUT ${generated}/rpgtool.fish DEPENDS rpgtool_program
    COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
    COMMAND rpgtool_program --man > ${generated}/rpgtool.1
    COMMAND rpgtool_program --completions bash > ${generated}/rpgtool
    COMMAND rpgtool_program --completions zsh > ${generated}/_rpgtool
    COMMAND rpgtool_program --completions fish > ${generated}/rpgtool.fish)
add_custom_target(rpgtool_manual ALL DEPENDS ${generated}/rpgtool.fish)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/rpgtool)
write_basic_package_version_file(${generated}/rpgtoolConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS rpgtool EXPORT rpgtoolTargets)
install(EXPORT rpgtoolTargets NAMESPACE rpgtool:: DESTINATION ${package_folder})
install(FILES src/packaging/rpgtoolConfig.cmake src/packaging/find.cmake ${generated}/rpgtoolConfigVersion.cmake
    DESTINATION ${package_folder})
install(DIRECTORY include/rpgtool TYPE INCLUDE)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS rpgtool_program)
install(DIRECTORY docs examples DESTINATION ${CMAKE_INSTALL_DOCDIR} USE_SOURCE_PERMISSIONS
    PATTERN quickstart.sh EXCLUDE)
install(FILES README.md LICENSE TYPE DOC)
install(FILES ${generated}/rpgtool.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/rpgtool DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(FILES ${generated}/rpgtool.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
# Debian's zsh looks in the first, and under /usr/local in the second.
install(FILES ${generated}/_rpgtool DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES ${generated}/_rpgtool DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

# The notices of what is compiled into the program, and the licences that they refer to, if the system has them.
function(rpgtool_install_notice name file folder)
    find_file(found ${file} PATH_SUFFIXES share/${folder} NO_CACHE)
    if(found)
        file(REAL_PATH ${found} found)
        install(FILES ${found} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name}.txt)
    endif()
endfunction()
foreach(package IN ITEMS fonts-dejavu-core libagg-dev libbsd-dev libc6-dev libcli11-dev libcmark-gfm-dev libcsv-dev
        libedit-dev libfmt-dev libgmp-dev libgumbo-dev libmd-dev libncurses-dev libpcg-cpp-dev libpcre2-dev libpng-dev
        libstb-dev libtomlplusplus-dev libutf8proc-dev libyaml-dev rapidjson-dev zlib1g-dev)
    rpgtool_install_notice(${package} copyright doc/${package})
endforeach()
foreach(licence IN ITEMS Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3)
    rpgtool_install_notice(${licence} ${licence} common-licenses)
endforeach()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_CONTACT "The rpgtool authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libgmp-dev, libutf8proc-dev, libpcre2-dev, libcsv-dev, libyaml-dev, libgumbo-dev, libcmark-gfm-extensions-dev, libcmark-gfm-dev")
include(CPack)
