#compdef viva
local -a candidates
candidates=(${(f)"$(${(Q)words[1]} --complete "${(@Q)words[2,CURRENT-1]}" "" 2>/dev/null)"})
[[ $PREFIX == -* ]] && candidates+=(${(f)"$(${(Q)words[1]} --complete "${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
compadd -- ${candidates:#/}
(( ${candidates[(Ie)/]} )) && _files
return 0
