#!/bin/sh
# Makes sure that cargo can build for WebAssembly, and has rustfmt and clippy.
# If the installed Rust can't, a private one goes in .toolchain, which the Makefile puts first.
set -eu
target=wasm32-unknown-unknown

ready() {
  [ -d "$(rustc --print target-libdir --target $target 2>/dev/null)" ] &&
    cargo fmt --version >/dev/null 2>&1 && cargo clippy --version >/dev/null 2>&1
}

ready && exit
if command -v rustup >/dev/null; then
  rustup target add $target && rustup component add rustfmt clippy && ready && exit
fi
if command -v micromamba >/dev/null; then
  micromamba create --yes --quiet --prefix "$PWD/.toolchain" --channel conda-forge \
    rust=1.96.0 rust-std-$target=1.96.0
  exit
fi
echo "Ellboard needs Rust with WebAssembly. Install rustup, then run: rustup target add $target" >&2
exit 1
