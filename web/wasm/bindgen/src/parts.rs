//! Decides which functions are in the library's first part, and which come later.

use std::collections::HashSet;
use std::error::Error;

use walrus::ir::{Visitor, dfs_in_order};
use walrus::{ElementItems, ExportItem, FunctionId, FunctionKind, Module};
use wasmparser::{Parser, Payload};

use crate::order;

/// The compiler merges equal functions under one name, so a shorter one may be another module's too.
const LEAST_INSTRUCTIONS: u64 = 60;

/// Renames the functions, so that sorting them by name gives the order that compresses best. It gives the new names
/// of the first part's.
pub fn name(module: &mut Module, later: &str) -> Result<Vec<String>, Box<dyn Error>> {
    // A module that has just been read has its functions in the order of its bytes.
    let bytes = module.emit_wasm();
    *module = Module::from_buffer(&bytes)?;
    let mut codes = Vec::new();
    for payload in Parser::new(0).parse_all(&bytes) {
        if let Payload::CodeSectionEntry(body) = payload? {
            codes.push(body.as_bytes());
        }
    }
    let needed = needed(module, &listed(module, later));
    let functions = module.funcs.iter_local().map(|(id, _)| id).zip(codes);
    let (first, rest): (Vec<_>, Vec<_>) = functions.partition(|it| needed.contains(&it.0));
    let mut names = Vec::new();
    for part in [&first, &rest] {
        for at in order::by_likeness(&Vec::from_iter(part.iter().map(|it| it.1))) {
            names.push(format!("f{:06}", names.len()));
            module.funcs.get_mut(part[at].0).name = names.last().cloned();
        }
    }
    names.truncate(first.len());
    Ok(names)
}

/// The functions whose names have all the words of some line.
fn listed(module: &Module, list: &str) -> HashSet<FunctionId> {
    let long = module.funcs.iter_local().filter(|(_, code)| code.size() >= LEAST_INSTRUCTIONS);
    let named =
        Vec::from_iter(long.filter_map(|(id, _)| Some((id, module.funcs.get(id).name.as_ref()?))));
    let mut listed = HashSet::new();
    for line in list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let mut meant =
            named.iter().filter(|it| line.split(' ').all(|word| it.1.contains(word))).peekable();
        if meant.peek().is_none() {
            eprintln!("warning: no function has a name like `{line}`");
        }
        listed.extend(meant.map(|it| it.0));
    }
    listed
}

/// What is exported or may be called through a pointer, and all that this calls, short of what is `listed`.
fn needed(module: &Module, listed: &HashSet<FunctionId>) -> HashSet<FunctionId> {
    struct Waiting(Vec<FunctionId>);
    impl Visitor<'_> for Waiting {
        fn visit_function_id(&mut self, id: &FunctionId) {
            self.0.push(*id);
        }
    }
    let (mut waiting, mut needed) = (Waiting(Vec::from_iter(module.start)), HashSet::new());
    for export in module.exports.iter() {
        if let ExportItem::Function(id) = export.item {
            waiting.0.push(id);
        }
    }
    for element in module.elements.iter() {
        if let ElementItems::Functions(ids) = &element.items {
            waiting.0.extend(ids);
        }
    }
    while let Some(id) = waiting.0.pop() {
        if let FunctionKind::Local(code) = &module.funcs.get(id).kind
            && !listed.contains(&id)
            && needed.insert(id)
        {
            dfs_in_order(&mut waiting, code, code.entry_block());
        }
    }
    needed
}
