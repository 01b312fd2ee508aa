#!/bin/sh
# tidy.sh FILE COMPILER_OPTIONS...: runs clang-tidy, which is noisy unless it is kept quiet on success.
file=$1
shift
report=$(clang-tidy --quiet "$file" -- "$@" 2>&1) && exit 0
echo "$report" | grep -v 'warnings\? generated'
exit 1
