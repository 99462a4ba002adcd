# Bash completion for clew. Commands and options come from its own help, so they cannot fall behind.
_clew() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} commands command='' words=''
    commands=$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]\+\).*/\1/p')
    ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands" && command=${COMP_WORDS[1]}

    if [[ $previous == --style ]]; then
        words='backtracker kruskal prim wilson division rooms caves ice minotaur building thread'
    elif [[ $previous == --algorithm ]]; then
        words='backtracker breadth-first a-star wall-follower'
    elif [[ $previous == --format ]]; then
        words='digits java c python'
    elif [[ $current == -* ]]; then
        words=$("$1" ${command:+"$command"} --help | grep '^  -' | cut -c1-24 | grep -o -- '--[a-z-]\+')
    elif ((COMP_CWORD == 1)); then
        words=$commands
    fi
    # With no match, the shell completes file names.
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _clew clew
