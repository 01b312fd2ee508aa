# Completion for cgame. Where it offers nothing, bash offers files.
_cgame() {
    local word=${COMP_WORDS[COMP_CWORD]} offered='@RUN_OPTIONS@'
    case ${COMP_WORDS[1]} in
@CASES@
    esac
    COMPREPLY=()
    if [[ ${COMP_WORDS[COMP_CWORD - 1]} == --target ]]; then
        mapfile -t COMPREPLY < <(compgen -W 'linux windows' -- "$word")
    elif [[ $word == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$offered" -- "$word")
    elif [[ $COMP_CWORD == 1 ]]; then
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -W '@COMMAND_NAMES@' -- "$word"; compgen -f -- "$word")
    fi
}
complete -o default -F _cgame cgame
