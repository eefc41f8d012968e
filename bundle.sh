#!/bin/sh
# Bundles problems into files to submit: ./bundle.sh cf148d arc191e. See ./bundle.sh --help.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
tool=${CARGO_TARGET_DIR:-$root/target}/release/contest
set -- bundle --manifest-path "$root/Cargo.toml" "$@"

# Asking cargo takes longer than bundling, so it is asked only when the tool has changed.
if [ -x "$tool" ] && [ -z "$(find "$root/crates/contest/src" "$root/crates/contest/Cargo.toml" -newer "$tool")" ]; then
    exec "$tool" "$@"
fi
exec cargo run --release --manifest-path "$root/Cargo.toml" --package contest -- "$@"
