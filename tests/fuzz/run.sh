#!/usr/bin/env bash
# Fuzzes parsers with libFuzzer, under AddressSanitizer and UBSan. Usage: run.sh [SECONDS [TARGET...]]
# The targets are the folders under cases/. What breaks one is saved in build-fuzz/; mend it, and keep it in cases/.
set -euo pipefail
# shellcheck source=src/packaging/setup.sh
source "$(dirname "$0")/../../src/packaging/setup.sh"

install_packages clang-19 libclang-rt-19-dev
build_in build-fuzz rpgtool_fuzz -DRPGTOOL_FUZZ=ON -DCMAKE_CXX_COMPILER=clang++-19 \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS \
    -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"

seconds=${1:-300}
cases=$rpgtool_root/tests/fuzz/cases
targets=("${@:2}")
((${#targets[@]} > 0)) || mapfile -t targets < <(ls "$cases")
cd "$rpgtool_root/build-fuzz"
for target in "${targets[@]}"; do
    mkdir -p "corpus/$target"
    RPGTOOL_FUZZ_TARGET=$target ./rpgtool_fuzz -max_total_time="$seconds" -timeout=10 -max_len=4096 \
        -artifact_prefix="$target-" "corpus/$target" "$cases/$target"
done
