viva: 1
title: Walk
reference: solution
cases:
  - name: agrees at every pile
    explore:
      try: [2]
      candidates:
        - {asks: Pile, try: 3..4}
        - {asks: takes, try: [0, 1, 4]}
      refusal: Invalid
      budget: 30
      seed: 5
      graph: graph.json
