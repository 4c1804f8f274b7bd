//! Hands parsed arguments to the driver of their verb.

use std::ffi::OsString;
use std::time::Instant;

use clap::ArgMatches;
use itertools::Itertools;
use rand::TryRng;

use super::families::FAMILIES;
use super::flags::options;
use super::inputs::Inputs;
use super::origin::Origin;
use super::parts::Part;
use super::pictures::Pictures;
use super::settings::Settings;
use super::spreadsheet::Spreadsheet;
use super::status::Exit;
use super::verbs::{self};
use super::{batch, manual, minizinc, play, serve, statement, verify};
use super::{command, generate};
use crate::base::error::{Error, Result};
use crate::puzzles::ReadOptions;

pub(super) fn execute(root: &ArgMatches, reports_output: bool) -> Result<Exit> {
    let unknown = || Error::fault("the parser accepted a command that does not exist");
    let (verb, matches) = root.subcommand().ok_or_else(unknown)?;
    let (family, matches) = matches.subcommand().unwrap_or(("", matches));
    let mut settings: Settings = options(matches)?;
    settings.reports_output = reports_output;
    let family = FAMILIES.iter().find(|entry| entry.name == family);
    let has_sheets = verb == "solve" && family.is_some_and(|family| family.has_sheets);
    settings.check_output_name(has_sheets || verb == "match")?;
    let pictures = Pictures::new(verb, matches, &settings)?;
    if ["completions", "man"].contains(&verb) {
        return manual::run(command::command(&[]), matches, &settings);
    }
    if verb == "verify" {
        return options::<verify::Options>(matches)?.run(&settings);
    } else if verb == "serve" {
        return options::<serve::Options>(matches)?.run();
    } else if verb == "minizinc" {
        return options::<minizinc::Options>(matches)?.run(&settings);
    } else if verb == "match" {
        return statement::run(matches, &settings);
    }
    let seed = || settings.seed.map_or_else(fresh_seed, Ok);
    if verb == "booklet" {
        let (parts, own) = Part::of_booklet(matches, &settings)?;
        return generate::run(&parts, &own, seed()?, &settings, pictures.as_ref());
    }
    let family = family.ok_or_else(unknown)?;
    if verb == "generate" {
        return generate::run(
            &[Part::of(family, matches, &settings)?],
            &[],
            seed()?,
            &settings,
            pictures.as_ref(),
        );
    } else if let ("play", Some(branch)) = (verb, &family.play) {
        return play::play((branch.parse)(family.name, matches, &settings)?, seed()?, &settings);
    }
    let read_options = (family.read_options)(family.name, matches)?;
    let flags: verbs::Flags = options(root)?;
    let arguments = matches.get_many::<OsString>("INPUT").into_iter().flatten().collect_vec();
    let reader = read_options.reader(settings.seed)?;
    let origin_of =
        |argument: &OsString| Origin::of(argument, |text| reader.is_literal(text), &settings);
    let start = Instant::now();
    let origins = match read_options {
        ReadOptions::Model(_) => {
            // With selectors, MiniZinc fixes no variable, so `candidates` has them all.
            minizinc::origins(
                &arguments,
                origin_of,
                ["explain", "candidates"].contains(&verb),
                &settings,
            )?
        }
        _ => arguments.into_iter().map(origin_of).try_collect()?,
    };
    let inputs = Inputs::new(reader, origins, settings.timeout, start.elapsed())?;
    batch::run(
        flags.verb(&settings)?,
        read_options.family(),
        flags.proof(),
        inputs,
        &settings,
        pictures.as_ref(),
        settings.sheet_format().filter(|_| has_sheets).map(Spreadsheet::new),
    )
}

/// Short enough to type again.
fn fresh_seed() -> Result<u64> {
    let seed = rand::rngs::SysRng.try_next_u32();
    seed.map(u64::from)
        .map_err(|error| Error::new(format!("no seed can be drawn ({error}); give --seed")))
}
