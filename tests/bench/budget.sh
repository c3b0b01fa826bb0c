#!/usr/bin/env bash
# Shows how well the odds' charges match the clock. For each kind of work it asks a question near the limit,
# which should end within about 10 seconds and 1 GiB, and a gross one, which should be refused within 2.
set -euo pipefail
# shellcheck source=src/packaging/setup.sh
source "$(dirname "$0")/../../src/packaging/setup.sh"

install_packages time
build_in build rpgtool_program
usage=$(mktemp)
trap 'rm -f "$usage"' EXIT

# ask ARGUMENT...
ask() {
    local verdict=answered seconds kilobytes
    /usr/bin/time --quiet -f '%e %M' -o "$usage" "$rpgtool_root/build/rpgtool" "$@" --odds --json >/dev/null 2>&1 ||
        verdict="exit $?"
    read -r seconds kilobytes <"$usage"
    echo "| \`$*\` | ${verdict/%exit 2/refused} | $seconds s | $((kilobytes / 1024)) MiB |"
}

echo "| Question | Verdict | Time | Memory |"
echo "|---|---|---|---|"
for dice in 1000000d6 1500d1000 d5000000 2000d6kh1000 1200d20kh600 20000d6dl1 'd2500*d2500' 'd(d12000)' \
    100000d100000 d1000000000 1400d20kh700 5000d100kh2500 '(1000d1000)d1000' '1000d1000*1000d1000'; do
    ask roll "$dice"
done
for dice in 5500d6 d3000000 200d20kh100 '(d200)d100' 100000d6 5000d20kh2500; do
    ask roll "$dice" --exact
done
for line in 'a = 100d100; b = 100d100; if a > b then a - b' 'a = 60d30; b = 60d30; if a > b then a - b' \
    'p = 150d6; p + count(p = 6)' 'p = 100000d6; count(p = 1) - count(p = 6)' 'highest(sets(300d20))' \
    'p = 100d20; count(p = highest(p))'; do
    ask roll "$line"
done
for pool in 8000 1000000; do
    ask roll "$pool" --rules v5 --hunger 3
done
for method in chaotic adjust reroll-extreme; do
    ask attrs --names a,b,c --max 100 --total 150 --method "$method"
    ask attrs --names a,b,c --max 2000 --total 3000 --method "$method"
done
