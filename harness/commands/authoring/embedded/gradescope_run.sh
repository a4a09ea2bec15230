#!/usr/bin/env bash
# __MARK__
set -uo pipefail
# Gradescope stops an autograder after 10 minutes, unless you allow it more, and then shows no result at all.
seconds=570

cd "$(dirname "$0")" || exit
mkdir -p results
cp source/not-graded.json results/results.json
# Where the kernel confines nothing, programs still run as another user, whom this keeps out.
chmod go-rwx source results submission
if [[ -e submission_metadata.json ]]; then chmod go-rwx submission_metadata.json; fi

timeout "$seconds" source/viva check source/lab submission --format gradescope >results/draft.json &&
  mv results/draft.json results/results.json
