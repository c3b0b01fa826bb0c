# shellcheck shell=bash
# What every package must pass. Source it, and define `rpgtool` as a function that runs the package's program.

# says TEXT ARGUMENT...: fails unless the program succeeds, and prints that text.
says() {
    local output
    tried+=("$2")
    output=$(rpgtool "${@:2}" 2>&1) && [[ $output == *"$1"* ]] && return
    printf 'rpgtool %s\ndid not say "%s", but:\n%s\n' "${*:2}" "$1" "$output" >&2
    return 1
}

# try_every_command PREFIX: in the current folder, which must have no campaign.
try_every_command() {
    local tried=() command commands
    says "3 2 2" attrs --dice 1,7,3,8 -q
    says "= 14" roll 4d6kh3 --dice 6,2,5,3
    says '"fraction":"1/6"' roll 2d6 --odds --exact --json
    says '"seed":"' roll 3d6 --json
    says Weather table "$1/share/doc/rpgtool/examples/marsh.md" --list
    says Segredo npc --lang pt
    says Exemplos who --help --lang pt
    says death_save game 5e

    says "wrote rpgtool.toml" play --init --game 5e
    says '{"records":[{' play --json <<<who
    says "HP 12 → 9" set ana.hp-=3
    says "9 of 12" who ana
    says "HP 9 → 12" undo
    says "Sampled from" fight party vs 6 bandit:4 --odds
    says "Round 1 · Ana Reed" fight ana vs bandit:8 --dice 15,4
    says "HP 17 → 10" "do" longsword bandit --dice 15,4
    says Prone mark bandit prone
    says Prone unmark bandit prone
    says "no side won" fight end
    says Noted note Ana owes the ferryman
    says "0 of 6" clock Storm 6
    says "owes the ferryman" recap

    says "" dungeon --adventure --chambers 3 --for party --town new --seed a --save tonight.json -o tonight.html
    grep -q "the party wins" tonight.html
    says "" dungeon --load tonight.json -o map.png
    [[ $(head -c 4 map.png) == *PNG ]]
    says Boatos dungeon --adventure --lang pt --walk <<<plot

    commands=$(rpgtool --man | sed -n 's/^\.SH "rpgtool \(.*\)"$/\1/p')
    for command in ${commands:?}; do
        [[ " ${tried[*]} " == *" $command "* ]] || { echo "The command $command was not tried." >&2 && return 1; }
    done
}

# check_documents PREFIX: the man page, the completions and the licences.
check_documents() {
    local licences=$1/share/doc/rpgtool/licences page
    install_packages man-db zsh fish
    grep -q Bitstream "$licences/fonts-dejavu-core.txt"
    grep -q "GNU LESSER GENERAL PUBLIC LICENSE" "$licences/LGPL-3.txt"
    [[ $(find "$licences" -type f | wc -l) == 27 ]]

    page=$(MANWIDTH=100 man --warnings -l "$1/share/man/man1/rpgtool.1" 2>&1)
    [[ $page == *--adventure*--grid-px* && $page != *"warning: "* ]]
    # shellcheck disable=SC2016  # For the inner shell to expand.
    [[ $(bash -c 'source "$0"; COMP_WORDS=(rpgtool attrs --method rem) COMP_CWORD=3; _rpgtool; echo "${COMPREPLY[*]}"' \
        "$1/share/bash-completion/completions/rpgtool") == remaining ]]
    [[ $(fish --no-config -c "source $1/share/fish/vendor_completions.d/rpgtool.fish; complete -C 'rpgtool roll --hung'") == --hunger* ]]
    [[ $(fish --no-config -c "source $1/share/fish/vendor_completions.d/rpgtool.fish; complete -C 'rpgtool fight au'") == auto ]]
    zsh -n "$1/share/zsh/vendor-completions/_rpgtool"
}
