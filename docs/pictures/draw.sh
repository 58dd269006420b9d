#!/bin/sh
# Redraws the pictures in the README and the docs.
set -eu
cd "$(dirname "$0")"

draw() {
    name=$1
    shift
    cargo run --quiet --release -- export "$@" --size 1600x900 --out "$name.png"
}

draw meteors eight-sprites --step "prune 2"
draw search around-the-wall --step 62
draw chase doubles-back --frame 170 --all-controls
draw close-up back-and-forth --frame 310
draw growth growth --view plot
draw tunnelling tunnelling --frame 4
draw flow-field flow-field --frame 30
draw remedies remedies --frame 310
draw question astar-by-hand --slide look-back
cargo run --quiet --release -- export eight-sprites --step 52 --phone --size 740x360 --out phone.png
cargo run --quiet --release -- export back-and-forth --frames 60..460 --every 4 \
    --size 1280x720 --out close-up.gif
cargo run --quiet --release -- export back-and-forth --frames 60..460 --every 4 \
    --size 1280x720 --language ko --out close-up-ko.gif
# The check finds the preset's bug, and so exits with 3.
cargo run --quiet --release -- check sweep find-the-bug --out smallest.toml || [ $? = 3 ]
draw your-code smallest.toml
rm smallest.toml
