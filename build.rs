//! Links the program at a fixed address, on Linux with the GNU C library.
//!
//! Otherwise the loader relocates tens of thousands of pointers at each start, which takes longer than most puzzles do.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is =
        |key, value| std::env::var(format!("CARGO_CFG_TARGET_{key}")).is_ok_and(|it| it == value);
    let is_static =
        std::env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|all| all.contains("crt-static"));
    let has_program = std::env::var_os("CARGO_FEATURE_CLI").is_some();
    if has_program && is("OS", "linux") && is("ENV", "gnu") && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
