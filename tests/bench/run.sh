#!/usr/bin/env bash
# Times rpgtool beside Debian's rolldice, as whole processes writing to /dev/null, and prints docs/speed.md's table.
set -euo pipefail
# shellcheck source=src/packaging/setup.sh
source "$(dirname "$0")/../../src/packaging/setup.sh"

install_packages hyperfine rolldice jq
build_in build rpgtool_program
export PATH=$rpgtool_root/build:$PATH:/usr/games
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
results=results.json

# seconds COMMAND: the median of its runs.
seconds() {
    hyperfine --shell=none --warmup 3 --min-runs 15 --export-json "$results" "$1" >/dev/null 2>&1
    jq '.results[0].median' "$results"
}

# Timed afresh for each row, as a machine's speed drifts.
unit_seconds() {
    seconds "rolldice $(printf '25000x3d6 %.0s' {1..40})"
}

# row ARGUMENTS BASE_SECONDS BASE_NAME MOST
row() {
    awk -v work="$1" -v time="$(seconds "rpgtool $1")" -v base="$2" -v name="$3" -v most="$4" 'BEGIN {
        printf "| `%s` | %.1f ms | %.2f %s | %s%s |\n", work, time * 1000, time / base, name, most,
            (time / base > most ? " (missed)" : "") }'
}

# odds_row NAME LINE ICEPOOL_UNITS: how many times as fast as icepool 2.2.2, without and with fractions.
odds_row() {
    local question="rpgtool roll '$2' --odds --json"
    awk -v name="$1" -v floating="$(seconds "$question")" -v exact="$(seconds "$question --exact")" \
        -v units="$3" -v unit="$(unit_seconds)" '
        function cell(time, least) {
            return sprintf("%.1f ms, %.0f ×%s", time * 1000, units * unit / time, units * unit / time < least ? " (missed)" : "")
        }
        BEGIN { printf "| %s | %s | %s | %s |\n", name, units, cell(floating, 10), cell(exact, 4) }'
}

one_roll=$(seconds "rolldice 3d6")
awk -v one="$one_roll" -v unit="$(unit_seconds)" 'BEGIN { printf "rolldice 3d6: %.1f ms. One unit: %.0f ms.\n\n", one * 1000, unit * 1000 }'
echo "| Work | Time | Ratio | Target |"
echo "|---|---|---|---|"
row "roll 3d6 -q" "$one_roll" "× rolldice" 1.25
row "roll 3d6 -q -n 1000000" "$(unit_seconds)" units 0.4
row "attrs --json -n 1000000" "$(unit_seconds)" units 1.3
row "npc --json -n 100000" "$(unit_seconds)" units 2.3
row "roll 100d100 --odds --json" "$(unit_seconds)" units 0.1
row "roll 1000d6 --odds --exact --json" "$(unit_seconds)" units 1.5
row "roll 100d20kh50 --odds --json" "$(unit_seconds)" units 0.08
row "dungeon --blocks 100000 --json" "$(unit_seconds)" units 0.6
row "dungeon --blocks 1000000 --json" "$(seconds "rpgtool dungeon --blocks 100000 --json")" "× the row above" 13
row "dungeon --adventure --levels 3 --json -n 100" "$(unit_seconds)" units 2
row "roll pbta +1 -q -n 1000000" "$(unit_seconds)" units 1.5

# A town of 1,000, and a ledger of 10,000 wounds and cures.
rpgtool npc --seed town -n 1000 --json >town.json
printf 'format = 1\npeople = ["town.json"]\n' >town.toml
jq -rs '.[] as $each | range(10) | "set \"\($each.name).vitality\(if . % 2 == 0 then "-" else "+" end)=1\""' town.json |
    rpgtool play --campaign town.toml >/dev/null
[[ $(wc -l <town.ledger) == 10000 ]]
row "roll physical --campaign town.toml --as '$(jq -rs 'last.name' town.json)'" "$(unit_seconds)" units 0.5

# A bestiary in the form of the 5e SRD's, and as large: 334 monsters in 1.3 MB. BESTIARY may name the real one.
jq '.[0] | .special_abilities += [range(6) | {name: "Trait \(.)", desc: ("It does something of note. " * 9)}] |
    [range(334) as $n | .name = (if $n == 167 then "Goblin" else "Stalker \($n)" end)]' \
    "$rpgtool_root/tests/cli/cases/people/srd.json" >monsters.json
