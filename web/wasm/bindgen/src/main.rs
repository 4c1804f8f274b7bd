//! Writes the JavaScript that loads the compiled library. This is the one job of wasm-bindgen's own
//! program that the page needs, and it takes a fraction of the crates.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [library, folder, name] = &arguments[..] else {
        return Err("usage: bindgen LIBRARY.wasm FOLDER NAME".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(library)
        .out_name(&name.to_string_lossy())
        .remove_name_section(true)
        .web(true)?;
    Ok(bindgen.generate(folder)?)
}
