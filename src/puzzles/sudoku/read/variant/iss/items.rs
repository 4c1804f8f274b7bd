//! An ISS string as a tree of items.

use crate::base::error::{Error, Result};
use crate::base::limits;

/// The items that hold other items, up to an `.End`.
pub(super) const GROUPS: [&str; 4] = ["Or", "And", "Replicate", "Container"];

/// `.Cage~3~R1C1~R1C2` has a name and three arguments.
pub(super) struct Item<'a> {
    pub(super) line: usize,
    pub(super) name: &'a str,
    pub(super) arguments: Vec<&'a str>,
    pub(super) children: Vec<Item<'a>>,
}

impl<'a> Item<'a> {
    /// `texts` are the items without their dots, each with its line.
    pub(super) fn tree(texts: &'a [(usize, String)]) -> Result<Vec<Self>> {
        let (mut top, mut open) = (Vec::new(), Vec::<Self>::new());
        for (line, text) in texts {
            let mut words = text.split('~');
            let name = words.next().unwrap_or_default();
            let item = Self { line: *line, name, arguments: words.collect(), children: Vec::new() };
            let finished = match name {
                _ if GROUPS.contains(&name) && open.len() == limits::SUDOKU_RULE_DEPTH => {
                    item.refused(format!("groups may be nested at most {} deep", open.len()))?
                }
                _ if GROUPS.contains(&name) => {
                    open.push(item);
                    continue;
                }
                "End" => open
                    .pop()
                    .map_or_else(|| item.refused("this `.End` closes no group".into()), Ok)?,
                _ => item,
            };
            open.last_mut().map_or(&mut top, |group| &mut group.children).push(finished);
        }
        match open.pop() {
            Some(group) => group.refused(format!("`.{}` has no `.End`", group.name)),
            None => Ok(top),
        }
    }

    pub(super) fn located<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|error| error.at_line(self.line))
    }

    fn refused<T>(&self, cause: String) -> Result<T> {
        self.located(Err(Error::new(cause)))
    }
}
