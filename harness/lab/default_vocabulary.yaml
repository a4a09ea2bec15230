# What every lab's vocabulary starts with. A lab adds to these lists under the same keys.
endings: ["'s", "'S", "’s"]
complaints: [invalid, illegal, error, wrong, incorrect, bad, sorry, try again, reenter, re-enter, must, cannot, can't,
             not valid, not a valid, not an allowed, not allowed, out of range, too many, too few, too big, too small,
             too large, too low, too high]
no-ops: [0]
