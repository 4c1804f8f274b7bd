//! One puzzle on its way through a verb, and the parts of a reply that all verbs share.

use serde_json::{Map, Value, json};

use super::album::Album;
use super::booklet::Entry;
use super::inputs::Item;
use super::settings::{Format, Settings};
use super::status::Status;
use super::turnstile::Page;
use super::verbs::Verb;
use super::{interrupt, message};
use crate::budget::Halt;
use crate::error::{Error, Result};
use crate::input::Origin;
use crate::paint::{Paint, Tone};
use crate::puzzles::{EngineName, Puzzle};
use crate::search::{Engine, Progress, Run};
use crate::text::{printable, wrapped};

/// What the puzzles of one run share.
pub(super) struct Batch<'a> {
    pub(super) kind: &'static str,
    /// Whether the verb writes solutions in the `classic` format.
    pub(super) writes_solutions: bool,
    pub(super) settings: &'a Settings,
    pub(super) format: Format,
    /// Takes the place of the text, if pictures are asked for.
    pub(super) album: Option<&'a Album>,
    pub(super) paint: Paint,
    pub(super) origins: &'a [Origin],
    pub(super) is_lone: bool,
    /// For each puzzle.
    pub(super) threads: usize,
    pub(super) progress: Progress<'a>,
}

pub(super) struct Job<'a, 'b, 'c> {
    pub(super) puzzle: &'a dyn Puzzle,
    pub(super) batch: &'a Batch<'a>,
    pub(super) index: usize,
    pub(super) run: Run<'a>,
    pub(super) engine_name: EngineName,
    pub(super) reply: Reply<'a, 'b, 'c>,
}

/// Writes about one record, whether or not it could be read.
pub(super) struct Reply<'a, 'b, 'c> {
    pub(super) page: &'a mut Page<'b, 'c>,
    batch: &'a Batch<'a>,
    item: &'a Item,
    /// What JSON names as having answered.
    pub(super) engine: Option<&'static str>,
    /// Whether this record's JSON object is open, at the end of its list of solutions.
    is_listing: bool,
}

impl<'a, 'b, 'c> Job<'a, 'b, 'c> {
    pub(super) fn answer(
        verb: &dyn Verb,
        batch: &'a Batch,
        item: &'a Item,
        page: &'a mut Page<'b, 'c>,
    ) -> Status {
        let mut reply = Reply { page, batch, item, engine: None, is_listing: false };
        let puzzle = match &item.record.puzzle {
            Ok(puzzle) => &**puzzle,
            Err(error) => return reply.halt(error.clone().into()),
        };
        if batch.format == Format::Classic
            && batch.writes_solutions
            && let Err(error) = puzzle.check_classic_size()
        {
            return reply.halt(error.into());
        }
        puzzle.warnings().iter().for_each(|warning| reply.tell("warning", warning));
        let run = Run {
            budget: interrupt::budget(batch.settings.timeout),
            threads: batch.threads,
            progress: batch.progress,
            seed: batch.settings.seed,
            solver: batch.settings.solver,
        };
        let engine_name = batch.settings.engine().resolve(puzzle, verb.question(batch), item.index);
        reply.engine = Some(engine_name.as_str());
        let mut job = Job { puzzle, batch, index: item.index, run, engine_name, reply };
        if batch.format == Format::Text && verb.has_heading() {
            job.heading(verb.searches());
        }
        verb.answer(&mut job).unwrap_or_else(|halt| job.reply.halt(halt))
    }

    pub(super) fn engine(&self) -> Result<Box<dyn Engine + 'a>> {
        self.engine_name.on(self.puzzle)
    }

    fn heading(&mut self, names_engine: bool) {
        let paint = self.batch.paint;
        let place = self
            .reply
            .place()
            .filter(|_| !self.batch.is_lone)
            .map_or(String::new(), |place| printable(&place) + ": ");
        let engine = if names_engine {
            paint.apply(Tone::Faint, format_args!(" ({} engine)", self.engine_name.as_str()))
        } else {
            String::new()
        };
        self.reply.separate();
        self.reply
            .line(&format!("{place}{}{engine}", paint.apply(Tone::Strong, self.puzzle.title())));
    }

    /// No solution is shown before it has passed the puzzle's own rules.
    pub(super) fn vet(&self, solution: &[u32]) -> Result<()> {
        let fault = |rule| {
            Error::fault(format!(
                "the {} engine gave a wrong solution: {rule}",
                self.engine_name.as_str()
            ))
        };
        self.puzzle.check(solution).map_err(fault)
    }

    /// Checks a solution and writes it. In `text`, what differs from `other` is marked.
    pub(super) fn show(&mut self, solution: &[u32], other: Option<&[u32]>) -> Result<()> {
        self.vet(solution)?;
        if let Some(album) = self.batch.album {
            return self.depict(album, Some(solution));
        }
        let text = &mut self.reply.page.text;
        match self.batch.format {
            Format::Text => text.push_str(&self.puzzle.draw(solution, other, self.batch.paint)),
            Format::Classic => self.puzzle.write_classic(solution, text),
            Format::Line => {
                self.puzzle.write_line(solution, text);
                text.push('\n');
            }
            Format::Json => {
                text.push_str(if std::mem::replace(&mut self.reply.is_listing, true) {
                    ","
                } else {
                    "{\"solutions\":["
                });
                text.push_str(&solution_json(self.puzzle, solution).to_string());
            }
        }
        Ok(())
    }

    pub(super) fn depict(&self, album: &Album, solution: Option<&[u32]>) -> Result<()> {
        album.add(Entry::new(self.index as u64 + 1, self.puzzle, solution, album.is_booklet)?)
    }

    /// Writes a sentence below this puzzle's last picture, if it has one.
    pub(super) fn annotate(&self, sentence: &str) {
        self.batch.album.inspect(|album| album.remark(self.index as u64 + 1, sentence));
    }

    /// Says that there is no solution. `line` is how the `line` format says it, and `fields` go into JSON.
    pub(super) fn no_solution(&mut self, line: &str, mut fields: Value) -> Status {
        let why = self.puzzle.why_none();

        match self.batch.format {
            Format::Text => self.say_none(why.as_deref()),
            Format::Json => {
                fields["reason"] = json!(why);
                self.reply.json(Status::NONE, fields);
            }
            Format::Line | Format::Classic => self.reply.line(line),
        }
        let is_terse = matches!(self.batch.format, Format::Line | Format::Classic);
        if is_terse
            && if self.batch.is_lone { why.is_some() } else { self.batch.format == Format::Classic }
        {
            self.reply.tell("note", &none_sentence(why.as_deref()));
        }
        Status::NONE
    }

    pub(super) fn say_none(&mut self, why: Option<&str>) {
        self.reply.say(Tone::Bad, wrapped(&none_sentence(why), 0).trim_end());
    }
}

