_rpgtool() {
    local word=${COMP_WORDS[COMP_CWORD]} words=
    ((COMP_CWORD == 1)) && words='@commands@ --help --version --man --completions'
    ((COMP_CWORD > 1)) && case ${COMP_WORDS[1]}:${COMP_WORDS[COMP_CWORD - 1]} in
@cases@    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}
complete -o default -F _rpgtool rpgtool
