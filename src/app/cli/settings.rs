//! The options of every verb.

use std::io::IsTerminal;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{EnumValueParser, TypedValueParser};
use encoding_rs::Encoding;

use super::colour::COLOURED;
use super::messages::{message, say};
use super::output::Ending;
use super::spreadsheet::SheetFormat;
use crate::app::commands::{self, Detail};
use crate::base::error::{Result, bail};
use crate::base::input::{Decoding, encoding_named};
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::documents::print::Medium;
use crate::kit::family::EngineChoice;
use crate::solver::sat::SolverName;
use crate::solver::search::Shard;

/// Formats that are not text, and that nothing here writes.
const BINARY_EXTENSIONS: &str = "png jpg jpeg gif bmp tif tiff webp avif heic ico svgz \
    doc docx docm odt xls xlsx xlsm xlsb ods ppt pptx odp epub pages numbers \
    zip gz tgz bz2 xz zst 7z rar tar parquet sqlite";

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Options of every verb")]
#[group(skip)]
pub(super) struct Settings {
    /// What finds the answer
    #[arg(long, global = true, value_enum, default_value_t)]
    pub(super) engine: EngineChoice,
    /// What the SAT engine runs on
    #[arg(long, global = true, value_enum, default_value_t)]
    #[arg(value_parser = EnumValueParser::<SolverName>::new().try_map(SolverName::available))]
    pub(super) solver: SolverName,
    /// How results are written [default: text, or what the name of -o asks for]
    #[arg(long, global = true, value_enum)]
    format: Option<FormatName>,
    /// Write to FILE, which is replaced only once the new one is whole
    #[arg(short, long, global = true, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// How many threads to use; the output is the same for any number [default: all]
    #[arg(long, global = true, value_name = "N")]
    pub(super) threads: Option<NonZeroUsize>,
    /// Give up on a puzzle after this long
    #[arg(long, global = true, value_name = "SECONDS", value_parser = read_seconds)]
    pub(super) timeout: Option<Duration>,
    /// Fix whatever is drawn at random
    #[arg(long, global = true, value_name = "S")]
    pub(super) seed: Option<u64>,
    /// Do only share K of N: of a batch, of a generation run, or of one puzzle's count
    #[arg(long, global = true, value_name = "K/N")]
    pub(super) shard: Option<Shard>,
    /// The encoding of input files, such as gbk or windows-1252 [default: detected]
    #[arg(long, global = true, value_name = "NAME", value_parser = encoding_named)]
    pub(super) encoding: Option<&'static Encoding>,
    /// The language of rules, hints and labels
    #[arg(long, global = true, value_enum, ignore_case = true, default_value_t)]
    pub(super) lang: Language,
    /// Whether to name the output once it is written, since the user did not choose its name.
    #[arg(skip)]
    pub(super) reports_output: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Text,
    Line,
    Json,
    Classic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum FormatName {
    /// For people
    Text,
    /// A line for each solution or verdict
    Line,
    /// One object a line, for each puzzle
    Json,
    /// The layout of the well-known teaching programs
    Classic,
    /// One picture, for generate, booklet, solve and candidates
    Svg,
    /// Pages to print, for generate, booklet, solve and candidates
    Pdf,
}

impl Settings {
    /// What the verbs need to know, where each puzzle has `threads` threads.
    pub(super) fn for_commands(&self, threads: usize, has_pictures: bool) -> commands::Settings {
        let detail = match self.format() {
            Format::Json => Detail::Usual,
            Format::Line | Format::Classic if !has_pictures => Detail::Verdict,
            _ => Detail::Full,
        };
        let Self { engine, solver, seed, lang, .. } = *self;
        let timeout = self.timeout.map(|timeout| timeout.as_secs_f64());
        commands::Settings { engine, solver, timeout, seed, threads, detail, lang }
    }

    /// For one file.
    pub(super) fn decoding(&self) -> Decoding {
        Decoding::new(self.encoding, self.lang)
    }

    /// Beside a picture, messages are those of the `line` format.
    pub(super) fn format(&self) -> Format {
        match self.format.or(self.format_of_output()) {
            None | Some(FormatName::Text) => Format::Text,
            Some(FormatName::Line | FormatName::Svg | FormatName::Pdf) => Format::Line,
            Some(FormatName::Json) => Format::Json,
            Some(FormatName::Classic) => Format::Classic,
        }
    }

    /// What pictures are written as, if they are asked for.
    pub(super) fn medium(&self) -> Result<Option<Medium>> {
        match (self.format, self.format_of_output()) {
            (Some(FormatName::Svg), Some(FormatName::Pdf))
            | (Some(FormatName::Pdf), Some(FormatName::Svg)) => {
                bail!("--format and the name of -o ask for different kinds of picture")
            }
            (Some(FormatName::Svg), _) | (None, Some(FormatName::Svg)) => Ok(Some(Medium::Svg)),
            (Some(FormatName::Pdf), _) | (None, Some(FormatName::Pdf)) => Ok(Some(Medium::Pdf)),
            _ => Ok(None),
        }
    }

    /// The spreadsheet that the name of the output asks for, unless `--format` says otherwise.
    pub(super) fn sheet_format(&self) -> Option<SheetFormat> {
        match self.output_extension().filter(|_| self.format.is_none())?.as_str() {
            "csv" => Some(SheetFormat::Csv),
            "xlsx" => Some(SheetFormat::Xlsx),
            _ => None,
        }
    }

    /// Text under the name of a binary format would be a file that no program opens.
    pub(super) fn check_output_name(&self, writes_sheets: bool) -> Result<()> {
        if writes_sheets && self.sheet_format().is_some() {
            return Ok(());
        }
        let is_binary = |name: &String| BINARY_EXTENSIONS.split(' ').any(|binary| binary == name);
        match self.output_extension().filter(is_binary) {
            Some(extension) if self.format.is_none() && writes_sheets => bail!(
                "puzzlesat cannot write .{extension} files; end -o in .xlsx, .csv or .txt, or give \
                 --format to use this name anyway"
            ),
            Some(extension) if self.format.is_none() => bail!(
                "puzzlesat cannot write .{extension} files; end -o in .txt, or in .pdf or .svg for a \
                 picture, or give --format to use this name anyway"
            ),
            _ => Ok(()),
        }
    }

    fn output_extension(&self) -> Option<String> {
        Some(self.output.as_ref()?.extension()?.to_str()?.to_ascii_lowercase())
    }

    fn format_of_output(&self) -> Option<FormatName> {
        match self.output_extension()?.as_str() {
            "svg" => Some(FormatName::Svg),
            "pdf" => Some(FormatName::Pdf),
            _ => None,
        }
    }

    pub(super) fn threads(&self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, usize::from)
            .min(crate::base::limits::THREADS)
    }

    /// Names a seed that the user did not give, so that the run can be repeated.
    pub(super) fn report_seed(&self, seed: u64) {
        if self.seed.is_none() {
            say(&message("seed", seed));
        }
    }

    pub(super) fn report_output(&self, ending: &Ending) {
        if let (true, Ending::Delivered, Some(path)) = (self.reports_output, ending, &self.output) {
            say(&message("wrote", path.display()));
        }
    }

    pub(super) fn styler(&self) -> Styler {
        let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        if self.output.is_none() && !is_refused && std::io::stdout().is_terminal() {
            COLOURED
        } else {
            Styler::default()
        }
    }
}

fn read_seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("give a number of seconds above 0, such as 2.5"),
    }
}
