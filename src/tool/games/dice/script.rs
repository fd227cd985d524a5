//! Scripts: a line a roll, such as `2 5`.

use crate::dice::{Choices, Game, Roll, Rules};
use crate::tool::play::script::{Fault, ScriptFormat, Scripted, Shape, whole_number};

pub struct Script<'a>(Game<'a>);

impl<'a> Script<'a> {
    pub fn new(rules: &'a Rules) -> Self {
        Self(Game::new(rules))
    }
}

impl ScriptFormat for Script<'_> {
    const SHAPE: Shape = Shape { keywords: &[], fields: Some(2), is_header: |_| false };
    const LAYOUT: &'static str = "two dice, such as \"2 5\"";
    type Choice = Roll;

    fn parse(fields: &[&str]) -> Result<Roll, Fault> {
        let [first, second] = fields else { return Err(Fault::Layout) };
        let die = |field| whole_number(field).map(|face| u8::try_from(face).unwrap_or(u8::MAX));
        Roll::new(die(first)?, die(second)?)
            .ok_or_else(|| Fault::Impossible("a die shows 1 to 6".into()))
    }

    fn apply(&mut self, roll: Roll) -> Result<Roll, Fault> {
        Ok(self.0.take_turn(roll).roll)
    }

    fn is_over(&self) -> bool {
        self.0.is_over()
    }
}

impl Choices for Scripted<'_, Roll> {
    fn roll(&mut self) -> Roll {
        self.advance().copied().unwrap_or_else(|| self.chance.roll())
    }
}
