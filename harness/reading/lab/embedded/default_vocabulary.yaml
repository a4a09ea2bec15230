# What every lab's vocabulary starts with. A lab adds to these lists under the same keys.
# Words that speak to whoever was last asked.
you: [you, your, you're, you've, u]
# Endings that are not part of a name.
endings: ["'s", "'S", "’s"]
# Words that turn an input down.
complaints: [invalid, illegal, error, wrong, incorrect, bad, sorry, try again, reenter, re-enter, must, cannot, can't,
             not valid, not a valid, not an allowed, not allowed, out of range, too many, too few, too big, too small,
             too large, too low, too high]
# Inputs that change nothing even when they are taken.
no-ops: [0]
# Answers that tell a real last question from a read that only holds the window open.
agreements: [y, yes, 1]
# Words which show that a last line only asks for a key.
keys: [enter, return, key, intro, tecla, taste, eingabetaste, entrée, touche, invio, tasto, toets]

# The rest are regular expressions, for the source rules 'authors' and 'comments'.
before-authors:
  - '\b(authors?|names?|partners?|students?|programmers?|coders?|developers?|members?|team|auteurs?|autor(e?s|en)?)(\(s\))?\s*[:=-]'
  - '@author\b'
  - '\b(written|made|created|coded|programmed|developed|submitted) by\b'
  - '^\W*by\b'
not-authors:
  - '\b(file|program|project|class|lab|course|assignment|module|function) ?name\b.*'
  - '(your|insert|put|student) (full )?names?( goes)?( here)?\W*$'
  - '\btodo\b.*'
not-names:
  - '(lab|assignment|homework|hw|exercise|project|problem|task|part|question|solution|course|week|section|semester|fall|spring)s?'
  - '(university|college|school|department|computer|science|intro|introduction|professor|instructor|due|date|version)s?'
  - '(program|programming|code|script|file|main|module|package|class|function|method|variable|constant|global|helper)s?'
  - '(import|include|header|library|libraries|declare|declaration|define|definition|prototype|setup|set|init|initiali[sz]e)s?'
  - '(game|player|play|rule|turn|round|loop|input|output|start|begin|end|menu|user|human|random|number|count|value|test)s?'
  - '(author|name|description|purpose|note|summary|title|usage|created|modified|simple|basic|classic|console|application|app|entry|point)s?'
  - '(python|java|javascript|cpp|coding|utf|the|this|that|of|an?|and|for|to|in|on|with|is|it|my|two|one|last|all|new|here|vs|up)'
boilerplate:
  - '^created (by .* )?on .*\d'
  - '^copyright\b|all rights reserved'
  - '-\*- coding|^coding[:=]'
  - 'to change this (license|template)|click nbfs:|open the template in the editor'
  - 'auto-generated|code application logic here|^@param args the command line arguments|write your code here'
  - "defines the entry point for|this file contains the 'main' function|^(run|debug) program:|tips for getting started"
  - '^\d\. (use the|go to project|in the future, to open)'
  - 'this is a sample python script|^press (shift|double shift|the green|ctrl)|see pycharm help|use a breakpoint in'
  - 'online .*(compiler|interpreter|debugger)|code, compile, run and debug|write your code in this editor'
