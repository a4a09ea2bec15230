function __viva_candidates
    set -l words (commandline --tokenize --cut-at-cursor --current-process)
    set -l current (commandline --cut-at-cursor --current-token)
    for candidate in ($words[1] --complete $words[2..] (string trim --left --chars '"\'' -- "$current" | string replace --all '\\' '') 2>/dev/null)
        if test "$candidate" = /
            __fish_complete_path "$current"
        else
            echo $candidate
        end
    end
end

complete --command viva --no-files --arguments '(__viva_candidates)'
