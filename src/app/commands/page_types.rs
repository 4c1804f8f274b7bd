//! Writes the page's types of reports from the Rust ones. ts-rs cannot write a flattened `Option`, so
//! those few fields are skipped.

use std::any::TypeId;
use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::Report;
use super::draw::Shown;

const UPDATE: &str = "UPDATE_TYPES";

#[derive(Default)]
struct Declarations {
    seen: HashSet<TypeId>,
    texts: BTreeSet<(String, String)>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Only a derived type has a path, and a declaration of its own.
        if T::output_path().is_some() {
            let config = Config::new().with_large_int("number");
            self.texts.insert((T::ident(&config), T::decl(&config)));
        }
        T::visit_dependencies(self);
    }
}

#[test]
fn the_types_of_the_page_are_those_of_the_reports() {
    let mut declarations = Declarations::default();
    declarations.visit::<Report>();
    declarations.visit::<Shown>();
    let mut text = format!(
        "// Generated from the Rust types by `{UPDATE}=1 cargo test --lib page_types`.\n\n"
    );
    text += "declare namespace Library {\n";
    for (_, declaration) in declarations.texts {
        // The comments are left to the Rust types.
        let parts = declaration.split("\n/**").map(|part| part.rsplit("*/\n").next().unwrap());
        text += &format!("  {}\n", String::from_iter(parts).replace(", }", " }"));
    }
    text += "}\n";
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("web/library.d.ts");
    if std::env::var_os(UPDATE).is_some() {
        std::fs::write(&path, &text).unwrap();
    }
    let stored = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(stored == text, "web/library.d.ts is stale; run this test with {UPDATE}=1");
}
