# Node runs a .js file with `import` as a module, but its check passes any such file unread.
# The file is $0, and the arguments are Node's command.
"$@" --check "$0" || exit
said=$("$@" --check --input-type=module <"$0" 2>&1) || { printf '%s\n' "$0${said#?stdin?}"; exit 1; }
