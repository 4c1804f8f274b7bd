//! What `generate` is asked for, and each argument of `booklet`: a family with its options, sizes and grades.

use std::path::PathBuf;

use clap::ArgMatches;
use itertools::{Either, Itertools};

use super::command;
use super::families::{Family, family_named};
use super::flags::options;
use super::generate_flags::{self, levels};
use super::origin::Origin;
use super::own_part::OwnPart;
use super::pictures;
use super::settings::Settings;
use crate::app::commands::{Levels, PartLayout};
use crate::base::error::{Error, Result, bail};
use crate::base::text::quoted;
use crate::kit::family::Generator;
use crate::puzzles::GenerateOptions;

/// The options that hold for a whole booklet, and so cannot be those of a part.
const OF_THE_WHOLE: [&str; 12] = [
    "format", "output", "lang", "shard", "threads", "timeout", "encoding", "paper", "font",
    "no_key", "style", "author",
];

/// The options of `solve` that a part has no use for.
const NOT_OF_A_PART: [&str; 3] = ["all", "limit", "proof"];

pub(super) struct Part {
    pub(super) options: GenerateOptions,
    pub(super) levels: Levels,
    pub(super) run: generate_flags::Options,
    /// The user's own data, which the puzzles are made from.
    input: Option<PathBuf>,
    /// In a booklet: its place from 0, its argument, and what it has of its own.
    pub(super) place: usize,
    text: Option<String>,
    pub(super) seed: Option<u64>,
    pub(super) layout: PartLayout,
}

impl Part {
    /// `matches` are those of a family's branch of `generate`.
    pub(super) fn of(family: &Family, matches: &ArgMatches, settings: &Settings) -> Result<Self> {
        let branch =
            family.generate.as_ref().ok_or_else(|| Error::fault("a family has no generator"))?;
        Ok(Self {
            options: (branch.parse)(family.name, matches, settings)?,
            levels: levels(matches),
            run: options(matches)?,
            input: matches.try_get_one("INPUT").ok().flatten().cloned(),
            place: 0,
            text: None,
            seed: None,
            layout: PartLayout::default(),
        })
    }

    pub(super) fn of_booklet(
        matches: &ArgMatches,
        settings: &Settings,
    ) -> Result<(Vec<Self>, Vec<OwnPart>)> {
        let texts = matches.get_many::<String>("PART").into_iter().flatten();
        let read = |(place, text): (usize, &String)| {
            Self::read(place, text, settings)
                .map_err(|error| error.reworded(|it| prefix(text) + it))
        };
        texts.enumerate().map(read).process_results(|all| all.partition_map(|part| part))
    }

    fn read(place: usize, text: &str, settings: &Settings) -> Result<Either<Self, OwnPart>> {
        let mut words =
            shlex::split(text).ok_or_else(|| Error::new("a quotation mark is not closed"))?;
        let says_solve = words.first().is_some_and(|word| word == "solve");
        words.drain(..usize::from(says_solve));
        let family = words.first().and_then(|name| family_named(name));
        let family = family.ok_or_else(|| {
            Error::new("it does not start with the name of a family; write each part in quotes, such as \"sudoku -n 6\", or \"solve sudoku mine.txt\" for your own puzzles")
        })?;
        words[0] = family.name.into();
        let root = |verb: &str| command::command(&[verb.into(), family.name.into()]);
        let generate = root("generate");
        // Where a generator takes no file, a file can only hold puzzles.
        let branch =
            generate.find_subcommand("generate").and_then(|it| it.find_subcommand(family.name));
        let is_own = says_solve
            || (words.get(1).is_some_and(|word| !word.starts_with('-'))
                && branch.is_some_and(|it| it.get_positionals().next().is_none()));
        let verb = if is_own { "solve" } else { "generate" };
        let start = ["puzzlesat", verb].map(String::from);
        let root = root(verb).try_get_matches_from(start.into_iter().chain(words));
        let root = root.map_err(|error| {
            if !error.use_stderr() {
                return Error::new(format!(
                    "its options are in `puzzlesat {verb} {} --help`",
                    family.name
                ));
            }
            let cause = error.to_string();
            let cause =
                cause.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
            Error::new(cause.split_whitespace().collect::<Vec<_>>().join(" "))
        })?;
        let matches = root.subcommand().and_then(|(_, verb)| verb.subcommand_matches(family.name));
        let matches = matches.ok_or_else(|| Error::fault("a part has lost its family"))?;
        let is_given =
            |id: &&str| matches.value_source(id) == Some(clap::parser::ValueSource::CommandLine);
        if let Some(id) = OF_THE_WHOLE.into_iter().find(is_given) {
            bail!("⟨{id}⟩ is for the whole booklet, so it goes outside the quotes");
        }
        let pictures::Options { title, per_page, .. } = options(matches)?;
        let layout = PartLayout { title, per_page };
        if is_own {
            if let Some(id) = NOT_OF_A_PART.into_iter().find(is_given) {
                bail!("a part takes no ⟨{id}⟩");
            }
            return OwnPart::read((place, layout), family, matches, settings).map(Either::Right);
        }
        Ok(Either::Left(Self {
            place,
            text: Some(text.into()),
            seed: options::<Settings>(matches)?.seed,
            layout,
            ..Self::of(family, matches, settings)?
        }))
    }

    pub(super) fn generator(
        &self,
        options: &GenerateOptions,
        count: u64,
        seed: u64,
        settings: &Settings,
    ) -> Result<Box<dyn Generator>> {
        let Some(path) = &self.input else { return options.generator(count, seed, None) };
        let origin = Origin::of(path.as_os_str(), |_| false, settings)?;
        origin
            .open()
            .and_then(|source| options.generator(count, seed, Some(source)))
            .map_err(|error| origin.locate(error))
    }

    /// Refuses options that no generator takes. The user's data is left unread, since a pipe gives it only once.
    pub(super) fn check(&self, seed: u64) -> Result<()> {
        let levels = self.levels.combinations().into_iter().filter(|_| self.input.is_none());
        for (size, grade) in levels {
            self.options.at(size, grade)?.generator(1, seed, None)?;
        }
        Ok(())
    }

    /// Starts a message about this part, and names it if there may be others.
    pub(super) fn prefix(&self) -> String {
        self.text.as_deref().map(prefix).unwrap_or_default()
    }
}

fn prefix(text: &str) -> String {
    format!("in the part {}: ", quoted(text))
}
