//! New puzzles of any genre: the options, and the grading of what is drafted.

mod bitmap;
mod by_rules;
mod changes;
mod digging;
mod draft;
mod easing;
mod judging;
mod mending;
mod sampler;
pub(crate) mod shadings;
pub(crate) mod shapes;
mod sketch;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Board, Genre, NumberOrText, ParameterOption, Size};
use crate::base::budget::{Budget, Halt};
use crate::base::error::{Error, Result, bail};
use crate::base::input::Source;
use crate::base::limits;
use crate::base::text::{counted, joined};
use crate::kit::deduction::Grade;
use crate::kit::family::{
    FRUITLESS_DRAWS, Generated, Generator, Guarantee, Random, Symmetry, grading, read_setting,
};
pub(crate) use by_rules::Plan;
pub(crate) use draft::{Draft, Drafted};
pub(crate) use sketch::read_sketch;

/// A draw finishes a sketch in one way or another, so a few that bring nothing new show that there is no more.
const SKETCH_PATIENCE: u64 = 10;
/// A draw works towards its grade, so fewer are needed than where the grade comes by chance.
const GRADED_PATIENCE: u64 = 300;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GenerateOptions {
    pub(crate) size: Option<NumberOrText>,
    pub(crate) grade: Option<Grade>,
    #[serde(flatten)]
    pub(crate) parameter: ParameterOption,
    pub(crate) symmetry: Option<Symmetry>,
    /// A setter's sketch to finish, as text or a link. Its clues are kept.
    pub(crate) from: Option<String>,
}

struct GridGenerator {
    blank: Board,
    orbits: Vec<Vec<usize>>,
    picture: Option<Vec<u32>>,
    grade: Option<Grade>,
    /// If `blank` is a sketch, the notes on how it was read.
    sketch_notes: Option<Vec<String>>,
}

impl GenerateOptions {
    pub(crate) fn set_size(&mut self, size: Size) -> Result<()> {
        self.size = Some(NumberOrText::Text(size.to_string()));
        Ok(())
    }

    pub(crate) fn generator(
        &self,
        genre: &'static Genre,
        genres: &'static [&'static Genre],
        input: Option<Source>,
    ) -> Result<Box<dyn Generator>> {
        let read_size =
            |size: &NumberOrText| read_setting("size", &size.text(), str::parse::<Size>);
        let size = self.size.as_ref().map(read_size);
        let (mut size, mut picture) = (size.transpose()?, None);
        let read = |text: &String| read_sketch(genre, genres, &self.parameter, text);
        let (sketch, sketch_notes) = self.from.as_ref().map(read).transpose()?.unzip();
        if let Some(own) = sketch.as_ref().map(|it| it.size)
            && (input.is_some() || *size.get_or_insert(own) != own)
        {
            bail!("the sketch is {own}, so it goes with no picture and no other ⟨size⟩");
        }
        if let Some(source) = input {
            if !genre.takes_pictures {
                bail!("a {} cannot be made from a picture", genre.title);
            }
            let (own_size, cells) = bitmap::read(source, size)?;
            (size, picture) = (Some(own_size), Some(cells));
        }
        let chosen = genre.chosen_parameter(&self.parameter)?;
        let mut needed = 0;
        if let Some((parameter, value)) = genre.parameter.zip(chosen.as_ref()) {
            needed = (parameter.least_side)(value).map_err(Error::new)?;
            if needed > limits::GENERATED_GRID_SIDE {
                bail!("no generated grid has room for so many ⟨{}⟩", parameter.name);
            }
        }
        let ample = Size::square((needed + 1).min(limits::GENERATED_GRID_SIDE));
        let is_roomy = needed < genre.usual_size.rows.min(genre.usual_size.columns);
        let (size, least) = (
            size.unwrap_or(if is_roomy { genre.usual_size } else { ample }),
            if picture.is_some() { 1 } else { genre.least_side.max(needed) },
        );
        let most = if picture.is_some() { limits::GRID_SIDE } else { limits::GENERATED_GRID_SIDE };
        if ![size.rows, size.columns].iter().all(|side| (least..=most).contains(side)) {
            let whose = if sketch.is_some() { "the sketch" } else { "⟨size⟩" };
            bail!(
                "such puzzles are generated with {least} to {most} cells a side, and {whose} is {size}"
            );
        } else if self.symmetry.is_some() && genre.symmetry.is_none() {
            bail!("a {} has no pattern of clues for ⟨symmetry⟩ to shape", genre.title);
        }
        let orbits = size.orbits(
            self.symmetry.or(genre.symmetry.filter(|_| sketch.is_none())).unwrap_or_default(),
        )?;
        let mut blank = Board::usual(genre, size)?;
        blank.parameter = chosen.unwrap_or(blank.parameter);
        Ok(Box::new(GridGenerator {
            blank: sketch.unwrap_or(blank),
            orbits,
            picture,
            grade: self.grade,
            sketch_notes,
        }))
    }
}

