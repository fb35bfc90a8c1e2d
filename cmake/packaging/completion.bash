# shellcheck shell=bash
# Completes raytoy's commands, flags and step ids by asking raytoy itself. Bash adds file names.
_raytoy() {
    local word=${COMP_WORDS[COMP_CWORD]} commands="render export check probe bench new steps doctor" command=() choices
    if ((COMP_CWORD > 1)) && [[ " $commands " == *" ${COMP_WORDS[1]} "* ]]; then
        command=("${COMP_WORDS[1]}")
    fi
    if [[ $word == -* ]]; then
        choices=$("$1" "${command[@]}" --help | grep -oE -- '--[a-z][a-z0-9-]*')
    elif [[ $3 == --to ]]; then
        choices="html shadertoy glsl min"
    elif [[ $3 == --dialect ]]; then
        choices="shadertoy vscode sandbox bookofshaders bonzomatic twigl threejs veda ghostty isf transition native"
    elif [[ $word == ray* || $word == light* || $3 == --from ]]; then
        choices=$("$1" steps | awk '{print $1}')
    elif ((COMP_CWORD == 1)) && [[ $word ]]; then
        choices=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "${choices:-}" -- "$word")
}
complete -o default -F _raytoy raytoy
