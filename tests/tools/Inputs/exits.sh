#!/bin/sh
# exits.sh CODE COMMAND...: runs the command, with its errors on standard output, and fails unless it exits with CODE.
wanted=$1
shift
"$@" 2>&1
code=$?
[ "$code" = "$wanted" ] || { echo "exited with $code, not $wanted" >&2 && exit 1; }