impl Generator for GridGenerator {
    fn draw(&self, random: &mut Random, budget: Budget) -> Result<Option<Generated>, Halt> {
        budget.check()?;
        let (blank, picture) = (&self.blank, self.picture.as_deref());
        let mut draft = Draft::new(blank, random, &self.orbits, self.grade, budget);
        draft.picture = picture;
        let generate = if self.sketch_notes.is_some() {
            |it: &mut Draft| it.finished()
        } else {
            blank.genre.generate
        };
        let Some((board, solution)) = generate(&mut draft)? else { return Ok(None) };
        let remark = picture.map(|picture| {
            let changed = blank.size.cells().filter(|&cell| picture[cell] != solution[cell]);
            match &changed.map(|cell| blank.size.name(cell)).collect_vec()[..] {
                [] => "the picture as it is".into(),
                changed @ [_, _, _, _, _, _, _, ..] => {
                    format!("{} changed", counted(changed.len(), "cell"))
                }
                changed => format!("{} changed", joined(changed, "and")),
            }
        });
        let unrated = self.grade.filter(|_| draft.rating.is_none());
        let graded = Generated::graded(unrated, (board, solution), budget, |_, _| false)?;
        Ok(graded.map(|it| Generated {
            remark,
            subject: draft.subject,
            rating: it.rating.or(draft.rating),
            ..it
        }))
    }

    fn warnings(&self) -> &[String] {
        self.sketch_notes.as_deref().unwrap_or_default()
    }

    fn patience(&self) -> u64 {
        match (&self.sketch_notes, self.grade) {
            (Some(_), _) => SKETCH_PATIENCE,
            (_, Some(_)) => GRADED_PATIENCE,
            _ => FRUITLESS_DRAWS,
        }
    }

    fn guarantee(&self) -> Guarantee {
        // Deduction takes it that no number is large, so only a search shows that there is no rival.
        if self.blank.genre.is_open_ended() {
            Guarantee::UniqueByFiltering
        } else {
            Guarantee::Unique
        }
    }

    fn request(&self) -> String {
        let grade = self.grade.map_or("", Grade::as_str);
        let Board { genre, size, parameter, .. } = &self.blank;
        format!("{} {size} {}{grade}", genre.name, parameter.iter().sum::<u32>())
    }

    fn advice(&self, found_no_more: bool) -> String {
        if self.sketch_notes.is_some() {
            let grade = if self.grade.is_some() {
                ", and another ⟨grade⟩ may be within reach"
            } else {
                ""
            };
            return format!("a sketch with fewer clues can be finished in more ways{grade}");
        } else if let (Some(grade), None, true) = (self.grade, &self.picture, found_no_more) {
            return grading::advice(grade, "⟨size⟩");
        }
        match (found_no_more, &self.picture) {
            (true, Some(_)) => "a picture gives one puzzle",
            (true, None) => "a larger ⟨size⟩ has more",
            (false, _) => "a smaller ⟨size⟩ is quicker",
        }
        .into()
    }
}

impl Size {
    /// The cells, in sets that a symmetry maps to themselves.
    pub(crate) fn orbits(self, symmetry: Symmetry) -> Result<Vec<Vec<usize>>> {
        if matches!(symmetry, Symmetry::Rotate90 | Symmetry::Diagonal) && self.rows != self.columns
        {
            bail!("only a square grid can have that ⟨symmetry⟩");
        }
        Ok(symmetry.orbits_in(self.rows, self.columns))
    }
}
