//! The status of each payment of a group, and the doubts that are left.

use itertools::Itertools;

use super::member::Choice;
use super::rivals::{Analysis, SHOWN_RIVALS};
use super::{Doubt, Explanation, MatchStatus, Outcome};

impl Analysis<'_> {
    fn is_any_cut(&self) -> bool {
        self.assignment.members.iter().any(|member| !member.listing.is_complete)
    }

    /// Whether a longer listing could change a status.
    pub(super) fn needs_longer_listing(&self) -> bool {
        let is_undecided = |index: usize| {
            self.assignment.choices[index] != Choice::Unexplained
                && !self.is_sure[index]
                && !self.assignment.members[index].is_guess
                && self.possible[index].len() == 1
        };
        self.is_any_cut() && (self.may_improve || (0..self.is_sure.len()).any(is_undecided))
    }

    /// An outcome for each member. `stop` is what ended the work early.
    pub(super) fn outcomes(&self, stop: Option<Doubt>) -> Vec<Outcome> {
        let is_any_cut = self.is_any_cut();
        let outcome = |(index, &choice): (usize, &Choice)| match self.explanation(index, choice) {
            None => self.unexplained(index, is_any_cut, stop),
            chosen if self.is_sure[index] => {
                Outcome { status: MatchStatus::Sure, chosen, ..Outcome::default() }
            }
            chosen => Outcome { chosen, ..self.likely(index, is_any_cut, stop) },
        };
        self.assignment.choices.iter().enumerate().map(outcome).collect()
    }

    fn explanation(&self, index: usize, choice: Choice) -> Option<Explanation> {
        match choice {
            Choice::Listed(rank) => {
                Some(self.assignment.members[index].explanations()[rank].clone())
            }
            Choice::Unlisted | Choice::Unexplained => None,
        }
    }

    fn unexplained(&self, index: usize, is_any_cut: bool, stop: Option<Doubt>) -> Outcome {
        let member = &self.assignment.members[index];
        let is_lost = member.named.iter().any(|&invoice| self.assignment.is_taken(invoice));
        let (status, doubt) = if !member.listing.is_complete && !is_lost {
            (MatchStatus::Unknown, stop.or(Some(Doubt::ListingCutShort)))
        } else if member.explanations().is_empty() {
            (MatchStatus::None, None)
        } else {
            let is_doubtful = self.may_improve && is_any_cut;
            (MatchStatus::None, stop.or(is_doubtful.then_some(Doubt::NeighbourCutShort)))
        };
        Outcome { status, doubts: Vec::from_iter(doubt), ..Outcome::default() }
    }

    fn likely(&self, index: usize, is_any_cut: bool, stop: Option<Doubt>) -> Outcome {
        let (member, possible) = (&self.assignment.members[index], &self.possible[index]);
        let others = possible.iter().filter(|&&other| other != self.assignment.choices[index]);
        let rivals = others.filter_map(|&other| self.explanation(index, other));
        let rivals = rivals.take(SHOWN_RIVALS).collect_vec();
        let doubts = [
            (!rivals.is_empty()).then_some(Doubt::Rivals),
            possible.contains(&Choice::Unexplained).then_some(Doubt::Contested),
            member.has_unclear_payer.then_some(Doubt::UnclearPayer),
            (!member.listing.is_complete).then_some(Doubt::ListingCutShort),
            stop,
        ];
        let mut doubts = doubts.into_iter().flatten().collect_vec();
        if doubts.is_empty() && !member.is_guess {
            doubts.push(if is_any_cut {
                Doubt::NeighbourCutShort
            } else {
                Doubt::UnclearNeighbour
            });
        }
        // Where rivals may have been missed, only the reference says what they have.
        let is_complete = !is_any_cut && stop.is_none();
        let shared = if is_complete { self.shared(index) } else { member.named.clone() };
        Outcome { status: MatchStatus::Likely, rivals, shared, doubts, ..Outcome::default() }
    }
}
