//! The plan of the source, as docs/architecture.md describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each uses only those before it.
const GROUPS: [&str; 6] = ["base", "solver", "kit", "documents", "puzzles", "app"];

/// A path from the crate's root.
type ItemPath = Vec<String>;

struct Import {
    file: PathBuf,
    user: ItemPath,
    used: ItemPath,
}

/// Every path in `folder` of `src/` that starts with `crate` or `super`, outside comments.
fn imports(folder: &str) -> Vec<Import> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut pending, mut imports) = (vec![root.join(folder)], Vec::new());
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let file = path.strip_prefix(&root).unwrap();
            let mut user: ItemPath =
                file.with_extension("").iter().map(|name| name.display().to_string()).collect();
            user.pop_if(|name| name == "mod");
            for used in paths_in(&std::fs::read_to_string(&path).unwrap(), &user) {
                imports.push(Import { file: file.into(), user: user.clone(), used });
            }
        }
    }
    assert!(!imports.is_empty(), "nothing was read in {folder}");
    imports
}

fn paths_in(source: &str, module: &[String]) -> Vec<ItemPath> {
    let (source, tests) = source.split_once("mod tests {").unwrap_or((source, ""));
    let mut paths = Vec::new();
    for (text, module) in [(source, module), (tests, &[module, &["tests".into()]].concat())] {
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code = lines.collect::<Vec<_>>().join("\n");
        for (start, _) in code.match_indices("crate::").chain(code.match_indices("super::")) {
            if !code[..start].ends_with("::") && !code[..start].ends_with("(in ") {
                read_tree(&mut &code[start..], module.to_vec(), &mut paths);
            }
        }
    }
    paths
}

/// Takes a tree such as `super::{a, b::c}` off the start of `code`.
fn read_tree(code: &mut &str, mut path: ItemPath, paths: &mut Vec<ItemPath>) {
    loop {
        *code = code.trim_start();
        if code.starts_with('{') {
            while let Some(rest) = code.strip_prefix(['{', ',']) {
                *code = rest.trim_start();
                if !code.starts_with('}') {
                    read_tree(code, path.clone(), paths);
                }
                *code = &code[code.find([',', '}']).unwrap()..];
            }
            *code = &code[1..];
            return;
        }
        let rest = code.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        match &code[..code.len() - rest.len()] {
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            name => path.push(name.into()),
        }
        *code = rest.strip_prefix("::").unwrap_or(rest);
        if !rest.starts_with("::") {
            return paths.push(path);
        }
    }
}

#[test]
fn each_group_uses_only_those_before_it() {
    // What the crate's root exports comes from any group, so it counts as the last.
    let rank = |path: &ItemPath| GROUPS.iter().position(|it| *it == path[0]).unwrap_or(5);
    let upward: Vec<_> = GROUPS
        .into_iter()
        .flat_map(imports)
        .filter(|import| rank(&import.used) > rank(&import.user))
        .map(|import| format!("{} uses {}", import.file.display(), import.used.join("::")))
        .collect();
    assert!(upward.is_empty(), "{upward:#?}");
}

/// A folder counts as one module.
#[test]
fn the_modules_of_the_command_line_form_no_circle() {
    let imports = imports("app/cli");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app/cli");
    let module = |path: &ItemPath| {
        let is_module = |name: &&String| {
            folder.join(name).is_dir() || folder.join(name).with_extension("rs").is_file()
        };
        path.get(2).filter(is_module).cloned().unwrap_or("mod".into())
    };
    let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
    for import in imports.iter().filter(|it| it.used.starts_with(&["app".into(), "cli".into()])) {
        let (user, used) = (module(&import.user), module(&import.used));
        if user != used {
            assert_ne!(used, "mod", "{} uses the root, which uses it", import.file.display());
            uses.entry(user).or_default().insert(used);
        }
    }
    let is_settled = |uses: &BTreeMap<String, BTreeSet<String>>, name: &String| {
        uses[name].iter().all(|used| !uses.contains_key(used))
            || uses.values().all(|used| !used.contains(name))
    };
    while let Some(name) = uses.keys().find(|name| is_settled(&uses, name)).cloned() {
        uses.remove(&name);
    }
    assert!(uses.is_empty(), "these use each other: {:?}", uses.keys());
}
