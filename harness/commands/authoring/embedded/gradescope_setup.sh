#!/usr/bin/env bash
# __MARK__
set -euo pipefail
__INSTALLATION__
cd "$(dirname "$0")"
chmod +x viva
# Programs run as another user, who must not read the hidden cases.
chmod go-rwx .
./viva --version
