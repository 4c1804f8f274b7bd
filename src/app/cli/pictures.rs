//! `--format svg|pdf`: the options of a document, its font, and its way to the output.

use std::path::PathBuf;

use clap::ArgMatches;

use super::flags::options;
use super::fonts::{chinese_font, find_font, read_font};
use super::guard::protect_input;
use super::messages::{message, say};
use super::output::Output;
use super::settings::Settings;
use crate::app::commands::{PartLayout, PrintOptions, Printout};
use crate::base::error::{Result, bail};
use crate::base::language::Language;
use crate::documents::print::{Document, Medium, Paper, Style};
use crate::kit::drawing::FontFile;

#[derive(Default, PartialEq, clap::Args)]
#[group(skip)]
pub(super) struct Options {
    /// The title of a picture or a booklet
    #[arg(long, value_name = "TEXT")]
    pub(super) title: Option<String>,
    /// How many puzzles a page has [default: as many as read well]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(PartLayout::PER_PAGE))]
    pub(super) per_page: Option<u8>,
    /// The name on a book's title page, or at the foot of a worksheet
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// How the pages are laid out [default: worksheet]
    #[arg(long, value_enum, ignore_case = true)]
    style: Option<Style>,
    /// The size of a page: a4, a5, letter, or a trim size such as 6x9in or 148x210mm [default: a4]
    #[arg(long, value_parser = str::parse::<Paper>)]
    paper: Option<Paper>,
    /// A .ttf, .otf or .ttc for the characters that the built-in font lacks [default: one of the system's]
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
    /// Draw the puzzles without their solutions
    #[arg(long)]
    no_key: bool,
}

pub(super) struct Pictures {
    pub(super) printout: Printout,
    font: Option<FontFile>,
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
        let options: Options = options(matches)?;
        let is_asked = verb == "solve" && matches.get_flag("booklet");
        let Some(medium) = medium else {
            if is_asked || options != Options::default() {
                bail!(
                    "the options of a page need a picture; give -o NAME.pdf, -o NAME.svg or --format"
                );
            }
            return Ok(None);
        };
        let font = match &options.font {
            Some(path) => {
                protect_input(path, settings.output.as_deref())?;
                Some(read_font(path).map_err(|error| error.in_file(path.display()))?)
            }
            None if settings.lang == Language::Chinese && medium == Medium::Pdf => {
                Some(chinese_font()?)
            }
            None => None,
        };
        let style = options.style.unwrap_or_default();
        let has_puzzles = is_asked || options.no_key || style == Style::Book;
        let printout = Printout::new(PrintOptions {
            layout: PartLayout { title: options.title, per_page: options.per_page },
            author: options.author,
            style,
            paper: options.paper,
            medium,
            language: settings.lang,
            is_booklet: ["generate", "booklet"].contains(&verb) || has_puzzles,
            has_key: !options.no_key,
        });
        Ok(Some(Self { printout, font }))
    }

    /// Refuses before any work what would be refused after it.
    pub(super) fn admit(&self, puzzles: u64, output: &Output) -> Result<()> {
        if self.printout.options.medium == Medium::Pdf && output.is_terminal() {
            bail!("a PDF is not for a terminal; give -o NAME.pdf");
        }
        Printout::admit(puzzles)
    }

    /// Writes the document, unless it is empty or was cut short. Says whether it did.
    pub(super) fn deliver(&self, output: &mut Output) -> Result<bool> {
        let Some((title, pages)) = self.printout.lay_out() else { return Ok(false) };
        let PrintOptions { medium, ref author, .. } = self.printout.options;
        let author = author.as_deref();
        let mut document = Document { title: &title, author, pages, fallback_font: None };
        let system_font = self.font.is_none().then(|| document.font_from(find_font)).flatten();
        document.fallback_font =
            self.font.as_ref().or(system_font.as_ref()).map(FontFile::font).transpose()?;
        document.warnings(medium).iter().for_each(|warning| say(&message("warning", warning)));
        output.write(&document.write(medium)?);
        Ok(true)
    }
}
