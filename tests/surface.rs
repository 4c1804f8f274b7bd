//! A snapshot of the public library, read from the source.
//!
//! The `unreachable_pub` lint makes sure that `pub` marks only what users can reach.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use quote::{ToTokens, quote};
use syn::{Attribute, Fields, ImplItem, Item, ItemImpl, TraitItem, Visibility, parse_quote};

/// An item, and the top-level module that it is in.
type Placed = (String, Item);

fn gather(source: Vec<Item>, folder: &Path, layer: &str, found: &mut Vec<Placed>) {
    for mut item in source {
        if let Item::Mod(module) = &mut item {
            if module.attrs.iter().any(is_for_tests) {
                continue;
            }
            let name = module.ident.to_string();
            let inner = folder.join(&name);
            let items = module.content.take().map(|content| content.1).unwrap_or_else(|| {
                let file = inner.with_extension("rs");
                parse(&if file.exists() { file } else { inner.join("mod.rs") })
            });
            gather(items, &inner, if layer.is_empty() { &name } else { layer }, found);
        }
        found.push((layer.into(), item));
    }
}

fn parse(path: &Path) -> Vec<Item> {
    syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items
}

fn is_for_tests(attribute: &Attribute) -> bool {
    let text = attribute.meta.to_token_stream().to_string().replace(' ', "");
    ["cfg(test)", "cfg(any(test,fuzzing))"].contains(&text.as_str())
}

fn is_pub(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn words(tokens: impl ToTokens) -> Vec<String> {
    let text = tokens.to_token_stream().to_string();
    text.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from).collect()
}

/// The name of a type or a trait, and whether it is public.
fn declared(item: &Item) -> Option<(String, bool)> {
    let (name, visibility) = match item {
        Item::Enum(item) => (&item.ident, &item.vis),
        Item::Struct(item) => (&item.ident, &item.vis),
        Item::Trait(item) => (&item.ident, &item.vis),
        Item::Type(item) => (&item.ident, &item.vis),
        Item::Union(item) => (&item.ident, &item.vis),
        _ => return None,
    };
    Some((name.to_string(), is_pub(visibility)))
}

/// The declared types and traits: each one's layer, name, and whether it is public.
struct Names(Vec<(String, String, bool)>);

impl Names {
    /// Whether `word` names a public type or trait, if it names one of ours. Of two namesakes, a layer means its own.
    fn is_public(&self, word: &str, layer: &str) -> Option<bool> {
        let namesakes = self.0.iter().filter(|(_, name, _)| name == word);
        namesakes.max_by_key(|(home, _, is_pub)| (home == layer, *is_pub)).map(|entry| entry.2)
    }

    fn is_mentioned(&self, tokens: impl ToTokens, layer: &str) -> bool {
        words(tokens).iter().any(|word| self.is_public(word, layer) == Some(true))
    }

