//! Gathers the pictures of a run, and lays them out as one document.

mod request;
mod sections;

use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;

use super::{Context, Generation, Job, NewPuzzle, Plan, Shortfall};
use crate::base::error::{Result, bail};
use crate::base::language::{Language, tr};
use crate::base::limits;
use crate::base::text::grouped;
use crate::documents::print::{self, Cover, Head, Medium, Paper};
use crate::kit::drawing::Drawing;
use crate::kit::family::Picture;
pub(super) use request::{BookletRequest, PrintRequest};
pub(crate) use sections::PartLayout;
use sections::{Booklet, Entry};

pub(crate) struct PrintOptions {
    /// For the whole document.
    pub(crate) layout: PartLayout,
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
    /// The number of each part's first puzzle, and its own options.
    parts: Vec<(u64, PartLayout)>,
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

    pub(crate) fn add_answer(&self, job: &Job, answer: Picture) -> Result<()> {
        let PrintOptions { is_booklet, language, .. } = self.options;
        self.add(Entry::new(job.position as u64 + 1, job.puzzle, answer, is_booklet, language)?)
    }

    /// Generates and adds the puzzles of `plan`. Each part starts a new page, under a heading of its own.
    /// `advance` takes how many more puzzles have been found.
    pub(crate) fn add_planned(
        &self,
        plan: &Plan,
        layout_of_part: &dyn Fn(usize) -> PartLayout,
        context: Context,
        advance: &dyn Fn(u64),
    ) -> Result<(), Shortfall> {
        let starts = plan.stretches.iter().dedup_by(|a, b| a.part == b.part);
        self.contents().parts =
            starts.map(|it| (it.earlier + 1, layout_of_part(it.part))).collect();
        plan.run(|stretch, seen| {
            let has_key = self.options.has_key;
            let generation =
                Generation { has_key, is_worksheet: true, ..stretch.generation(context) };
            generation.run(seen, |new| new, &mut |puzzles, found| {
                advance(found);
                puzzles
                    .into_iter()
                    .try_for_each(|(at, new)| self.add_new(stretch.earlier + at, new))
            })
        })
    }

    /// Adds a generated puzzle with all its solutions.
    fn add_new(&self, number: u64, new: NewPuzzle) -> Result<()> {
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
            let mut entry = Entry::new(number, puzzle, answer, index == 0, language)?;
            if others.is_none() {
                entry.remark(&NewPuzzle::too_many_for_key(language));
            }
            self.add(entry.labelled(&generated.labels(language).collect_vec()))?;
        }
        Ok(())
    }

    pub(crate) fn is_overfull(&self) -> bool {
        self.contents().shapes > limits::PICTURED_SHAPES
    }

    /// Adds a sentence below the last solution of puzzle `number`.
    pub(crate) fn remark(&self, number: u64, sentence: &str) {
        let mut contents = self.contents();
        if let Some(entry) = contents.entries.iter_mut().rfind(|entry| entry.number == number) {
            entry.remark(sentence);
        }
    }

    /// The title and the pages, unless the document is empty or was cut short. It takes the pictures away.
    pub(crate) fn lay_out(&self) -> Option<(String, Vec<Drawing>)> {
        if self.is_overfull() {
            return None;
        }
        let PrintOptions { ref layout, paper, medium, language, is_booklet, has_key } =
            self.options;
        let Contents { entries, parts, .. } = std::mem::take(&mut *self.contents());
        let (has_parts, is_lone) = (parts.len() > 1, entries.len() == 1 && !is_booklet);
        let family = entries.first()?.family();
        let needs_rules = entries.first()?.needs_rules();
        let usual_title = if has_parts { tr!(language, "Puzzles") } else { family.into() };
        let has_pages = medium == Medium::Pdf
            || paper.is_some()
            || layout.per_page.is_some()
            || parts.iter().any(|part| part.1.per_page.is_some());
        let booklet = Booklet {
            layout: PartLayout { title: layout.title.clone().filter(|_| !has_parts), ..*layout },
            parts,
            language,
            has_puzzles: is_booklet,
            has_key,
        };
        let mut sections = booklet.sections(entries);
        let pages = if has_pages {
            let name_prompt = tr!(language, "Name:");
            let cover_title = layout.title.clone().filter(|_| has_parts);
            let cover = cover_title.map(|title| Cover { title, name_prompt });
            let footer = |page, pages| tr!(language, "Page {page} of {pages}", page, pages);
            print::pages(sections, cover, paper.unwrap_or_default(), footer)
        } else {
            if is_lone && layout.title.is_none() {
                let Head { preamble, .. } = std::mem::take(&mut sections[0].head);
                if let Some(last) = sections[0].figures.last_mut().filter(|_| needs_rules) {
                    last.notes.insert(0, preamble);
                }
            }
            vec![print::sheet(sections)]
        };
        Some((layout.title.clone().unwrap_or(usual_title), pages))
    }
}
