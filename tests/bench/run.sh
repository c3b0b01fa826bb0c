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

unit="rolldice $(printf '25000x3d6 %.0s' {1..40})"
median='def median: sort | .[length / 2 | floor]; '

# compare COMMAND PEER [RUNS]: prints its median seconds, and its median ratio to the peer. The two take turns, as a
# machine's speed can double from one second to the next.
compare() {
    for _ in {1..21}; do
        hyperfine --shell=none --runs "${3:-1}" --export-json "$results" "$1" "$2" >/dev/null 2>&1
        cat "$results"
    done | jq -rs "$median"'map(.results | map(.median)) | "\(map(.[0]) | median) \(map(.[0] / .[1]) | median)"'
}

# row ARGUMENTS PEER PEER_NAME MOST [RUNS]
row() {
    compare "rpgtool $1" "$2" "${5:-1}" | awk -v work="$1" -v name="$3" -v most="$4" '{
        printf "| `%s` | %.1f ms | %.2f %s | %s%s |\n", work, $1 * 1000, $2, name, most, ($2 > most ? " (missed)" : "") }'
}

# odds_row NAME LINE ICEPOOL_UNITS: how many times as fast as icepool 2.2.2, without and with fractions.
odds_row() {
    local question="rpgtool roll '$2' --odds --json"
    echo "$(compare "$question" "$unit") $(compare "$question --exact" "$unit")" | awk -v name="$1" -v units="$3" '
        function cell(time, ratio, least) {
            return sprintf("%.1f ms, %.0f ×%s", time * 1000, units / ratio, units / ratio < least ? " (missed)" : "")
        }
        { printf "| %s | %s | %s | %s |\n", name, units, cell($1, $2, 10), cell($3, $4, 4) }'
}

compare "$unit" "rolldice 3d6" | awk '{ printf "One unit: %.0f ms.\n\n", $1 * 1000 }'
echo "| Work | Time | Ratio | Target |"
echo "|---|---|---|---|"
row "roll 3d6 -q" "rolldice 3d6" "× rolldice" 1 100
row "roll 3d6 -q -n 1000000" "$unit" units 0.4
row "attrs --json -n 1000000" "$unit" units 1.3
row "npc --json -n 100000" "$unit" units 2.3
row "roll 100d100 --odds --json" "$unit" units 0.1
row "roll 1000d6 --odds --exact --json" "$unit" units 1.5
row "roll 100d20kh50 --odds --json" "$unit" units 0.08
row "dungeon --blocks 100000 --json" "$unit" units 0.6
row "dungeon --blocks 1000000 --json" "rpgtool dungeon --blocks 100000 --json" "× the row above" 13
row "dungeon --adventure --levels 3 --json -n 100" "$unit" units 2
row "roll pbta +1 -q -n 1000000" "$unit" units 1.5

# A town of 1,000, and a ledger of 10,000 wounds and cures.
rpgtool npc --seed town -n 1000 --json >town.json
printf 'format = 1\npeople = ["town.json"]\n' >town.toml
jq -rs '.[] as $each | range(10) | "set \"\($each.name).vitality\(if . % 2 == 0 then "-" else "+" end)=1\""' town.json |
    rpgtool play --campaign town.toml >/dev/null
[[ $(wc -l <town.ledger) == 10000 ]]
row "roll physical --campaign town.toml --as '$(jq -rs 'last.name' town.json)'" "$unit" units 0.5

# A bestiary in the form of the 5e SRD's, and as large: 334 monsters in 1.3 MB. BESTIARY may name the real one.
jq '.[0] | .special_abilities += [range(6) | {name: "Trait \(.)", desc: ("It does something of note. " * 9)}] |
    [range(334) as $n | .name = (if $n == 167 then "Goblin" else "Stalker \($n)" end)]' \
    "$rpgtool_root/tests/cli/cases/people/srd.json" >monsters.json
[[ -z ${BESTIARY:-} ]] || cp "$BESTIARY" monsters.json
row "who goblin --game 5e --bestiary monsters.json" "$unit" units 0.5

# Fights, in the sample game. The first two of the four are its own party.
cp -r "$rpgtool_root/tests/cli/cases/skirmish" .
cd skirmish
printf '%s\n' 'Cora Wren,10,14,16,bow +5 (1d6+3)' 'Davi Moss,9,12,12,staff +3 (1d6+1)' >>party.csv
printf '%s\n' 'Red Knight,30,14,14,sword +5 (1d8+3),' 'Blue Knight,30,13,12,axe +4 (2d6+1),' >>others.csv
row "fight party vs 5 bandit:1, chief:4 --odds" "$unit" units 2
row "fight party vs 4 rat, 2 hound --odds" "$unit" units 2
(ulimit -v $((64 * 1024)) && rpgtool fight party vs 4 rat, 2 hound --odds --json | jq -e '.fights == 40000' >/dev/null)
row "dungeon --adventure --levels 3 --for party --json" "$unit" units 12
row "fight red vs blue --odds --exact" "$unit" units 0.5
{ printf 'set ana.hp-=1\nset ana.hp+=1\n%.0s' {1..5000} && echo 'fight party vs 6 rat, 2 hound'; } | rpgtool play >/dev/null
row "fight next" "$unit" units 0.5
cd ..

# The same adventures in a game that ships, whose rules are longer.
cp "$rpgtool_root/src/game/data/en/5e.csv" party.csv
row "dungeon --adventure --levels 3 --for party --json --game 5e --people party.csv" "$unit" units 12

# A walk to and fro, saved at each move: its 3,001st to 3,200th moves, beside its first 200.
printf 'east\ngo entrance\n%.0s' {1..100} >moves.txt
rpgtool dungeon --adventure --levels 3 --seed a --save early.json >/dev/null
for _ in {1..15}; do cat moves.txt; done | rpgtool dungeon --load early.json --save late.json --walk >/dev/null
# The time to load each save is taken off.
walk="rpgtool dungeon --load walk.json --walk"
for _ in {1..21}; do
    hyperfine --runs 1 --parameter-list save early.json,late.json --prepare "cp {save} walk.json" \
        --export-json "$results" "$walk <moves.txt" "$walk </dev/null" >/dev/null 2>&1
    jq -c '[.results | group_by(.parameters.save)[] | (map(.median) | max - min) / 200]' "$results"
done | jq -rs "$median"'"\(map(.[1]) | median) \(map(.[1] / .[0]) | median)"' |
    awk '{ printf "| The 3,000th move of a walk | %.2f ms | %.2f × the first | About 1 |\n", $1 * 1000, $2 }'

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
