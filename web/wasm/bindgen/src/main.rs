//! Writes the JavaScript that loads the compiled library. This is the one job of wasm-bindgen's own
//! program that the page needs, and it takes a fraction of the crates.
//!
//! With a list of what can come later, it also prepares the library to be shrunk and split, and prints the functions
//! of its first part.

mod order;
mod panics;
mod parts;

use std::error::Error;
use std::fs;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let Some(([library, folder, name], list @ ([] | [_]))) = arguments.split_first_chunk() else {
        return Err("usage: bindgen LIBRARY.wasm FOLDER NAME [LATER.txt]".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(library).out_name(name).remove_name_section(list.is_empty()).web(true)?;
    let mut output = bindgen.generate_output()?;
    if let [list] = list {
        let module = output.wasm_mut();
        panics::silence(module);
        walrus::passes::gc::run(module);
        println!("{}", parts::name(module, &fs::read_to_string(list)?)?.join("\n"));
    }
    Ok(output.emit(folder)?)
}
