# shellcheck shell=bash
_viva() {
  local candidate words=() word
  COMPREPLY=()
  # Bash hands over the words as they were typed, quotes and all.
  for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
    word=${word#[\"\']}
    word=${word%[\"\']}
    words+=("${word//\\/}")
  done
  while IFS= read -r candidate; do
    if [[ $candidate == / ]]; then
      mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "${words[-1]}")
    else
      COMPREPLY+=("$candidate")
    fi
  done < <("${1/#\~/$HOME}" --complete "${words[@]}" 2>/dev/null)
}
# As file names, candidates with spaces get quoted.
complete -o filenames -F _viva viva
