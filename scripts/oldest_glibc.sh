#!/bin/sh
# oldest_glibc.sh PROGRAM: prints the oldest version of glibc that has all that the program asks for.
objdump -p "$1" | sed -n 's/.*GLIBC_\([0-9][0-9.]*\)$/\1/p' | sort -V | tail -n 1