impl Reply<'_, '_, '_> {
    pub(super) fn line(&mut self, line: &str) {
        if self.batch.album.is_some() {
            return;
        }
        self.page.text.push_str(line);
        self.page.text.push('\n');
    }

    /// Writes a sentence in `text`, and nothing in other formats.
    pub(super) fn say(&mut self, tone: Tone, sentence: &str) {
        if self.batch.format == Format::Text {
            self.line(&self.batch.paint.apply(tone, sentence));
        }
    }

    /// A message about this record, for standard error.
    pub(super) fn tell(&mut self, label: &str, text: &str) {
        self.page.messages +=
            &message(label, self.place().map_or(text.into(), |place| format!("{place}: {text}")));
    }

    /// Ends this record's JSON object. Solutions come first in it, so that they can stream.
    pub(super) fn json(&mut self, status: Status, fields: Value) {
        let mut object = Map::from_iter([
            ("status".into(), status.word.into()),
            ("engine".into(), self.engine.into()),
        ]);
        object.extend(
            fields
                .as_object()
                .into_iter()
                .flatten()
                .filter(|(_, value)| !value.is_null())
                .map(|(key, value)| (key.clone(), value.clone())),
        );
        if let Some(name) = self.origin().name() {
            object.insert("file".into(), name.into());
            object.extend(self.item.record.line.map(|line| ("line".into(), line.into())));
        }
        let object = Value::Object(object).to_string();
        let object = if std::mem::take(&mut self.is_listing) {
            object.replacen('{', "],", 1)
        } else {
            object
        };
        self.line(&object);
    }

    /// Writes a verdict whose `line` form is the word of its status. The caller adds the `text` form.
    pub(super) fn verdict(&mut self, status: Status, fields: impl FnOnce() -> Value) -> Status {
        match self.batch.format {
            Format::Text => {}
            Format::Json => self.json(status, fields()),
            Format::Line | Format::Classic => self.line(status.word),
        }
        status
    }

    fn halt(&mut self, halt: Halt) -> Status {
        let (status, fields) = match &halt {
            Halt::Failed(error) => {
                let error = self.origin().locate(
                    self.item.record.line.into_iter().fold((**error).clone(), Error::at_line),
                );
                self.page.messages += &message("error", &error);
                if self.batch.format == Format::Text && !self.batch.is_lone {
                    if self.engine.is_none() {
                        self.separate();
                    }
                    self.say(Tone::Bad, &format!("Invalid: {}", printable(&error.to_string())));
                }
                (
                    if error.is_fault() { Status::FAULT } else { Status::INVALID },
                    json!({"error": error.to_string()}),
                )
            }
            _ => {
                self.say(Tone::Marked, &format!("Unknown: {}.", describe(&halt)));
                if self.batch.album.is_some() {
                    self.tell("note", &format!("no picture is drawn: {}", describe(&halt)));
                }
                (Status::UNKNOWN, json!({"reason": describe(&halt)}))
            }
        };
        self.verdict(status, || fields);
        if self.batch.format == Format::Classic {
            self.line("");
        }
        status
    }

    fn separate(&mut self) {
        if self.item.index > 0 {
            self.line("");
        }
    }

    fn origin(&self) -> &Origin {
        &self.batch.origins[self.item.origin]
    }

    fn place(&self) -> Option<String> {
        let name = self.origin().name()?;
        Some(self.item.record.line.map_or(name.clone(), |line| format!("{name}, line {line}")))
    }
}

pub(super) fn none_sentence(why: Option<&str>) -> String {
    why.map_or("No solution.".into(), |why| format!("No solution; {why}."))
}

pub(super) fn solution_json(puzzle: &dyn Puzzle, solution: &[u32]) -> Value {
    let line = ("line".into(), puzzle.line(solution).into());
    Value::Object(std::iter::once(line).chain(puzzle.details(solution)).collect())
}

/// Why a search stopped, to end a sentence with.
pub(super) fn describe(halt: &Halt) -> String {
    match halt {
        Halt::Enough => "the limit was reached".into(),
        Halt::OutOfTime => "the time ran out".into(),
        Halt::Interrupted => "the search was interrupted".into(),
        Halt::Failed(error) => error.to_string(),
    }
}
