#!/usr/bin/env bash
# Builds the autograder's image. Gradescope runs it once, as root, with the zip unpacked in
# /autograder/source. The zip holds this file, run_autograder, and sim's source in a folder `sim`.
set -euo pipefail

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
  build-essential ca-certificates curl default-jdk-headless jq

# Ubuntu 22.04's own Rust is too old.
curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
"$HOME/.cargo/bin/cargo" install --locked --path /autograder/source/sim --root /usr/local

useradd --no-create-home student
