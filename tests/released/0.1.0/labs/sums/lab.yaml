viva: 1
title: Sums
reference: solution
faulty: faulty/
submission: [week1]
required: {file: sum.sh, review-if: report.txt}
support: greeting.txt
repairs: true
build: sh -n sum.sh
run: [sh, sum.sh]
build-limits: {cpu: 10s}
due: 2020-01-01T00:00Z
match: layout
tolerance: 0
end: 0
limits: {cpu: 2s, wall: 20s, memory: 256MB, output: 20KB, files: 1MB, processes: 16}
manual: [{name: style, points: 2}]
cases:
  - {name: builds, builds: true}
  - name: adds
    points: 2
    tags: [sum]
    hint: Add the two numbers.
    hints:
      build-failed: Mend the syntax.
      missing-file: Hand in sum.sh.
      source-rule: Read the rules.
      wrong-output: Check the sum.
      accepted-bad-input: Ask again.
      changed-state: Go on as before.
      refused-good-input: Take it.
      ended-early: Go on.
      still-waiting: Stop.
      exit-status: End with 0.
      crashed: Do not crash.
      time-limit: Look for a loop.
      memory-limit: Keep less.
      output-limit: Print less.
      process-limit: Start less.
      file-limit: Write less.
    recorded: true
    transcript: |
      Hello
      First: <<2>>
      Second: <<3>>
      Sum: 5
  - name: follows the reference
    input: [-1, 4, 6]
    visible: after-due
  - name: keeps the sum
    needs: adds
    args: [out.txt]
    match: words
    tolerance: 1%
    steps: [send: [100, 100], expect: "sum 201"]
    writes: {out.txt: "200"}
  - name: stops at the end of input
    extra-credit: true
    points: 0.5
    end: 3
    steps: [{expect: "...\nFirst:{{ *}}"}, end-input]
  - name: is hidden
    visible: never
    support: numbers.txt
    run: sh sum.sh < numbers.txt
    limits: {output: 10KB}
    match: text
    transcript: |
      Hello
      First: Second: Sum: 15
