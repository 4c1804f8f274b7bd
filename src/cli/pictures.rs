//! `--format svg|pdf`: gathers the pictures of a run, and makes one document of them.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use clap::ArgMatches;

use super::booklet::{Booklet, Entry, PartLayout};
use super::fonts::FontFile;
use super::guard::protect_input;
use super::output::Output;
use super::settings::Settings;
use super::{message, say};
use crate::commands::Job;
use crate::error::{Result, bail};
use crate::family::Picture;
use crate::language::{Language, tr};
use crate::limits;
use crate::picture::{self, Cover, Document, Head, Medium, Paper};
use crate::text::grouped;

#[derive(Default, PartialEq, clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// The title of a picture or a booklet
    #[arg(long, value_name = "TEXT")]
    pub(super) title: Option<String>,
    /// How many puzzles a page has [default: as many as read well]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=24))]
    pub(super) per_page: Option<u8>,
    /// The size of a page [default: a4]
    #[arg(long, value_enum, ignore_case = true)]
    paper: Option<Paper>,
    /// A .ttf, .otf or .ttc for the characters that the built-in font lacks [default: one of the system's]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Draw the puzzles without their solutions
    #[arg(long)]
    no_key: bool,
}

pub(super) struct Pictures {
    options: Options,
    medium: Medium,
    font: Option<FontFile>,
    pub(super) language: Language,
    /// Whether the puzzles come first, and their solutions form a key.
    pub(super) is_booklet: bool,
    contents: Mutex<Contents>,
}

#[derive(Default)]
struct Contents {
    entries: Vec<Entry>,
    /// The number of each part's first puzzle, and its own options.
    parts: Vec<(u64, PartLayout)>,
    shapes: usize,
}

impl Pictures {
    /// `None` unless pictures are asked for.
    pub(super) fn new(
        verb: &str,
        matches: &ArgMatches,
        settings: &Settings,
    ) -> Result<Option<Self>> {
        let medium = settings.medium()?;
        if !["generate", "booklet", "solve", "candidates"].contains(&verb) {
            return match medium {
                Some(_) => bail!(
                    "only `generate`, `booklet`, `solve` and `candidates` draw pictures; give `{verb}` another --format"
                ),
                None => Ok(None),
            };
        }
        let options: Options = super::command::options(matches)?;
        let is_asked = verb == "solve" && matches.get_flag("booklet");
        let Some(medium) = medium else {
            if is_asked || options != Options::default() {
                bail!(
                    "the options of a page need a picture; give -o NAME.pdf, -o NAME.svg or --format"
                );
            }
            return Ok(None);
        };
        let read_font = |path: &PathBuf| {
            protect_input(path, settings.output.as_deref())?;
            FontFile::read(path).map_err(|error| error.in_file(path.display()))
        };
        let font = match &options.font {
            Some(path) => Some(read_font(path)?),
            None if settings.lang == Language::Chinese && medium == Medium::Pdf => {
                Some(FontFile::chinese()?)
            }
            None => None,
        };
        Ok(Some(Self {
            font,
            language: settings.lang,
            is_booklet: ["generate", "booklet"].contains(&verb) || is_asked || options.no_key,
            options,
            medium,
            contents: Mutex::default(),
        }))
    }

    /// Refuses before any work what would be refused after it.
    pub(super) fn admit(&self, puzzles: u64, output: &Output) -> Result<()> {
        if self.medium == Medium::Pdf && output.is_terminal() {
            bail!("a PDF is not for a terminal; give -o NAME.pdf");
        } else if puzzles > limits::PICTURED_PUZZLES {
            bail!("one document holds up to {} puzzles", grouped(limits::PICTURED_PUZZLES));
        }
        Ok(())
    }

    pub(super) fn has_key(&self) -> bool {
        !self.options.no_key
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The puzzles from `first` on start a new page, under a heading of their own.
    pub(super) fn start_part(&self, first: u64, layout: PartLayout) {
        self.contents().parts.push((first, layout));
    }

    pub(super) fn add(&self, entry: Entry) -> Result<()> {
        let mut contents = self.contents();
        contents.shapes += entry.shape_count();
        if contents.shapes > limits::PICTURED_SHAPES {
            bail!(
                "the pictures pass the limit of {} shapes; draw fewer puzzles, or give --limit",
                grouped(limits::PICTURED_SHAPES)
            );
        }
        contents.entries.push(entry);
        Ok(())
    }

    pub(super) fn add_answer(&self, job: &Job, answer: Picture) -> Result<()> {
        self.add(Entry::new(
            job.position as u64 + 1,
            job.puzzle,
            answer,
            self.is_booklet,
            self.language,
        )?)
    }

    pub(super) fn is_overfull(&self) -> bool {
        self.contents().shapes > limits::PICTURED_SHAPES
    }

    /// Adds a sentence below the last solution of puzzle `number`.
    pub(super) fn remark(&self, number: u64, sentence: &str) {
        let mut contents = self.contents();
        if let Some(entry) = contents.entries.iter_mut().rfind(|entry| entry.number == number) {
            entry.remark(sentence);
        }
    }

    /// Writes the document, unless it is empty or was cut short. Says whether it did.
    pub(super) fn deliver(&self, output: &mut Output) -> Result<bool> {
        if self.is_overfull() {
            return Ok(false);
        }
        let (options, language) = (&self.options, self.language);
        let Contents { entries, parts, .. } = std::mem::take(&mut *self.contents());
        let Some(first) = entries.first() else { return Ok(false) };
        let (has_parts, is_lone) = (parts.len() > 1, entries.len() == 1 && !self.is_booklet);
        let usual_title = if has_parts { tr!(language, "Puzzles") } else { first.family().into() };
        let title = options.title.clone().unwrap_or(usual_title);
        let has_pages = self.medium == Medium::Pdf
            || options.paper.is_some()
            || options.per_page.is_some()
            || parts.iter().any(|part| part.1.per_page.is_some());
        let layout = PartLayout {
            title: options.title.clone().filter(|_| !has_parts),
            per_page: options.per_page,
        };
        let booklet = Booklet {
            layout,
            parts,
            language,
            has_puzzles: self.is_booklet,
            has_key: !options.no_key,
        };
        let mut sections = booklet.sections(entries);
        let pages = if has_pages {
            let name_prompt = tr!(language, "Name:");
            let cover = options
                .title
                .clone()
                .filter(|_| has_parts)
                .map(|title| Cover { title, name_prompt });
            let footer = |page, pages| tr!(language, "Page {page} of {pages}", page, pages);
            picture::pages(sections, cover, options.paper.unwrap_or_default(), footer)
        } else {
            if is_lone && options.title.is_none() {
                sections[0].head = Head::default();
            }
            vec![picture::sheet(sections)]
        };
        let mut document = Document { title: &title, pages, fallback_font: None };
        let missing = document.missing_characters();
        let system_font = (self.font.is_none() && !missing.is_empty())
            .then(|| FontFile::find(&missing))
            .flatten();
        document.fallback_font =
            self.font.as_ref().or(system_font.as_ref()).map(FontFile::font).transpose()?;
        document.warnings(self.medium).iter().for_each(|warning| say(&message("warning", warning)));
        output.write(&document.write(self.medium)?);
        Ok(true)
    }
}
