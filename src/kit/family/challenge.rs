//! Puzzles that a player answers all at once.

use super::AnswerError;
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::solver::search::Solution;

/// A statement that a player must make true, in one answer.
pub(crate) trait Challenge {
    fn statement(&self) -> String;

    /// The statement for people, with its line ends. Its solutions are hard to follow without it.
    fn draw_statement(&self, styler: Styler) -> String;

    /// What kind of thing a statement is, with its article.
    fn noun(&self) -> &'static str;

    /// An example of an answer and the word `hint`, each with what it does.
    fn help(&self) -> &'static [[&'static str; 2]];

    /// What the player may do, such as `move 1 stick`.
    fn task(&self, language: Language) -> String;

    /// All the rules, if they are not the usual ones.
    fn house_rules(&self) -> Option<String>;

    /// Reads the statement as a player has changed it.
    fn read_changed(&self, text: &str) -> Result<Solution, AnswerError>;
}
