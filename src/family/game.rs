//! The game of any [`EntryGrid`]: enter, take back, check, hint and reveal.

use itertools::Itertools;

use super::entries::{EntryGrid, tightened, with_square_named, words};
use super::{EngineChoice, Game, Puzzle, Question, Turn};
use crate::budget::{Budget, Halt};
use crate::diagnosis::Fact;
use crate::error::{Error, Result, bail};
use crate::family::hint::{Attempt, Hint, Outlook};
use crate::family::puzzle_source::PuzzleSource;
use crate::search::{Run, Solution};
use crate::style::{Styler, Tone};
use crate::text::aligned;

const PROMPT: &str = "Your move (or help): ";
const COMMANDS: [[&str; 2]; 6] = [
    ["clear r1c2", "takes an entry back"],
    ["undo", "takes the last move back"],
    ["check", "says whether your entries are right"],
    ["hint", "gives one step"],
    ["reveal", "shows a solution, and ends the game"],
    ["quit", "leaves"],
];

pub(crate) struct GridGame {
    source: PuzzleSource,
    styler: Styler,
    puzzle: Option<Box<dyn Puzzle>>,
    /// The entries after each move, starting with none.
    history: Vec<Vec<Fact>>,
}

/// One turn's view of the game.
struct Table<'a> {
    puzzle: &'a dyn Puzzle,
    entry_grid: &'a dyn EntryGrid,
    history: &'a mut Vec<Vec<Fact>>,
    styler: Styler,
    budget: Budget<'a>,
}

impl GridGame {
    pub(crate) fn boxed(source: PuzzleSource, styler: Styler) -> Box<dyn Game> {
        Box::new(Self { source, styler, puzzle: None, history: vec![Vec::new()] })
    }
}

impl Game for GridGame {
    fn play(&mut self, reply: Option<&str>, budget: Budget) -> Result<Turn, Halt> {
        let puzzle = match &self.puzzle {
            Some(puzzle) => &**puzzle,
            None => &**self.puzzle.insert(self.source.deal(budget)?),
        };
        let entry_grid =
            puzzle.entry_grid().ok_or_else(|| Error::fault("this puzzle has no sheet"))?;
        let mut table =
            Table { puzzle, entry_grid, history: &mut self.history, styler: self.styler, budget };
        match reply {
            None => table.start(),
            Some(reply) => table.obey(reply),
        }
    }
}

fn ask(text: String) -> Turn {
    Turn::Ask(format!("{text}\n{PROMPT}"))
}

