#compdef rpgtool
local -a subcommands=(
@summaries@)
if ((CURRENT == 2)); then
    _describe command subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
@cases@esac
