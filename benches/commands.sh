#!/bin/sh
# Seconds and peak memory of each command, on a small input and on a large one.
# It needs GNU time, Python and `cargo build --release`.
set -eu
program=$(realpath "${CARGO_TARGET_DIR:-$(dirname "$0")/../target}/release/sweepstar")
listings=$(realpath "$(dirname "$0")/../assets/code/listings")
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT
cd "$folder"

measure() {
    label=$1
    shift
    env time -o measured -f '%e %M' "$program" "$@" >/dev/null 2>errors || { cat errors >&2 && exit 1; }
    awk -v label="$label" '{ printf "time %s %.2f s, %.0f MB\n", label, $1, $2 / 1024 }' measured
}
draw() {
    label=$1
    shift
    measure "export-$label" export "$@" --size 640x360 --out moment.png
}

for meteors in 1000 10000; do
    printf 'version = 2\nkind = "sweep"\ngame.meteors = %s\n' $meteors >game.toml
    measure "sweep-$meteors-meteors" sweep game.toml --seconds 10
    draw "$meteors-meteors" game.toml --frame 600 --step last
done
for side in 512 1620; do
    awk -v side=$side 'BEGIN { for (y = 0; y < side; y++) { for (x = 0; x < side; x++) printf "."; print "" } }' >map.txt
    measure "path-$side-cells-wide" path map.txt --algorithm dijkstra --from 0,0 --to $((side - 1)),$((side - 1))
    draw "$side-cells-wide" map.txt --algorithm dijkstra --step last
done
for nodes in 10000 100000; do
    awk -v nodes=$nodes 'BEGIN { for (n = 0; n < nodes; n++) for (k = 1; k < 4; k++) print "n" n ",n" (n + k * k * k) % nodes "," k + n % 7 }' >edges.csv
    measure "path-$nodes-nodes" path edges.csv --from n0 --to n$((nodes / 2))
done
for monsters in 50 500; do
    measure "chase-$monsters-monsters" chase crowd --monsters $monsters --seconds 60
    draw "$monsters-monsters" crowd --monsters $monsters --frame 3600
done
for preset in back-and-forth crowd; do
    measure "gif-$preset" export $preset --frames 0..360 --out chase.gif
    awk -v preset=$preset '{ printf "ratio gif-over-play-%s %.2f\n", preset, $1 / 6 }' measured
done
measure handout export from-56-to-8 --out handout.pdf
measure article export from-56-to-8 --out article/index.html
measure lesson-script lessons from-56-to-8
measure link link eight-sprites --step "prune 2" --site https://example.org/

for students in 12 120; do
    seq -f 's%g' $students >roster.csv
    measure "worksheet-$students-students" worksheet romania --roster roster.csv --seed 1 --out "sheets-$students" --key key.pdf
    measure "mark-$students-students" mark romania "sheets-$students"/*.csv --roster roster.csv --seed 1 --out marks.csv
done
measure check-one-program check sweep "$listings/sweep.py"
mkdir programs
for student in $(seq 12); do cp "$listings/astar.py" "programs/s$student.py"; done
measure check-12-programs check path programs --out programs.csv
