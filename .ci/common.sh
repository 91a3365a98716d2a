# shellcheck shell=bash
# What the jobs share. They start in the workspace's root.
set -euo pipefail

root=$PWD
tools=${MAZE_CI_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/maze-ci}
mkdir -p "$tools"

# A problem is a folder with a judge's limits in its manifest.
problems() { grep -l '^\[package.metadata.judge\]' "$root"/*/Cargo.toml | xargs dirname | xargs -n1 basename; }

step() { printf '\n== %s (at %s s)\n' "$*" "$((EPOCHSECONDS - CI_STARTED))"; }

apt_install() {
    local as_root=()
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    [ -f "$CI_SCRATCH/apt-is-fresh" ] || "${as_root[@]}" apt-get update -qq
    touch "$CI_SCRATCH/apt-is-fresh"
    "${as_root[@]}" apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

# Usage: need COMMAND DEBIAN_PACKAGE...
need() { command -v "$1" >/dev/null || apt_install "${@:2}"; }

# Usage: need_conda FOLDER PACKAGE...
need_conda() {
    local folder=$tools/$1 action=create
    shift
    if [ "$(cat "$folder/wanted" 2>/dev/null)" = "$*" ]; then return; fi
    if [ -d "$folder/conda-meta" ]; then action=install; fi
    micromamba "$action" -q -y -p "$folder" -c conda-forge "$@"
    echo "$*" >"$folder/wanted"
}

# conda-forge has other targets' libraries only for some versions of Rust.
need_cross_rust() {
    local version=1.96.0 targets=(wasm32-unknown-unknown x86_64-pc-windows-msvc aarch64-apple-darwin)
    need_conda "cross-$version" "rust=$version" "rust-src=$version" "${targets[@]/#/rust-std-}"
    export PATH=$tools/cross-$version/bin:$PATH
}

# Usage: expect STATUS TEXT... -- COMMAND...
expect() {
    local wanted=$1 texts=() status=0 said text
    for (( ; $# > 1; )); do
        shift
        if [ "$1" = -- ]; then break; fi
        texts+=("$1")
    done
    shift
    echo "$*"
    said=$("$@" 2>&1 </dev/null) || status=$?
    [ "$status" = "$wanted" ] || { printf '%s\nThe status is %s, not %s.\n' "$said" "$status" "$wanted"; exit 1; }
    for text in "${texts[@]}"; do
        [[ $said == *"$text"* ]] || { printf '%s\nThat lacks: %s\n' "$said" "$text"; exit 1; }
    done
}

# Usage: try_workbench COMMAND...
# Runs right and wrong programs through it, with the compilers that the environment names.
try_workbench() (
    local student
    student=$(mktemp -d "$CI_SCRATCH/迷宫 XXXX")
    cp "$root"/poj3322/{textbook.cpp,lab/solutions/wrong/finishes-lying.cpp} "$root"/.ci/programs/* "$student"
    cd "$student"
    expect 0 -- "$@" test poj3322 --solution "$student/textbook.cpp"
    expect 0 -- "$@" stress poj3322 --solution textbook.cpp --seed 1 --seconds 1
    expect 1 WA -- "$@" test poj3322 --solution finishes-lying.cpp
    expect 1 "Likely mistake:" "Retest:" -- "$@" stress poj3322 --solution finishes-lying.cpp --seed 1

    for habit in slip crash loop dive peek save; do
        echo "$habit" | tee "$habit.in" >"$habit.ans"
    done
    expect 0 "habits.cpp:18: index -1 is out of bounds" "grid[SIDE][SIDE]" -- "$@" test --solution habits.cpp --cases slip.in
    expect 0 "habits.cpp:22: an index is out of bounds" -- "$@" test --solution habits.cpp --cases peek.in
    expect 1 RE "habits.cpp:19: it uses a bad address" -- "$@" test --solution habits.cpp --cases crash.in
    expect 1 TLE "habits.cpp:20: when stopped" -- "$@" test --solution habits.cpp --cases loop.in --time-limit 0.5
    expect 0 -- "$@" test --solution habits.cpp --cases dive.in --judge luogu
    # Wine may have no room to raise a stack overflow, and then ends the program with status 0.
    if [ -z "${WINEPREFIX:-}" ]; then
        expect 1 RE "habits.cpp:12: stack overflow" -- "$@" test --solution habits.cpp --cases dive.in --judge uva
    fi
    expect 1 WA "habits.cpp:23: freopen replaces standard output" -- "$@" test --solution habits.cpp --cases save.in
    expect 0 -- "$@" test --solution old.c --cases slip.in --judge uva
)
