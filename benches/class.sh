#!/usr/bin/env bash
# Times `check --class` against a loop of javac and `check --program`, on four copies of a correct
# Java submission with 100 runs of each.
# Usage: bash benches/class.sh [SIM] [SIM FOR THE LOOP]
set -euo pipefail
sim=$(realpath "$(command -v "${1:-sim}")")
looped=$(realpath "$(command -v "${2:-$sim}")")
sources=$(realpath "$(dirname "$0")/../examples/class/ada/src")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
for student in class/{1..4}; do
  mkdir -p "$student"
  cp "$sources"/{dice,lists}/*.java "$student"
done

TIMEFORMAT='--class  %R s on the clock, %U s user, %S s system'
time "$sim" dice check -q --class class --out marks > /dev/null

TIMEFORMAT='loop     %R s on the clock, %U s user, %S s system'
time for student in class/*; do
  (cd "$student" && javac -d . ./*.java && "$looped" dice check -q --program "java dice.Game" > /dev/null)
done
