//! Cuts FlatZinc into its items, so that an error has a line.

use crate::error::{Error, Result};
use crate::flatzinc::tokens::{is_gap, tokens};

/// The parser calls itself for each open bracket.
const DEEPEST: usize = 100;

/// Each item with its first line. It has no comments, no comma that ends a list, and no spaces around
/// brackets, since the parser does not allow those everywhere.
pub(super) fn split(text: &str) -> impl Iterator<Item = Result<(usize, String)>> {
    let (mut tokens, mut line) = (tokens(text), 1);
    std::iter::from_fn(move || {
        let (mut item, mut first_line, mut depth, mut follows_gap) =
            (String::new(), line, 0usize, false);
        for token in &mut tokens {
            line += token.matches('\n').count();
            if is_gap(token) {
                follows_gap = true;
                first_line = if item.is_empty() { line } else { first_line };
                continue;
            }
            let is_tight = item.is_empty()
                || item.ends_with(['(', '[', '{', ',', '.'])
                || token.starts_with(['(', ')', ']', '}', ',', ';', '.']);
            if std::mem::take(&mut follows_gap) && !is_tight {
                item.push(' ');
            }
            match token {
                "(" | "[" if depth == DEEPEST => {
                    return Some(Err(Error::new("brackets are nested too deeply").at_line(line)));
                }
                "(" | "[" => depth += 1,
                ")" | "]" => {
                    depth = depth.saturating_sub(1);
                    item.truncate(item.strip_suffix(',').unwrap_or(&item).len());
                }
                ";" => return Some(Ok((first_line, item + token))),
                _ => {}
            }
            item += token;
        }
        let unfinished = || Error::new("this item lacks its `;`; the file may have been cut off");
        (!item.is_empty()).then(|| Err(unfinished().at_line(first_line)))
    })
}
