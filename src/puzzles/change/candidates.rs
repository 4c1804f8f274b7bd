//! Which rows are in every selection, in some, and in none.

use itertools::Itertools;

use super::Change;
use crate::base::budget::Halt;
use crate::base::style::Styler;
use crate::base::text::listed;
use crate::kit::family::Candidates;
use crate::solver::search::{RangeSearch, Run};

impl Candidates for Change {
    fn draw_candidates(&self, candidates: &[Vec<u32>], _: Styler) -> String {
        let taken = |(pool, counts): (usize, &Vec<u32>)| match counts[..] {
            [0] | [1] | [0, 1] => self.pool_name(pool),
            _ => format!("{} × {}", count_ranges(counts), self.pool_name(pool)),
        };
        let group = |label, is_member: fn(&[u32]) -> bool| {
            let pools = candidates.iter().enumerate();
            listed(label, pools.filter(|(_, counts)| is_member(counts)).map(taken))
        };
        group("In every match:", |counts| counts[0] > 0)
            + &group("In some matches:", |counts| counts[0] == 0 && counts.len() > 1)
            + &group("In no match:", |counts| counts == [0])
    }

    fn native_range_search<'a>(&'a self, run: Run<'a>) -> Result<Option<RangeSearch<'a>>, Halt> {
        self.range_search(run).map(Some)
    }
}

/// `0-3/5` for 0, 1, 2, 3 and 5.
fn count_ranges(counts: &[u32]) -> String {
    let runs = counts.iter().map(|&count| (count, count));
    let runs = runs.coalesce(|a, b| if a.1 + 1 == b.0 { Ok((a.0, b.1)) } else { Err((a, b)) });
    runs.map(
        |(least, most)| if least == most { least.to_string() } else { format!("{least}-{most}") },
    )
    .join("/")
}
