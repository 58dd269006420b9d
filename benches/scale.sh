#!/bin/sh
# Each lab at one size and at ten times that: seconds and peak memory to open a moment and draw it.
# It needs GNU time, and `cargo build --release`.
set -eu
program=${CARGO_TARGET_DIR:-$(dirname "$0")/../target}/release/sweepstar
folder=$(mktemp -d)
trap 'rm -r "$folder"' EXIT

measure() {
    label=$1
    shift
    env time -f "$label: %e s, %M KB" "$program" export "$@" --size 640x360 --out "$folder/a.png" >/dev/null
}

for meteors in 1000 10000; do
    printf 'version = 1\nkind = "sweep"\ngame.meteors = %s\n' $meteors >"$folder/game.toml"
    measure "$meteors meteors, frame 600" "$folder/game.toml" --frame 600 --step last
done
for side in 512 1620; do
    awk -v side=$side 'BEGIN { for (y = 0; y < side; y++) { for (x = 0; x < side; x++) printf "."; print "" } }' >"$folder/map.txt"
    measure "Dijkstra across $side x $side" "$folder/map.txt" --algorithm dijkstra --step last
done
for monsters in 50 500; do
    measure "$monsters monsters, frame 3600" crowd --monsters $monsters --frame 3600
done
