#!/usr/bin/env bash
# Proves the packages outside the checkout: each runs every command, and a program builds against the library
# by find_package and by FetchContent. FetchContent sees what is committed.
set -euo pipefail
# shellcheck source=src/packaging/setup.sh
source "$(dirname "$0")/../../src/packaging/setup.sh"
# shellcheck source=tests/package/every_command.sh
source "$rpgtool_root/tests/package/every_command.sh"

install_packages dpkg-dev file git
build_in build all
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cmake --install "$rpgtool_root/build" --prefix installed >/dev/null
cpack --config "$rpgtool_root/build/CPackConfig.cmake" -B packages >/dev/null
dpkg-deb --extract packages/*.deb deb
mkdir tar && tar -xzf packages/*.tar.gz -C tar --strip-components 1

rpgtool() {
    XDG_STATE_HOME=$work/state "$prefix/bin/rpgtool" "$@"
}
for prefix in "$work/installed" "$work/deb/usr" "$work/tar"; do
    echo "Checking $prefix"
    check_documents "$prefix"
    (cd "$(mktemp -d -p "$work")" && try_every_command "$prefix")
done

cp -r "$rpgtool_root/examples/library" program
build_program() {
    echo "Building a program with $2"
    if ! { cmake -S program -B "$1" "${@:2}" && cmake --build "$1" --parallel 2; } >log 2>&1; then
        cat log
        return 1
    fi
    "$1/own_dice" | grep 'physical 4, mind 2, spirit 1'
}
build_program found -DCMAKE_PREFIX_PATH="$work/deb/usr"
build_program fetched -DRPGTOOL_GIT="file://$rpgtool_root" -DRPGTOOL_TAG="$(git -C "$rpgtool_root" rev-parse HEAD)"
