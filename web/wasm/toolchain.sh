# shellcheck shell=bash
# Sourced from the project's root. It makes sure that the Rust on the path can compile for $wasm.
wasm=wasm32-unknown-unknown

if [[ ! -d $(rustc --print target-libdir --target "$wasm") ]]; then
    if ! command -v micromamba >/dev/null; then
        echo "error: a target of Rust is missing; run: rustup target add $wasm" >&2
        exit 2
    fi
    [[ -d target/wasm-rust ]] || micromamba create --quiet --yes --prefix "$PWD/target/wasm-rust" \
        --channel conda-forge rust=1.96 "rust-std-$wasm=1.96"
    PATH="$PWD/target/wasm-rust/bin:$PATH"
fi

# Puts a wasm-opt and a wasm-split on the path that have the options that web/build uses.
find_binaryen() {
    [[ $(wasm-split --help 2>/dev/null) == *--no-placeholders* ]] && return
    if ! command -v micromamba >/dev/null; then
        echo "error: wasm-opt and wasm-split are missing or too old; install Binaryen 121 or later" >&2
        exit 2
    fi
    [[ -d target/binaryen ]] || micromamba create --quiet --yes --prefix "$PWD/target/binaryen" \
        --channel conda-forge binaryen=121
    PATH="$PWD/target/binaryen/bin:$PATH"
}
