//! The `review` of a report: what the rules make of a player's entries, without the puzzle's own drawing.

use serde::{Deserialize, Serialize};

use super::view::{SCALE, ViolationReport};
use crate::kit::drawing::element::ElementDrawing;
use crate::kit::family::{Review, View};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ReviewReport {
    violations: Vec<ViolationReport>,
    /// The `id` of each clue that is met.
    finished: Vec<String>,
    remark: Option<String>,
    consequences: Option<ElementDrawing>,
    /// For the first places, the indices of the choices that are not plainly ruled out.
    candidates: Vec<Vec<usize>>,
}

impl ReviewReport {
    pub(super) fn new(review: Review, view: &View) -> Self {
        let (Review { violations, finished, remark, consequences, candidates }, places_at) =
            (review, view.place_finder());
        let brief = violations.into_iter().map(|it| ViolationReport::new(&it.brief(), &places_at));
        Self {
            violations: brief.collect(),
            finished: finished.into_iter().map(|id| id.0).collect(),
            consequences: consequences.map(|it| it.into_elements(SCALE)),
            remark,
            candidates,
        }
    }
}
