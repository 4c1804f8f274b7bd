//! The rows of the table. Each group has a file here, and a place in [`all`].

mod change;
mod hard;
mod matchsticks;
mod native_queens;
mod native_sudoku;
mod new_sudokus;
mod sat_queens;
mod sat_sudoku;
mod statements;
mod tatham;
mod variants;

use crate::Result;
use crate::contender::Peer;
use crate::race::Race;
use crate::workspace::Workspace;

pub(crate) fn all(workspace: &Workspace, peers: &[Peer]) -> Vec<Row> {
    [
        sat_sudoku::rows(workspace),
        native_sudoku::rows(workspace, peers),
        new_sudokus::rows(),
        tatham::rows(),
        sat_queens::rows(),
        native_queens::rows(),
        matchsticks::rows(),
        change::rows(),
        statements::rows(),
        hard::rows(),
        variants::rows(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

type Prepare = dyn Fn(&Workspace) -> Result<Race>;

pub(crate) struct Row {
    pub(crate) title: String,
    /// Makes the input. It is called only for the rows that are picked.
    pub(crate) prepare: Box<Prepare>,
    /// Takes minutes, and so runs only when `--only` picks it.
    pub(crate) is_long: bool,
}

impl Row {
    fn new(
        title: impl Into<String>,
        prepare: impl Fn(&Workspace) -> Result<Race> + 'static,
    ) -> Self {
        Self { title: title.into(), prepare: Box::new(prepare), is_long: false }
    }

    fn long(self) -> Self {
        Self { is_long: true, ..self }
    }
}
