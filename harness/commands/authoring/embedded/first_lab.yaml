# Try this lab with "viva verify .", and add to it with "viva record . --name NAME".
viva: 1
title: __TITLE__
# The model solution: a file or a folder.
reference: __REFERENCE__
# What a comparison ignores: exact, layout (colour, spaces at line ends), text (all spacing) or words.
match: text

# languages: [c++, python]     # all, unless you say otherwise
# limits: {cpu: 2s, reply: 200ms, memory: 256MB}
# faulty: [faulty/]            # wrong solutions that "viva verify" must see caught
# manual:                      # what you mark yourself
#   - {name: design notes, points: 2}

cases:
