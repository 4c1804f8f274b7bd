//! Gathers the pictures of a run, and lays them out as one document.

mod booklet;
mod entry;
mod example;
mod order;
mod own;
mod pages;
mod request;
mod sections;

use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;

use super::{Context, Generation, Job, NewPuzzle, Plan, Shortfall};
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::base::limits;
use crate::base::text::grouped;
use crate::documents::print::{Medium, Paper, Style};
use crate::kit::family::Picture;
pub(super) use booklet::BookletRequest;
use entry::Entry;
pub(crate) use own::Finding;
pub(super) use request::PrintRequest;
pub(crate) use sections::PartLayout;

pub(crate) struct PrintOptions {
    /// For the whole document.
    pub(crate) layout: PartLayout,
    pub(crate) author: Option<String>,
    pub(crate) style: Style,
    pub(crate) paper: Option<Paper>,
    pub(crate) medium: Medium,
    pub(crate) language: Language,
    /// Whether the puzzles come first, and their solutions form a key.
    pub(crate) is_booklet: bool,
    pub(crate) has_key: bool,
}

pub(crate) struct Printout {
    pub(crate) options: PrintOptions,
    contents: Mutex<Contents>,
}

#[derive(Default)]
struct Contents {
    entries: Vec<Entry>,
    parts: Vec<PartLayout>,
    is_share: bool,
    shapes: usize,
}

impl Printout {
    pub(crate) fn new(options: PrintOptions) -> Self {
        Self { options, contents: Mutex::default() }
    }

    /// Refuses before any work what would be refused after it.
    pub(crate) fn admit(puzzles: u64) -> Result<()> {
        if puzzles > limits::PICTURED_PUZZLES {
            bail!("one document holds up to {} puzzles", grouped(limits::PICTURED_PUZZLES));
        }
        Ok(())
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn add(&self, entry: Entry) -> Result<()> {
        let mut contents = self.contents();
        contents.shapes += entry.shape_count();
        if contents.shapes > limits::PICTURED_SHAPES {
            bail!(
                "the pictures pass the limit of {} shapes; draw fewer puzzles, or give ⟨limit⟩",
                grouped(limits::PICTURED_SHAPES)
            );
        }
        contents.entries.push(entry);
        Ok(())
    }

    pub(crate) fn add_answer(&self, job: &Job, comments: &str, answer: Picture) -> Result<()> {
        let PrintOptions { is_booklet, language, .. } = self.options;
        let puzzle = (job.puzzle, job.puzzle.credits(comments));
        self.add(Entry::new(job.position as u64 + 1, puzzle, answer, is_booklet, language)?)
    }

    /// Each part starts a new page, under a heading of its own.
    pub(crate) fn set_parts(&self, parts: Vec<PartLayout>) {
        self.contents().parts = parts;
    }

    pub(crate) fn puzzle_count(&self) -> usize {
        self.contents().entries.iter().map(|entry| (entry.part, entry.number)).unique().count()
    }

    /// Generates and adds the puzzles of `plan`. `advance` takes how many more puzzles have been found.
    pub(crate) fn add_planned(
        &self,
        plan: &Plan,
        context: Context,
        advance: &dyn Fn(u64),
    ) -> Vec<Shortfall> {
        self.contents().is_share = context.shard.is_some();
        plan.run(|stretch, seen| {
            let has_key = self.options.has_key;
            let generation =
                Generation { has_key, is_worksheet: true, ..stretch.generation(context) };
            generation.run(seen, |new| new, &mut |puzzles, found| {
                advance(found);
                puzzles
                    .into_iter()
                    .try_for_each(|(at, new)| self.add_new(stretch.part, stretch.earlier + at, new))
            })
        })
    }

    /// Adds a generated puzzle with all its solutions.
    fn add_new(&self, part: usize, number: u64, new: NewPuzzle) -> Result<()> {
        let NewPuzzle { generated, others } = new;
        let (puzzle, language) = (&*generated.puzzle, self.options.language);
        let all =
            [&generated.solution].into_iter().chain(others.iter().flatten()).cloned().collect_vec();
        let answers = match puzzle.picture_of_all(&all, language) {
            Some(picture) => vec![picture],
            None => {
                all.iter().map(|solution| puzzle.picture(Some(solution), language)).try_collect()?
            }
        };
        for (index, answer) in answers.into_iter().enumerate() {
            let mut entry =
                Entry::new(number, (puzzle, Default::default()), answer, index == 0, language)?;
            if others.is_none() {
                entry.remark(&NewPuzzle::too_many_for_key(language));
            }
            let (rating, origin, subject) =
                (generated.rating, generated.remark.clone(), generated.subject);
            self.add(Entry { part, rating, origin, subject, ..entry })?;
        }
        Ok(())
    }

    pub(crate) fn is_overfull(&self) -> bool {
        self.contents().shapes > limits::PICTURED_SHAPES
    }

    /// Adds a sentence below the last solution of puzzle `number`. Without one, it has no other solutions.
    pub(crate) fn remark(&self, number: u64, sentence: Option<&str>) {
        let mut contents = self.contents();
        if let Some(entry) = contents.entries.iter_mut().rfind(|entry| entry.number == number) {
            entry.is_last = sentence.is_none();
            sentence.into_iter().for_each(|it| entry.remark(it));
        }
    }
}
