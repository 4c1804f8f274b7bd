//! The pencil puzzles. Each is one module on the toolkit in `grid`.

pub(super) mod akari;
#[cfg(test)]
mod answer_tests;
pub(super) mod aqre;
pub(super) mod ayeheya;
pub(super) mod battleships;
pub(super) mod binairo;
pub(super) mod cave;
pub(super) mod chocobanana;
pub(super) mod countryroad;
#[cfg(test)]
mod division_tests;
pub(super) mod dominosa;
pub(super) mod doublechoco;
pub(super) mod easyasabc;
pub(super) mod fillomino;
pub(super) mod firefly;
pub(super) mod fivecells;
mod frozen;
pub(super) mod futoshiki;
pub(super) mod galaxies;
#[cfg(test)]
mod gallery;
pub(super) mod hashi;
pub(super) mod heyawake;
pub(super) mod hidato;
pub(super) mod hitori;
pub(super) mod kakuro;
pub(super) mod kenken;
pub(super) mod kurodoko;
pub(super) mod lits;
pub(super) mod masyu;
pub(super) mod minesweeper;
pub(super) mod moonsun;
pub(super) mod nonogram;
pub(super) mod norinori;
pub(super) mod numberlink;
pub(super) mod nurikabe;
pub(super) mod nurimaze;
pub(super) mod nurimisaki;
pub(super) mod pips;
pub(super) mod ripple;
pub(super) mod sashigane;
pub(super) mod shakashaka;
pub(super) mod shikaku;
pub(super) mod shimaguni;
pub(super) mod simpleloop;
pub(super) mod skyscrapers;
pub(super) mod slant;
pub(super) mod slitherlink;
pub(super) mod starbattle;
pub(super) mod suguru;
pub(super) mod tango {
    pub(crate) use super::binairo::TANGO as GENRE;
}
pub(super) mod tapa;
pub(super) mod tents;
#[cfg(test)]
pub(super) mod tests;
pub(super) mod yajilin;
pub(super) mod yinyang;
pub(super) mod zip;
