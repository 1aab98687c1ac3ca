# shellcheck shell=bash
# The Test Anything Protocol for the checks in this folder, which run from the project's root.

set -uo pipefail
export LC_ALL=C
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

n_checks=0
n_failed=0

# check NAME COMMAND...: passes if the command succeeds and has nothing to say.
check() {
  local name=$1 complaints
  shift
  n_checks=$((n_checks + 1))
  if complaints=$("$@" 2>&1) && [[ -z $complaints ]]; then
    echo "ok $n_checks - $name"
  else
    echo "not ok $n_checks - $name"
    n_failed=$((n_failed + 1))
    # Of a failed TAP program, Meson shows only the standard error.
    echo "$complaints" >&2
  fi
}

# quietly COMMAND...: shows what a talkative command said only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1) || { echo "$output" && false; }
}

# Comes last, so that a script that stops early has no plan.
finish() {
  echo "1..$n_checks"
}
