//! Turns what a run has gathered into pages, in the style that is asked for.

use itertools::Itertools;

use super::entry::Entry;
use super::sections::Booklet;
use super::{Contents, PartLayout, PrintOptions, Printout};
use crate::base::language::{Language, tr};
use crate::documents::print::{self, Cover, Front, Head, Medium, Paper, Style};
use crate::kit::drawing::Drawing;

impl Printout {
    /// The title and the pages, unless the document is empty or too large. It takes the pictures away.
    pub(crate) fn lay_out(&self) -> Option<(String, Vec<Drawing>)> {
        if self.is_overfull() {
            return None;
        }
        let PrintOptions {
            ref layout,
            ref author,
            style,
            paper,
            medium,
            language,
            is_booklet,
            has_key,
        } = self.options;
        let Contents { entries, parts, is_share, .. } = std::mem::take(&mut *self.contents());
        let (has_parts, is_lone) = (parts.len() > 1, entries.len() == 1 && !is_booklet);
        let (family, needs_rules) =
            entries.first().map(|it| (it.family(), it.answer.needs_rules))?;
        let usual_title = if has_parts { tr!(language, "Puzzles") } else { family.into() };
        let title = layout.title.clone().unwrap_or(usual_title);
        let has_pages = medium == Medium::Pdf
            || paper.is_some()
            || author.is_some()
            || parts.iter().chain([layout]).any(|part| part.per_page.is_some());
        let front = (style == Style::Book).then(|| front(&title, author, &entries, language));
        let own_title = layout.title.clone().filter(|_| !has_parts && front.is_none());
        let booklet = Booklet {
            layout: PartLayout { title: own_title, ..*layout },
            parts,
            is_share,
            style,
            language,
            has_puzzles: is_booklet,
            has_key,
        };
        let (mut sections, paper) = (booklet.sections(entries), paper.unwrap_or(Paper::A4));
        let pages = if let Some(front) = front {
            print::book(sections, &front, paper, language)
        } else if has_pages {
            let name_prompt = tr!(language, "Name:");
            let cover_title = layout.title.clone().filter(|_| has_parts);
            let cover = cover_title.map(|title| Cover { title, name_prompt });
            let footer = |page, pages| {
                let number = tr!(language, "Page {page} of {pages}", page, pages);
                author.iter().chain([&number]).join(" · ")
            };
            print::pages(sections, cover, paper, footer)
        } else {
            if is_lone && layout.title.is_none() {
                let Head { preamble, .. } = std::mem::take(&mut sections[0].head);
                if let Some(last) = sections[0].figures.last_mut().filter(|_| needs_rules) {
                    last.notes.splice(..0, preamble.lines().map(String::from));
                }
            }
            vec![print::sheet(sections)]
        };
        Some((title, pages))
    }
}

fn front(title: &str, author: &Option<String>, entries: &[Entry], language: Language) -> Front {
    let count = entries.iter().map(|entry| (entry.part, entry.number)).unique().count();
    let credits = entries.iter().filter_map(|entry| entry.subject).map(|it| (it.credit)(language));
    Front {
        title: title.into(),
        subtitle: if count > 1 { tr!(language, "{count} puzzles", count) } else { String::new() },
        author: author.clone(),
        credits: credits.unique().collect(),
    }
}
