//! A model with the files of its own that it includes, and the copies of them that MiniZinc is given instead.

use std::collections::HashMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use itertools::Itertools;

use super::definitions::with_definitions_kept;
use super::selectors::{constraint_lines, with_selectors};
use super::words::items;
use crate::app::cli::messages::{message, say};
use crate::app::cli::origin::Origin;
use crate::app::cli::settings::Settings;
use crate::base::error::{Error, Result, bail};
use crate::base::input::unreadable;
use crate::solver::flatzinc::tokens::{is_gap, tokens};

/// A file's place among the sources, and a constraint's place in that file.
type Place = (usize, usize);

/// Each path is that of the file's copy, and the model comes first.
pub(super) struct Sources {
    files: Vec<(PathBuf, String)>,
    /// Whether MiniZinc must be given copies, since these are no longer the files as they were saved.
    pub(super) are_altered: bool,
}

/// The name that a copy of this file needs, if any: MiniZinc knows its endings only in small letters.
pub(super) fn with_small_ending(path: &Path) -> Option<PathBuf> {
    let (name, ending) = (Path::new(path.file_name()?), path.extension()?);
    let small = ending.to_ascii_lowercase();
    (small != ending).then(|| name.with_extension(small))
}

impl Sources {
    /// Refuses an output that would replace any of the files.
    pub(super) fn read(model: &Path, settings: &Settings) -> Result<Self> {
        let (mut files, mut are_altered) = (Vec::new(), false);
        let real = |path: &Path| fs::canonicalize(path).map_err(unreadable);
        let first = PathBuf::from(model.file_name().unwrap_or_default());
        let mut copies = HashMap::from([(real(model)?, first.clone())]);
        let mut pending = vec![(first, model.to_owned())];
        while let Some((path, whole)) = pending.pop() {
            let origin = Origin::of(whole.as_os_str(), |_| false, settings)?;
            let saved = fs::read(&whole).map_err(unreadable)?;
            let text = origin.decoding().cloned().unwrap_or_default().decode(&saved);
            let mut text = text.map_err(|error| origin.locate(error))?;
            // MiniZinc reads only UTF-8, and takes no lone CR for the end of a comment.
            are_altered |= text != String::from_utf8_lossy(&saved).replace("\r\n", "\n");
            for name in included(&text) {
                let (inner, original) =
                    (path.with_file_name("").join(&name), whole.with_file_name(&name));
                if !original.is_file() {
                    continue;
                }
                let is_inside = inner
                    .components()
                    .all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
                let apart = format!("outside-{}", copies.len());
                let copy = copies.entry(real(&original)?).or_insert_with(|| {
                    let apart = Path::new(&apart).join(original.file_name().unwrap_or_default());
                    pending
                        .push_mut((if is_inside { inner.clone() } else { apart }, original))
                        .0
                        .clone()
                });
                // A search path would not do, since that comes before the copies and the library.
                if *copy != inner {
                    let up = "../".repeat(
                        path.components().filter(|it| *it != Component::CurDir).count() - 1,
                    );
                    let copy = copy.to_string_lossy().replace('\\', "/");
                    text = text.replace(&format!("\"{name}\""), &format!("\"./{up}{copy}\""));
                }
            }
            files.push((path, text));
        }
        if let Some(name) = with_small_ending(model) {
            (files[0].0, are_altered) = (name, true);
        }
        if items(&files[0].1).is_empty() {
            bail!("this model is empty, or has only comments");
        }
        Ok(Self { files, are_altered })
    }

    /// Returns whether that changes any text.
    pub(super) fn keep_definitions(&mut self, output_model: &str) -> bool {
        let keep = |(_, text): &mut (_, String)| {
            let kept = with_definitions_kept(text, output_model);
            std::mem::replace(text, kept) != *text
        };
        self.files.iter_mut().map(keep).filter(|&is_changed| is_changed).count() > 0
    }

    /// Writes the copies to `folder`, with these constraints behind selectors. Gives the path of the model's.
    pub(super) fn copy(&self, folder: &Path, selectable: &[Place]) -> Result<PathBuf> {
        for (file, (path, text)) in self.files.iter().enumerate() {
            let (path, text) =
                (folder.join(path), with_selectors(text, |it| selectable.contains(&(file, it))));
            fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| fs::write(path, text))
                .map_err(Error::unwritable)?;
        }
        Ok(folder.join(&self.files[0].0))
    }

    /// Writes the copies to `folder`, and gives what `flatten` makes of the model's. A constraint that
    /// MiniZinc cannot put behind a selector is left as a rule.
    pub(super) fn flatten_with_selectors(
        &self,
        folder: &Path,
        flatten: &dyn Fn(&Path) -> Result<Option<Vec<u8>>>,
    ) -> Result<Vec<u8>> {
        let attempt = |selectable: &[Place]| flatten(&self.copy(folder, selectable)?);
        let lines = self.files.iter().map(|(_, text)| constraint_lines(text)).collect_vec();
        let all = lines
            .iter()
            .enumerate()
            .flat_map(|(file, own)| (0..own.len()).map(move |it| (file, it)))
            .collect_vec();
        if let Some(flatzinc) = attempt(&all)? {
            return Ok(flatzinc);
        }
        // MiniZinc's message need not name the constraint, so halving finds it.
        let (mut pending, mut selectable) = (vec![&all[..]], Vec::new());
        while let Some(some) = pending.pop().filter(|some| !some.is_empty()) {
            if attempt(some)?.is_some() {
                selectable.extend(some);
            } else if let [(file, constraint)] = *some {
                let (line, name) = (lines[file][constraint], self.files[file].0.display());
                say(&message(
                    "note",
                    format!(
                        "the constraint on line {line} of {name} cannot be switched off, so it is taken as a rule"
                    ),
                ));
            } else {
                let (first, second) = some.split_at(some.len() / 2);
                pending.extend([second, first]);
            }
        }
        attempt(&selectable)?.ok_or_else(|| {
            Error::new(
                "`minizinc` cannot keep the constraints of this model apart; give its .fzn file",
            )
        })
    }
}

/// The file names in a model's include items.
fn included(model: &str) -> Vec<String> {
    let words = tokens(model).filter(|token| !is_gap(token)).tuple_windows();
    words
        .filter(|(word, _)| *word == "include")
        .map(|(_, name)| name.trim_matches('"').into())
        .collect()
}
