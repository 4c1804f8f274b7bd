//! The words in which a hint speaks of a board's answer.

use itertools::Itertools;

use super::{Board, Content};
use crate::base::language::{Language, tr};
use crate::kit::deduction::{Claim, Vocabulary};
use crate::kit::scene::Spot;

impl Vocabulary for Board {
    fn place(&self, variable: usize, language: Language) -> String {
        let name = self.span_name(variable);
        match (self.spot(variable), name.split_once(' ')) {
            (Spot::Corner(corner), _) => {
                self.point_name(self.layer_of(variable).0.site, corner, language)
            }
            (_, Some((cell, side))) => {
                tr!(language, "the {side} side of {cell}", side = language.text(side), cell)
            }
            _ => name,
        }
    }

    fn value(&self, value: u32) -> String {
        let content = self.genre.layers[0].content;
        if content.is_symbolic() { content.spelling(value) } else { self.numeral(0, value) }
    }

    fn last_value(&self, place: String, language: Language) -> String {
        match self.genre.layers[0].content.is_symbolic() {
            true => tr!(language, "everything else is ruled out of {place}", place),
            false => tr!(language, "every other number is ruled out of {place}", place),
        }
    }

    /// The same value means something else in each layer.
    fn claim(&self, variables: &[usize], claim: &Claim, language: Language) -> String {
        let clause = |(layer, all): (&super::Layer, std::ops::Range<usize>)| {
            let own = variables.iter().filter(|variable| all.contains(variable));
            let places = own.map(|&variable| self.place(variable, language)).collect_vec();
            (!places.is_empty()).then(|| layer.content.claim(&places, claim, language))
        };
        language.clauses(&self.layers().filter_map(clause).collect_vec())
    }
}

impl Content {
    fn claim(self, places: &[String], claim: &Claim, language: Language) -> String {
        let (all, any) = (language.all_of(places), language.one_of(places));
        match (self, claim) {
            (Self::Symbols { .. } | Self::Letters, _) => {
                self.symbolic_claim(places, claim, language)
            }
            (Self::Numbers { .. }, _) => claim.of_numbers(places, |it| it.to_string(), language),
            (Self::Pips, _) => claim.of_numbers(places, |it| super::PIPS.value_name(it), language),
            (Self::Figures { claims, .. }, _) => {
                let forms = claims[usize::from(*claim != Claim::Is(0))];
                language.fill(forms[usize::from(places.len() > 1)], &[("cells", &all)])
            }
            (Self::Lines, Claim::Is(0)) => tr!(language, "no line runs along {sides}", sides = any),
            (Self::Lines, _) => tr!(language, "a line runs along {sides}", sides = all),
            (Self::Borders, Claim::Is(0)) => {
                tr!(language, "there is no border at {cells}", cells = any)
            }
            (Self::Borders, _) if places.len() > 1 => {
                tr!(language, "there are borders at {cells}", cells = all)
            }
            (Self::Borders, _) => tr!(language, "there is a border at {cells}", cells = all),
            (Self::Dominoes, Claim::Is(0)) => {
                tr!(language, "no domino lies on {cells}", cells = any)
            }
            (Self::Dominoes, _) => tr!(language, "a domino lies on {cells}", cells = all),
            (_, Claim::Is(0)) => tr!(language, "no bridge joins {islands}", islands = any),
            (_, Claim::Is(count)) => {
                let bridges = language.counted(count, "bridge");
                tr!(language, "{islands} must have {bridges}", islands = all, bridges)
            }
            (_, Claim::IsNoneOf(counts)) if counts == &[0] => {
                tr!(language, "{islands} must have a bridge or two", islands = all)
            }
            (_, Claim::IsNoneOf(counts)) if counts == &[2] => {
                tr!(language, "{islands} can have at most one bridge", islands = all)
            }
            _ => tr!(language, "{islands} cannot have just one bridge", islands = all),
        }
    }
}
