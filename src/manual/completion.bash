# shellcheck shell=bash disable=SC2154
# The build puts two tables above this, from completion.c: each command's options, and what may be
# typed as COMMAND:OPTION or COMMAND:POSITION.

# The words that can follow $1, which is nothing or the first word of a command.
_mudmarch_commands() {
    local name
    for name in "${!_mudmarch_options[@]}"; do
        [[ $name == "${1:+$1 }"* ]] || continue
        name=${name#"${1:+$1 }"}
        echo "${name%% *}"
    done
}

_mudmarch() {
    local typed=${COMP_WORDS[COMP_CWORD]} command='' position=0 offers='' word
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word == = ]]; then
            continue
        elif [[ $offers ]]; then
            offers=''
        elif [[ $word == -c || $word == --campaign ]]; then
            offers=/
        elif [[ $word == -[^0-9]* ]]; then
            offers=${_mudmarch_values[$command:$word]-}
        elif [[ $command && ${_mudmarch_options[$command]-} &&
            ! ${_mudmarch_options[$command $word]-} ]]; then
            position=$((position + 1))
        elif [[ $word != help ]]; then
            command=${command:+$command }$word
        fi
    done

    if [[ $offers ]]; then
        typed=${typed#=}
    elif [[ $typed == -* ]]; then
        offers=${_mudmarch_options[${command:-.}]-'--help --campaign --version'}
    else
        offers=${_mudmarch_values[$command:$position]-${_mudmarch_values[$command:more]-}}
        offers=${offers:-$(_mudmarch_commands "$command")}
    fi

    COMPREPLY=()
    if [[ $offers == / ]]; then
        compopt -o default 2>/dev/null
    elif [[ $offers != . ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$typed" | sort -u)
    fi
}
complete -F _mudmarch mudmarch
