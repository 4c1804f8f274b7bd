//! `--format svg|pdf`: gathers the pictures of a run, and makes one document of them.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use clap::ArgMatches;

use super::booklet::{self, Entry};
use super::guard::protect_input;
use super::output::Output;
use super::settings::Settings;
use super::{message, say};
use crate::error::{Error, Result, bail};
use crate::limits;
use crate::picture::{self, Document, Font, Head, Medium, Paper};
use crate::text::grouped;

#[derive(Default, PartialEq, clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// The title of a picture or a booklet
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// How many puzzles a page has [default: as many as read well]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=24))]
    per_page: Option<u8>,
    /// The size of a page [default: a4]
    #[arg(long, value_enum, ignore_case = true)]
    paper: Option<Paper>,
    /// A .ttf, .otf or .ttc for the characters that the built-in font lacks
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Draw the puzzles without their solutions
    #[arg(long)]
    no_key: bool,
}

pub(super) struct Pictures {
    options: Options,
    medium: Medium,
    font: Option<Vec<u8>>,
    /// Whether the puzzles come first, and their solutions form a key.
    pub(super) is_booklet: bool,
    contents: Mutex<Contents>,
}

#[derive(Default)]
struct Contents {
    entries: Vec<Entry>,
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
        if !["generate", "solve", "candidates"].contains(&verb) {
            return match medium {
                Some(_) => bail!(
                    "only `generate`, `solve` and `candidates` draw pictures; give `{verb}` another --format"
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
            read_font(path).map_err(|error| error.in_file(path.display()))
        };
        Ok(Some(Self {
            font: options.font.as_ref().map(read_font).transpose()?,
            is_booklet: verb == "generate" || is_asked || options.no_key,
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
        let (options, entries) = (&self.options, std::mem::take(&mut self.contents().entries));
        let Some(first) = entries.first().filter(|_| !self.is_overfull()) else { return Ok(false) };
        let title = options.title.clone().unwrap_or_else(|| first.family().into());
        let is_lone = entries.len() == 1 && !self.is_booklet;
        let mut sections = booklet::sections(entries, &title, self.is_booklet);
        sections.retain(|section| !(section.is_key && options.no_key));
        let pages = if self.medium == Medium::Pdf
            || options.paper.is_some()
            || options.per_page.is_some()
        {
            picture::pages(
                sections,
                options.paper.unwrap_or_default(),
                options.per_page.map(usize::from),
            )
        } else {
            if is_lone && options.title.is_none() {
                sections[0].head = Head::default();
            }
            vec![picture::sheet(sections)]
        };
        let fallback_font = self.font.as_deref().map(Font::parse).transpose()?;
        let document = Document { title: &title, pages, fallback_font };
        document.warnings(self.medium).iter().for_each(|warning| say(&message("warning", warning)));
        output.write(&document.write(self.medium)?);
        Ok(true)
    }
}

fn read_font(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error| Error::new(format!("this font cannot be read: {error}"));
    let metadata = path.metadata().map_err(unreadable)?;
    if !metadata.is_file() || metadata.len() > limits::FILE_BYTES as u64 {
        bail!("a font is a file of up to {} MiB", limits::FILE_BYTES >> 20);
    }
    let data = std::fs::read(path).map_err(unreadable)?;
    Font::parse(&data)?;
    Ok(data)
}