    fn is_public_impl(&self, item: &ItemImpl, layer: &str) -> bool {
        let Some((path, _)) = &item.trait_ else { return false };
        let (name, target) = (path.segments.last().unwrap().ident.to_string(), &item.self_ty);
        // `fmt::Write` is not ours, whatever we have of that name.
        let is_ours = path.segments.len() == 1 || path.segments[0].ident == "crate";
        let is_hidden = is_ours && self.is_public(&name, layer) == Some(false);
        !is_hidden && self.is_mentioned(quote!(#path #target), layer)
    }
}

/// What a user sees of `item`.
fn outline(mut item: Item, layer: &str, names: &Names) -> Option<Item> {
    let is_public = match &mut item {
        Item::Impl(block) => {
            let is_whole = names.is_public_impl(block, layer);
            block.items.retain_mut(|member| match member {
                ImplItem::Fn(method) => {
                    method.block.stmts.clear();
                    is_pub(&method.vis)
                }
                ImplItem::Const(constant) => is_whole || is_pub(&constant.vis),
                _ => is_whole,
            });
            is_whole || !block.items.is_empty()
        }
        Item::Fn(function) => {
            function.block.stmts.clear();
            is_pub(&function.vis)
        }
        Item::Struct(record) => {
            hide_private(&mut record.fields);
            is_pub(&record.vis)
        }
        Item::Trait(contract) => {
            for member in &mut contract.items {
                if let TraitItem::Fn(method) = member {
                    method.default.iter_mut().for_each(|body| body.stmts.clear());
                }
            }
            is_pub(&contract.vis)
        }
        // What a macro makes cannot be seen from here, so one that may make something public is shown whole.
        Item::Macro(call) => {
            let text = call.to_token_stream().to_string();
            text.contains("macro_export")
                || text.replace("pub (", "").contains("pub ")
                || (text.contains("impl") || call.ident.is_none())
                    && names.is_mentioned(&call.mac.tokens, layer)
        }
        Item::Const(item) => is_pub(&item.vis),
        Item::Mod(item) => is_pub(&item.vis),
        Item::Static(item) => is_pub(&item.vis),
        Item::Use(item) => is_pub(&item.vis),
        other => declared(other).is_some_and(|(_, is_public)| is_public),
    };
    is_public.then_some(item)
}

fn hide_private(fields: &mut Fields) {
    match fields {
        Fields::Named(fields) if !fields.named.iter().all(|field| is_pub(&field.vis)) => {
            fields.named =
                fields.named.iter().filter(|field| is_pub(&field.vis)).cloned().collect();
            fields.named.push(parse_quote!(private: _));
        }
        Fields::Unnamed(fields) => {
            let private = fields.unnamed.iter_mut().filter(|field| !is_pub(&field.vis));
            private.for_each(|field| *field = parse_quote!(_));
        }
        _ => {}
    }
}

/// Sorted, so that moving an item to another file changes nothing.
fn surface(root: Vec<Item>, folder: &Path) -> String {
    let mut items = Vec::new();
    gather(root, folder, "", &mut items);
    let name = |(layer, item): &Placed| declared(item).map(|(name, is)| (layer.clone(), name, is));
    let names = Names(items.iter().filter_map(name).collect());
    let print = |item: Item| {
        let text = prettyplease::unparse(&parse_quote!(#item));
        text.lines().filter(|line| !line.trim_start().starts_with("///")).join("\n")
    };
    let public = items.into_iter().filter_map(|(layer, item)| outline(item, &layer, &names));
    public.map(print).sorted().join("\n\n")
}

#[test]
fn the_public_library() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let text = surface(parse(&source.join("lib.rs")), &source);
    insta::with_settings!({snapshot_path => "../snapshots", prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!("library", text);
    });
}

#[test]
fn all_that_is_public_is_seen_and_nothing_else() {
    let file: syn::File = parse_quote! {
        mod api {
            /// secret
            #[derive(Clone)]
            pub struct Grid { pub size: u8, secret: u8 }
            #[non_exhaustive]
            pub enum Verdict { Unique(Grid) }
            impl Grid { pub fn solve(&self) -> Verdict { secret() } pub(crate) fn secret() {} }
            impl Iterator for Grid { type Item = u8; fn next(&mut self) -> Option<u8> { secret() } }
            impl From<Grid> for String {}
            impl Secret for Grid {}
            display!(Verdict);
        }
        mod inner {
            pub(crate) trait Secret {}
            pub(crate) struct Grid;
            impl Secretive for Grid {}
            impl Default for Verdict {}
        }
        #[cfg(test)]
        pub mod secret {}
        pub use api::{Grid, Verdict};
    };
    let text = surface(file.items, Path::new(""));
    let wanted = "derive(Clone)|pub size: u8|private: _|non_exhaustive|Unique(Grid)|pub fn solve(&self) -> Verdict|\
        type Item = u8|From<Grid> for String|display!(Verdict)|Default for Verdict|pub use api::{Grid, Verdict}";
    assert!(wanted.split('|').all(|part| text.contains(part)), "{text}");
    assert!(!text.to_lowercase().contains("secret"), "{text}");
}
