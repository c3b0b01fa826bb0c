#!/usr/bin/env bash
# Builds rpgtool for other processors, and runs all the tests there. The arguments are Debian's names for them.
set -euo pipefail
# shellcheck source=src/packaging/setup.sh
source "$(dirname "$0")/../src/packaging/setup.sh"
# shellcheck source=src/packaging/cross.sh
source "$rpgtool_root/src/packaging/cross.sh"

(($# > 0)) || set -- i386 arm64
install_packages "${test_packages[@]}"
for architecture; do
    build_for "$architecture" all -DRPGTOOL_TESTS=ON -DRPGTOOL_WERROR=ON
    RPGTOOL_EMULATOR=$(emulator_for "$architecture") \
        ctest --test-dir "$rpgtool_root/build-$architecture" --output-on-failure --no-tests=error --parallel 2
done
