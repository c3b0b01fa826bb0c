#!/usr/bin/env bash
# Builds a release in dist/: an archive for x86-64 and one for arm64, the source, and their checksums.
# Each program is then run through every command, in a root folder that holds nothing else.
set -euo pipefail
# shellcheck source=src/packaging/setup.sh
source "$(dirname "$0")/setup.sh"
# shellcheck source=src/packaging/cross.sh
source "$rpgtool_root/src/packaging/cross.sh"
# shellcheck source=tests/package/every_command.sh
source "$rpgtool_root/tests/package/every_command.sh"

cd "$rpgtool_root"
install_packages git
if [[ -n $(git status --porcelain) ]]; then
    echo "The source archive would differ from the programs. Commit your changes first." >&2
    exit 1
fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/dist"

# The program in $work/root, which it takes for the whole disk.
rpgtool() {
    local as_its_root=(unshare --map-root-user)
    ((EUID != 0)) || as_its_root=()
    env -i "${as_its_root[@]}" /usr/sbin/chroot "$work/root" ${emulator:+"/$emulator"} "/$name/bin/rpgtool" "$@"
}

for architecture in amd64 arm64; do
    build_for "$architecture" all -DRPGTOOL_TESTS=OFF
    version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "build-$architecture/CMakeCache.txt")
    name=rpgtool-$version-linux-${compilers[$architecture]%%-*}
    cmake --install "build-$architecture" --component program --strip --prefix "$work/$name" >/dev/null
    tar -C "$work" --sort=name --owner=0 --group=0 --numeric-owner --mtime="@$(git log -1 --format=%ct)" \
        -czf "$work/dist/$name.tar.gz" "$name"

    echo "Trying $name" >&2
    rm -rf "$work/root" && mkdir "$work/root"
    tar -C "$work/root" -xzf "$work/dist/$name.tar.gz"
    emulator=$(emulator_for "$architecture")
    [[ -z $emulator ]] || cp -L "$(command -v "$emulator")" "$work/root/$emulator"
    check_documents "$work/root/$name"
    (cd "$work/root" && try_every_command "/$name")
done

# The LGPL asks that whoever has a static program can link it again.
git archive --prefix="rpgtool-$version/" -o "$work/dist/rpgtool-$version-source.tar.gz" HEAD
(cd "$work/dist" && sha256sum -- *.tar.gz >SHA256SUMS)
mkdir -p dist && mv "$work"/dist/* dist
cat dist/SHA256SUMS
