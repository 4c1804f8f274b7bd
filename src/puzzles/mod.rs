//! The built-in families. Each is one module and one entry at the end of this file.

pub(crate) mod change;
#[cfg(test)]
mod conformance;
#[cfg(test)]
pub(crate) mod latin_square;
pub(crate) mod matchstick;
pub(crate) mod menu;
#[cfg(feature = "flatzinc")]
pub(crate) mod minizinc;
#[cfg(test)]
mod option_tests;
mod pencil;
pub(crate) mod queens;
pub(crate) mod sudoku;

use serde::{Deserialize, Serialize};

use crate::base::error::{Result, bail};
use crate::base::input::Source;
use crate::base::text::quoted;
use crate::kit::deduction::Grade;
use crate::kit::family::{Converted, Generator, Puzzle, Reader, Target, no_grid};
use crate::kit::grid::{self, Genre, Size};

macro_rules! families {
    ($($(#[$only:meta])? $name:literal => $family:ident {
        read: $read:ty, $(generate: $generate:ty,)? restore: $restore:path,
    })* ; $($genre:ident: $genre_name:literal => $variant:ident,)*) => {
        pub(crate) const GENRES: &[&Genre] = &[$(&pencil::$genre::GENRE),*];

        #[cfg(any(test, fuzzing))]
        pub(crate) const NAMES: &[&str] = &[$($(#[$only])? $name,)* $($genre_name),*];

        /// A family, with the options that say how its puzzles are read and which rules hold.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(tag = "family")]
        pub(crate) enum ReadOptions {
            $($(#[$only])? #[serde(rename = $name)] $family($read),)*
            $(#[serde(rename = $genre_name)] $variant(grid::ReadOptions),)*
        }

        impl ReadOptions {
            pub(crate) fn of_genre(name: &str, options: grid::ReadOptions) -> Result<Self> {
                match name {
                    $($genre_name => Ok(Self::$variant(options)),)*
                    _ => bail!("{} is not a genre", quoted(name)),
                }
            }

            pub(crate) fn family(&self) -> &'static str {
                match self {
                    $($(#[$only])? Self::$family(_) => $name,)*
                    $(Self::$variant(_) => $genre_name,)*
                }
            }

            /// The text of a grid without clues, for a setter to draw on.
            pub(crate) fn blank(&self, size: Size) -> Result<Converted> {
                match self {
                    Self::Sudoku(_) => sudoku::Sudoku::blank(size)?.convert(Target::Text),
                    Self::Queens(_) => queens::Queens::empty(size.side()?).map(|board| board.text()),
                    $(Self::$variant(_) => grid::Board::blank(&pencil::$genre::GENRE, size)?.convert(Target::Text),)*
                    _ => Err(no_grid()),
                }
            }

            /// Checks the options. `seed` fixes whatever a puzzle leaves to chance.
            pub(crate) fn reader(&self, seed: Option<u64>) -> Result<Box<dyn Reader>> {
                match self {
                    $($(#[$only])? Self::$family(options) => options.reader(seed),)*
                    $(Self::$variant(options) => options.reader(&pencil::$genre::GENRE, GENRES),)*
                }
            }
        }

        /// A family, with the options that say what its new puzzles must be like.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(tag = "family")]
        pub(crate) enum GenerateOptions {
            $($(#[serde(rename = $name)] $family($generate),)?)*
            $(#[serde(rename = $genre_name)] $variant(grid::GenerateOptions),)*
        }

        impl GenerateOptions {
            pub(crate) fn of_genre(name: &str, options: grid::GenerateOptions) -> Result<Self> {
                match name {
                    $($genre_name => Ok(Self::$variant(options)),)*
                    _ => bail!("{} is not a genre", quoted(name)),
                }
            }

            /// These options at a size and a grade, each only if it is given.
            pub(crate) fn at(&self, size: Option<Size>, grade: Option<Grade>) -> Result<Self> {
                let mut changed = self.clone();
                let (sized, own_grade) = match &mut changed {
                    $($(Self::$family(options) => (size.map(|it| <$generate>::set_size(options, it)), &mut options.grade),)?)*
                    $(Self::$variant(options))|* => (size.map(|it| options.set_size(it)), &mut options.grade),
                };
                *own_grade = grade.or(*own_grade);
                sized.transpose().map(|_| changed)
            }

            /// Checks the options for a run of `count` different puzzles. `input` is the user's own
            /// data, for a family that makes puzzles from it.
            pub(crate) fn generator(
                &self,
                count: u64,
                seed: u64,
                input: Option<Source>,
            ) -> Result<Box<dyn Generator>> {
                match self {
                    $($(Self::$family(options) => <$generate>::generator(options, count, seed, input),)?)*
                    $(Self::$variant(options) => options.generator(&pencil::$genre::GENRE, GENRES, input),)*
                }
            }
        }

        /// Reads what [`Puzzle::store`] wrote, in any release.
        pub(crate) fn restore(family: &str, stored: &str) -> Result<Box<dyn Puzzle>> {
            match family {
                $($(#[$only])? $name => $restore(stored),)*
                $($genre_name => grid::restore(&pencil::$genre::GENRE, stored),)*
                _ => bail!("{} is not a family that has certificates", quoted(family)),
            }
        }
    };
}

families! {
    "queens" => Queens {
        read: queens::ReadOptions,
        generate: queens::GenerateOptions,
        restore: queens::restore,
    }
    "sudoku" => Sudoku {
        read: sudoku::ReadOptions,
        generate: sudoku::GenerateOptions,
        restore: sudoku::restore,
    }
    "change" => Change {
        read: change::ReadOptions,
        generate: change::GenerateOptions,
        restore: change::restore,
    }
    "matchstick" => Matchstick {
        read: matchstick::ReadOptions,
        generate: matchstick::GenerateOptions,
        restore: matchstick::restore,
    }
    #[cfg(feature = "flatzinc")]
    "model" => Model {
        read: minizinc::ReadOptions,
        restore: minizinc::restore,
    };
    nonogram: "nonogram" => Nonogram,
    starbattle: "starbattle" => Starbattle,
    kakuro: "kakuro" => Kakuro,
    kenken: "kenken" => Kenken,
    futoshiki: "futoshiki" => Futoshiki,
    skyscrapers: "skyscrapers" => Skyscrapers,
    akari: "akari" => Akari,
    slitherlink: "slitherlink" => Slitherlink,
    masyu: "masyu" => Masyu,
    hashi: "hashi" => Hashi,
    hitori: "hitori" => Hitori,
    nurikabe: "nurikabe" => Nurikabe,
    yajilin: "yajilin" => Yajilin,
    heyawake: "heyawake" => Heyawake,
    lits: "lits" => Lits,
    fillomino: "fillomino" => Fillomino,
    numberlink: "numberlink" => Numberlink,
    tapa: "tapa" => Tapa,
    binairo: "binairo" => Binairo,
    tango: "tango" => Tango,
    zip: "zip" => Zip,
    pips: "pips" => Pips,
    minesweeper: "minesweeper" => Minesweeper,
    tents: "tents" => Tents,
    shikaku: "shikaku" => Shikaku,
    battleships: "battleships" => Battleships,
    shakashaka: "shakashaka" => Shakashaka,
    doublechoco: "doublechoco" => Doublechoco,
    galaxies: "galaxies" => Galaxies,
    slant: "slant" => Slant,
    suguru: "suguru" => Suguru,
    hidato: "hidato" => Hidato,
    dominosa: "dominosa" => Dominosa,
    ripple: "ripple" => Ripple,
    easyasabc: "easyasabc" => Easyasabc,
    norinori: "norinori" => Norinori,
    kurodoko: "kurodoko" => Kurodoko,
    cave: "cave" => Cave,
    yinyang: "yinyang" => Yinyang,
    nurimisaki: "nurimisaki" => Nurimisaki,
    aqre: "aqre" => Aqre,
    shimaguni: "shimaguni" => Shimaguni,
    ayeheya: "ayeheya" => Ayeheya,
    nurimaze: "nurimaze" => Nurimaze,
    chocobanana: "chocobanana" => Chocobanana,
    simpleloop: "simpleloop" => Simpleloop,
    countryroad: "countryroad" => Countryroad,
    moonsun: "moonsun" => Moonsun,
    firefly: "firefly" => Firefly,
    fivecells: "fivecells" => Fivecells,
    sashigane: "sashigane" => Sashigane,
}