impl Table<'_> {
    fn entries(&self) -> &[Fact] {
        self.history.last().map_or(&[], Vec::as_slice)
    }

    fn attempt<'a>(&'a self, entries: &'a [Fact]) -> Attempt<'a> {
        let engine = EngineChoice::Auto.resolve(self.puzzle, Question::Unique, 0);
        Attempt {
            puzzle: self.puzzle,
            entries,
            engine,
            run: Run { budget: self.budget, ..Run::default() },
        }
    }

    fn start(&self) -> Result<Turn, Halt> {
        let mut title = self.puzzle.title();
        let Outlook::Open { solution, is_proper } = self.attempt(&[]).outlook()? else {
            let why = self.puzzle.why_none().map_or(String::new(), |why| format!("; {why}"));
            return Ok(Turn::Unsolvable(format!("{title}: there is no solution{why}.\n")));
        };
        if let (true, Ok(rater)) = (is_proper, self.puzzle.rater()) {
            title += &format!(", {}", rater.rate(&solution, self.budget)?.label());
        }
        let others =
            if is_proper { "" } else { "There are several solutions, and any of them wins.\n" };
        let heading = format!("{}\n{others}", self.styler.apply(Tone::Strong, title));
        Ok(match self.after_move() {
            Turn::Ask(_) => ask(heading + &self.board() + &self.help()),
            _ => Turn::Finish(heading + &self.board() + "Nothing is left to fill in.\n"),
        })
    }

    fn obey(&mut self, reply: &str) -> Result<Turn, Halt> {
        let reply = with_square_named(&tightened(reply));
        let words = words(&reply).collect_vec();
        let moved = match (words.first().unwrap_or(&"").to_ascii_lowercase().as_str(), words.len())
        {
            ("", _) => return Ok(ask(self.board())),
            ("help" | "?", 1) => return Ok(ask(self.help())),
            ("check", 1) => return self.check(),
            ("hint", 1) => return self.hint(),
            ("reveal", 1) => return self.reveal(),
            ("undo", 1) if self.history.len() == 1 => {
                Err(Error::new("there is no move to take back"))
            }
            ("undo", 1) => {
                self.history.pop();
                Ok(())
            }
            ("clear", _) => self.clear(&words[1..]),
            _ => self.enter(&words),
        };
        Ok(match moved {
            Ok(()) => self.after_move(),
            Err(error) => ask(self.styler.apply(Tone::Bad, format_args!("Sorry, {error}.")) + "\n"),
        })
    }

    fn enter(&mut self, words: &[&str]) -> Result<()> {
        let mut entries = self.entries().to_vec();
        for word in words {
            let entry = self.entry_grid.read_entry(word)?;
            self.require_free(entry.variable)?;
            let is_outdated =
                |old: &Fact| old.value == entry.value || (old.is_equal && entry.is_equal);
            entries.retain(|old| old.variable != entry.variable || !is_outdated(old));
            entries.push(entry);
        }
        self.history.push(entries);
        Ok(())
    }

    fn clear(&mut self, words: &[&str]) -> Result<()> {
        let squares: Vec<_> =
            words.iter().map(|word| self.entry_grid.read_square(word)).try_collect()?;
        squares.iter().try_for_each(|&(variable, _)| self.require_free(variable))?;
        let is_named = |entry: &Fact| {
            [None, Some(entry.value)]
                .iter()
                .any(|&value| squares.contains(&(entry.variable, value)))
        };
        let kept = self.entries().iter().copied().filter(|entry| !is_named(entry)).collect_vec();
        if kept.len() == self.entries().len() {
            bail!("that clears nothing; name a square with an entry, as in clear r1c2");
        }
        self.history.push(kept);
        Ok(())
    }

    fn require_free(&self, variable: usize) -> Result<()> {
        match self.entry_grid.given(variable) {
            Some(value) => {
                bail!("{} is part of the puzzle", self.puzzle.describe(Fact::is(variable, value)))
            }
            None => Ok(()),
        }
    }

    fn values(&self) -> impl Iterator<Item = Option<u32>> {
        (0..self.entry_grid.variables()).map(|variable| {
            let entry =
                self.entries().iter().find(|entry| entry.is_equal && entry.variable == variable);
            self.entry_grid.given(variable).or(entry.map(|entry| entry.value))
        })
    }

    fn after_move(&self) -> Turn {
        let verdict =
            self.values().collect::<Option<Solution>>().map(|answer| self.puzzle.check(&answer));
        if verdict == Some(Ok(())) {
            return Turn::Finish(format!(
                "{}{}\n",
                self.board(),
                self.styler.apply(Tone::Good, "Solved!")
            ));
        }
        let clash = self.entry_grid.clash(self.entries()).or(verdict.and_then(Result::err));
        let warning = clash
            .map(|clash| self.styler.apply(Tone::Bad, format_args!("Careful: {clash}.")) + "\n");
        ask(self.board() + &warning.unwrap_or_default())
    }

    fn check(&self) -> Result<Turn, Halt> {
        let attempt = self.attempt(self.entries());
        Ok(ask(match attempt.outlook()? {
            Outlook::Wrong(conflicts) => attempt.blame(&conflicts).draw(&attempt, self.styler),
            _ => {
                let left = self.values().filter(Option::is_none).count();
                format!("{} {left} more to go.\n", self.styler.apply(Tone::Good, "Right so far."))
            }
        }))
    }

    fn hint(&mut self) -> Result<Turn, Halt> {
        let attempt = self.attempt(self.entries());
        let hint = attempt.hint()?;
        let mut text = hint.draw(&attempt, self.styler);
        if let Hint::Deduction(deduction) = hint
            && deduction.facts.iter().all(|fact| !fact.is_equal)
        {
            self.history.push([self.entries(), &deduction.facts].concat());
            text += "That is noted, so the next hint goes on from it.\n";
        }
        Ok(ask(text))
    }

    /// Of several solutions, one that keeps the player's entries, if any does.
    fn reveal(&self) -> Result<Turn, Halt> {
        for entries in [self.entries(), &[]] {
            if let Outlook::Open { solution, is_proper } = self.attempt(entries).outlook()? {
                let heading = if is_proper { "The solution" } else { "A solution" };
                return Ok(Turn::Finish(format!(
                    "{heading}:\n{}",
                    self.puzzle.draw(&solution, None, self.styler)
                )));
            }
        }
        Err(Error::fault("the puzzle lost its solution").into())
    }

    fn board(&self) -> String {
        self.entry_grid.draw_entries(self.entries(), &[], self.styler)
    }

    fn help(&self) -> String {
        let rows = self
            .entry_grid
            .entry_help()
            .iter()
            .chain(&COMMANDS)
            .map(|row| row.map(String::from).to_vec());
        aligned(&rows.collect_vec(), &[false; 2]).join("\n") + "\n"
    }
}