[[ -z ${BESTIARY:-} ]] || cp "$BESTIARY" monsters.json
row "who goblin --game 5e --bestiary monsters.json" "$(unit_seconds)" units 0.5

# Fights, in the sample game. The first two of the four are its own party.
cp -r "$rpgtool_root/tests/cli/cases/skirmish" .
cd skirmish
printf '%s\n' 'Cora Wren,10,14,16,bow +5 (1d6+3)' 'Davi Moss,9,12,12,staff +3 (1d6+1)' >>party.csv
printf '%s\n' 'Red Knight,30,14,14,sword +5 (1d8+3),' 'Blue Knight,30,13,12,axe +4 (2d6+1),' >>others.csv
row "fight party vs 5 bandit:1, chief:4 --odds" "$(unit_seconds)" units 2
row "fight party vs 4 rat, 2 hound --odds" "$(unit_seconds)" units 2
(ulimit -v $((64 * 1024)) && rpgtool fight party vs 4 rat, 2 hound --odds --json | jq -e '.fights == 40000' >/dev/null)
row "dungeon --adventure --levels 3 --for party --json" "$(unit_seconds)" units 12
row "fight red vs blue --odds --exact" "$(unit_seconds)" units 0.5
{ printf 'set ana.hp-=1\nset ana.hp+=1\n%.0s' {1..5000} && echo 'fight party vs 6 rat, 2 hound'; } | rpgtool play >/dev/null
row "fight next" "$(unit_seconds)" units 0.5
cd ..

# The same adventures in a game that ships, whose rules are longer.
cp "$rpgtool_root/src/game/data/en/5e.csv" party.csv
row "dungeon --adventure --levels 3 --for party --json --game 5e --people party.csv" "$(unit_seconds)" units 12

# A walk to and fro, saved at each move: its 3,001st to 3,200th moves, beside its first 200.
printf 'east\ngo entrance\n%.0s' {1..100} >moves.txt
rpgtool dungeon --adventure --levels 3 --seed a --save early.json >/dev/null
for _ in {1..15}; do cat moves.txt; done | rpgtool dungeon --load early.json --save late.json --walk >/dev/null
walk_seconds() {
    hyperfine --warmup 1 --runs 10 --prepare "cp $1 walk.json" --export-json "$results" \
        "rpgtool dungeon --load walk.json --walk <moves.txt" "rpgtool dungeon --load walk.json --walk </dev/null" >/dev/null 2>&1
    jq '(.results[0].median - .results[1].median) / 200' "$results"
}
awk -v early="$(walk_seconds early.json)" -v late="$(walk_seconds late.json)" 'BEGIN {
    printf "| The 3,000th move of a walk | %.2f ms | %.2f × the first | About 1 |\n", late * 1000, late / early }'

printf '\n| Odds of | icepool, in units | Ours (target 10 ×) | With --exact (target 4 ×) |\n|---|---|---|---|\n'
odds_row "Hits and glitches among 60d6" 'p = 60d6; h = count(p >= 5); if count(p = 1) > 30 then
    (if h = 0 then "critical glitch" else "glitch") else if h >= 20 then "success" else "failure"' 0.99
odds_row "The damage of 100 attacks" \
    '{100 x (r = 2d20kh; if r = 20 then 4d6+5 else if r > 1 and r+7 >= 16 then 2d6+5)}' 11.6
odds_row "The best 3 of 40d10, less its ones" 'p = 40d10; highest(p, 3) - count(p = 1)' 1.46
odds_row "The best 30 of 60 scores" '{60 x 4d6kh3}kh30' 3.47
odds_row "A chain of 12 namings" "a = d20; $(printf 'a = a + (if a >= 10 then d20 else d6); %.0s' {1..11})a" 1.11
odds_row "The largest set in 40d10" 'highest(sets(40d10))' 1.07
odds_row "The best 10 of 32 mixed dice" '{8 x d6, 8 x d8, 8 x d10, 8 x d12}kh10' 0.95

(ulimit -v $((64 * 1024)) && rpgtool attrs --json -n 10000000 >/dev/null)
printf '\nattrs --json -n 10000000 ran within 64 MiB of address space.\n'
