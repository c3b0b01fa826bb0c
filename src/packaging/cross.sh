# shellcheck shell=bash
# Building for another processor, on Debian. Source it after setup.sh.

declare -A compilers=([amd64]=x86_64-linux-gnu [arm64]=aarch64-linux-gnu [i386]=i686-linux-gnu)
declare -A emulators=([amd64]=qemu-x86_64-static [arm64]=qemu-aarch64-static [i386]=qemu-i386-static)

# emulator_for ARCHITECTURE: prints the emulator's name, unless this machine runs such programs itself.
emulator_for() {
    case $(dpkg --print-architecture):$1 in
        "$1:$1" | amd64:i386) ;;
        *) echo "${emulators[$1]}" ;;
    esac
}

# unpack_libraries ARCHITECTURE FOLDER. They are not installed, as dpkg cannot hold two builds of libagg-dev.
unpack_libraries() {
    local packages=("${library_packages[@]}" libbsd-dev libmd-dev libncurses-dev zlib1g-dev) package
    [[ $1 == "$(dpkg --print-architecture)" ]] || as_root dpkg --add-architecture "$1"
    as_root apt-get update -qq
    rm -rf "$2.part" && mkdir -p "$2.part"
    (cd "$2.part" && apt-get download -qq -o APT::Sandbox::User="$(id -un)" "${packages[@]/%/:$1}")
    for package in "$2.part"/*.deb; do dpkg-deb --extract "$package" "$2.part" && rm "$package"; done
    mv "$2.part" "$2"
} >&2

# build_for ARCHITECTURE TARGET [CMAKE OPTION...]: builds a static program in build-ARCHITECTURE.
build_for() {
    local architecture=$1 compiler=${compilers[$1]} libraries=${rpgtool_root:?}/build-$1/libraries emulator
    emulator=$(emulator_for "$architecture")
    [[ $architecture == "$(dpkg --print-architecture)" ]] || install_packages "g++-${compiler//_/-}"
    install_packages ${emulator:+qemu-user-static}
    [[ -d $libraries ]] || unpack_libraries "$architecture" "$libraries"
    PKG_CONFIG_SYSROOT_DIR=$libraries PKG_CONFIG_LIBDIR=$(echo "$libraries"/usr/lib/*/pkgconfig) \
        build_in "build-$architecture" "${@:2}" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR="${compiler%%-*}" \
        -DCMAKE_CXX_COMPILER="$compiler-g++" -DCMAKE_PREFIX_PATH="$libraries/usr" \
        -DCMAKE_CXX_FLAGS="-idirafter '$(echo "$libraries"/usr/include/*-linux-gnu)'" -DCMAKE_CROSSCOMPILING_EMULATOR="${emulator:-env}"
}
