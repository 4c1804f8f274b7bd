//! An argument of `booklet` that names the editor's own puzzles.

use std::ffi::OsString;
use std::time::Duration;

use clap::ArgMatches;
use itertools::Itertools;

use super::families::Family;
use super::inputs::{Inputs, Item};
use super::origin::Origin;
use super::settings::Settings;
use crate::app::commands::{Context, Finding, PartLayout, Printout};
use crate::base::error::Result;

pub(super) struct OwnPart {
    /// Its place among the parts, from 0.
    pub(super) place: usize,
    pub(super) layout: PartLayout,
    origins: Vec<Origin>,
    pub(super) items: Vec<Item>,
}

impl OwnPart {
    /// `matches` are those of a family's branch of `solve`.
    pub(super) fn read(
        (place, layout): (usize, PartLayout),
        family: &Family,
        matches: &ArgMatches,
        settings: &Settings,
    ) -> Result<Self> {
        let reader = (family.read_options)(family.name, matches)?.reader(settings.seed)?;
        let arguments = matches.get_many::<OsString>("INPUT").into_iter().flatten();
        let origin_of = |argument| Origin::of(argument, |text| reader.is_literal(text), settings);
        let origins = arguments.map(OsString::as_os_str).map(origin_of).try_collect()?;
        let mut inputs = Inputs::new(reader, origins, settings.timeout, Duration::ZERO)?;
        let mut items = Vec::new();
        while let Some(item) = inputs.take(1).pop() {
            items.push(item);
            Printout::admit(items.len() as u64)?;
        }
        Ok(Self { place, layout, origins: inputs.origins, items })
    }

    /// Solves and draws its puzzles, one after another.
    pub(super) fn add_to<'a>(
        &'a self,
        printout: &'a Printout,
        context: &'a Context,
    ) -> impl Iterator<Item = Vec<Finding>> {
        self.items.iter().map(|Item { index, origin, record }| {
            let locate = |error| self.origins[*origin].locate(error);
            printout.add_record((self.place, *index), record, context, &locate)
        })
    }
}
