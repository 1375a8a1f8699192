# shellcheck shell=bash
# Bash completion for tessera-cli. It needs the bash-completion package.

_tessera_cli_offer() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$cur")
}

# Completes the value of the option before the cursor, and fails if that takes none.
_tessera_cli_value() {
    case $prev in
    --corner) _tessera_cli_offer 'tightest lowest' ;;
    --goal) _tessera_cli_offer 'hole-first hole-last spiral' ;;
    --lesson) _tessera_cli_offer 'bresenham wu circle derivation octants reverse' ;;
    --paper) _tessera_cli_offer 'a4 letter' ;;
    --part) _tessera_cli_offer 'both exercises key' ;;
    --sheet) _tessera_cli_offer 'puzzle all distinct kit' ;;
    --ties) _tessera_cli_offer 'diagonal straight' ;;
    --view) _tessera_cli_offer 'tree graph' ;;
    --frame | --moodle | --output | -o) _filedir ;;
    --count | --difficulty | --hex | --input | --max-steps | --memory-limit | --moves) ;;
    --algorithm | --beside | --limit | --weight) ;;
    --pupils | --scenes | --seed | --steps | --threads | --time-limit) ;;
    *) return 1 ;;
    esac
}

_tessera_cli() {
    # shellcheck disable=SC2034 # _init_completion sets them all
    local cur prev words cword split
    _init_completion -s || return

    local -A groups=(
        [taquin]='play solve shuffle review search compare'
        [track]='run solve generate'
        [line]='draw run check'
        [sphinx]='solve count generate'
    )
    local -A options=(
        ['taquin play']='--frame --goal --trace'
        ['taquin solve']='--batch --goal --threads --time-limit --by-rows --trace'
        ['taquin shuffle']='--moves --seed --goal'
        ['taquin review']='--goal'
        ['taquin search']='--algorithm --limit --weight --goal'
        ['taquin compare']='--goal'
        ['track run']='--reverse --seed --trace'
        ['track solve']='--quick --time-limit --memory-limit --trace'
        ['track generate']='--seed'
        ['line draw']='--ties --trace'
        ['line run']='--registers --max-steps'
        ['line check']='--all-octants --integers-only --hex --output'
        ['sphinx solve']='--corner --trace'
        ['sphinx generate']='--seed'
        [trace]='--algorithm --limit --weight --steps --seed --input --goal'
        [export]='--algorithm --beside --limit --weight --view --steps --events --predict
            --scenes --no-explanation --seed --input --goal --output'
        [print]='--solution --lesson --sheet --input --goal --output --paper --landscape
            --algorithm --beside --limit --weight --view --pupils --part'
        [worksheet]='--difficulty --count --pupils --seed --part --output --paper --landscape'
        [mark]='--output --moodle'
    )
    local command=${words[1]}

    if ((cword == 1)); then
        _tessera_cli_offer "${!groups[*]} algorithms trace export print worksheet mark --help --version"
        return
    elif [[ ${groups[$command]-} ]]; then
        if ((cword == 2)); then
            _tessera_cli_offer "${groups[$command]}"
            return
        fi
        command+=" ${words[2]}"
    fi

    _tessera_cli_value && return
    if [[ $cur == -* ]]; then
        _tessera_cli_offer "${options[$command]-} --help"
        return
    fi
    case $command in
    worksheet)
        local kinds='taquin taquin-4x4 parity breadth-first greedy a-star track ball line line-any'
        kinds+=' sphinx-pictures sphinx backtracking basic python c'
        [[ " ${words[*]:2:cword-2} " =~ \ (${kinds// /|})\  ]] || _tessera_cli_offer "$kinds"
        ;;
    algorithms | 'taquin shuffle' | 'line draw' | *' generate') ;;
    *) _filedir ;; # any name will do, since a file's content can tell its kind
    esac
}

complete -F _tessera_cli tessera-cli
