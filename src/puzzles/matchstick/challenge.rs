//! What a game tells a player about an equation.

use super::{Matchstick, Rules, drawing};
use crate::base::language::Language;
use crate::base::style::Styler;
use crate::kit::family::{AnswerError, Challenge};
use crate::solver::search::Solution;

impl Challenge for Matchstick {
    fn statement(&self) -> String {
        self.shown.to_string()
    }

    fn noun(&self) -> &'static str {
        "an equation"
    }

    fn help(&self) -> &'static [[&'static str; 2]] {
        &[
            ["8-4=4", "the whole equation, as it is after your change"],
            ["hint", "says where to look; ask again for more"],
        ]
    }

    fn task(&self, language: Language) -> String {
        self.task.described(language)
    }

    fn house_rules(&self) -> Option<String> {
        (self.shown.rules != Rules::default()).then(|| self.rules())
    }

    fn read_changed(&self, text: &str) -> Result<Solution, AnswerError> {
        self.read_answer(text)
    }

    fn draw_statement(&self, styler: Styler) -> String {
        drawing::draw(&self.shown, self.shown.symbols(), styler)
    }
}
