# Read marks until -1, refuse any other number outside 0 to 100, and print the mean. Any wording will do.
viva: 1
title: Average mark
reference: ../../reference/average/solution
faulty: [../../reference/average/faulty/]
# No reply takes any computing, so an endless loop can be stopped early.
limits: {reply: 200ms}
# A mean may be rounded to one decimal.
tolerance: 0.051
# Only the last two cases look at how the program ends, so a fault there costs once.
end: any
# A prompt may number the attempts, bad ones included.
mask: '(attempt|entry|input) #?\d+'

vocabulary:
  what:
    nothing: [no marks, no mark, no grades, no scores, no numbers, no values, no data, no average, no mean, none]
    nonsense: [nan, inf, infinity]
meanings:
  there were no marks: nothing
  it divided by zero: nonsense

asides:
  rules:
    - {asks: 'your name', in-turn: [Alpha]}
    - {asks: 'press enter to', answer: ""}
    - {asks: 'again\?|another', quit: [n, no, 0]}
warm-up:
  - steps: [send: [60, 80, -1], mentions: 70]
  - steps: [send: [60, 80, -1], {finish: 50, lasts: 0}]

cases:
  - name: prints the mean
    points: 2
    tags: mean
    hint: Divide the sum of the marks by their number. The -1 is not a mark.
    # A count may follow the mean, so it is not the last number. 777 catches a program that prints every number.
    steps: [send: [55, 72, 98, 43, -1], mentions: 67, never-says: 777]
  - name: keeps the fraction
    tags: mean
    needs: prints the mean
    hint: Dividing one whole number by another drops the fraction.
    steps: [send: [70, 75, -1], mentions: 72.5]
  - name: counts 0 and 100
    points: 2
    tags: range
    needs: prints the mean
    hint: 0 and 100 are marks too.
    steps: [send: [0, 100, 23, -1], mentions: 41]
  - name: refuses marks above 100
    tags: range
    hint: A refused mark must change neither the sum nor the count.
    steps: [send: 60, refuse: [101, 250], send: [80, -1]]
  - name: refuses marks below 0
    tags: range
    hint: Only -1 ends the list. Any other negative number is asked for again.
    steps: [send: 60, refuse: [-2, -40], send: [80, -1]]
  - name: says so when there are no marks
    points: 2
    tags: empty
    hint: Check the count before you divide by it.
    steps: [send: -1, means: there were no marks]
  - name: ends after the mean
    points: 0.5
    tags: end
    hint: Once the mean is printed, the program should end.
    steps: [send: [60, 80, -1]]
    end: exits
  - name: ends when there are no marks
    points: 0.5
    tags: end
    needs: says so when there are no marks
    otherwise: ends after the mean
    hint: After saying that there are no marks, the program should end without dividing.
    steps: [send: -1]
    end: exits
