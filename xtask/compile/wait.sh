#!/usr/bin/env bash
# Times the whole of `test` on a C++17 program, beside a plain compile of it. It needs hyperfine.
# Usage: xtask/compile/wait.sh WORKBENCH [PROBLEM [RUNS]]
set -euo pipefail
workbench=$(realpath "$(command -v "$1")")
problem=${2:-uva705}
textbook=$(realpath "$(dirname "$0")/../../$problem/textbook.cpp")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
export MAZE_CACHE=$folder/cache

{
    echo '#include <bits/stdc++.h>'
    cat "$textbook"
    echo 'int in_cpp17() { auto [a, b] = std::pair(1, 2); return std::optional(a + b).value(); }'
} >a.cpp
# shellcheck disable=SC2016 # hyperfine's shell expands it, anew for each run.
edit='echo "int edit_$(wc -l <a.cpp);" >>a.cpp'
test="$(printf %q "$workbench") test $problem --solution a.cpp"

# The second run leaves compilers at work on the header, and no other run should be timed beside them.
settle="while pgrep -f '$folder/cach[e]' >/dev/null; do sleep 0.2; done"

hyperfine --runs "${3:-7}" --warmup 1 --style none --export-csv times.csv \
    -n 'g++ -O2' --prepare "$edit" 'g++ -O2 -std=c++17 a.cpp' \
    -n 'first time' --prepare 'rm -rf cache' "$test" \
    -n 'second time' --prepare "$settle; rm -rf cache && $test && $edit" "$test" \
    -n 'after an edit' --prepare "$settle; $edit" "$test" \
    -n 'unchanged' --prepare true "$test"
awk -F, '
    NR == 2 { clock = $4; cpu = $5 + $6 }
    NR > 1 { printf "%-14s median %5.2f s, ratio %.2f; in CPU time %.2f\n", $1, $4, $4 / clock, ($5 + $6) / cpu }
' times.csv
du -sm cache | awk '{ print "The cache holds " $1 " MB." }'
