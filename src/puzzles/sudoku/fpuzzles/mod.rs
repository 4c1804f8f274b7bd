//! The format of f-puzzles, which SudokuPad opens too: a JSON document, packed into a link.
//! docs/links.md describes it for users.

mod bare_json;
pub(super) mod cosmetics;
mod credits;
mod drawings;
pub(super) mod fields;
mod grid;
mod keys;
mod link;
mod packing;
mod presentation;
mod read;
mod rule_text;
mod statements;
#[cfg(test)]
mod tests;
mod write;

pub(super) use bare_json::BareJson;
pub(super) use link::{has_comment, is_link, read_link, refusal, several_links};
pub(super) use packing::unpack;
pub(super) use presentation::Presentation;
pub(super) use write::{to_fpuzzles, to_sudokupad};

/// A puzzle's JSON, or an object in it.
type Object = serde_json::Map<String, serde_json::Value>;
