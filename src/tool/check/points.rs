//! What each rule is worth.

use std::{collections::BTreeMap, str::FromStr};

use anyhow::{Result, bail};

use super::{Checker, Rule};
use crate::tool::text::{listed, quoted, whole};

pub const FINISHES: Rule = Rule::new("finishes", "The program plays, and then ends by itself.");

/// Every rule that a live program is held to.
pub fn all_rules<C: Checker>() -> impl Iterator<Item = Rule> {
    C::RULES.iter().chain(C::FREQUENCIES).copied().chain([FINISHES])
}

/// A rule that is not named is worth 1. One that is worth 0 is waived.
#[derive(Clone, Debug, Default)]
pub struct Points(BTreeMap<String, u32>);

impl Points {
    pub fn of(&self, rule: Rule) -> u32 {
        self.0.get(rule.name).copied().unwrap_or(1)
    }

    pub fn waives(&self, rule: Rule) -> bool {
        self.of(rule) == 0
    }

    /// Refuses a name that is no rule of the exercise.
    pub fn check_names<C: Checker>(&self) -> Result<()> {
        let names: Vec<_> = all_rules::<C>().map(|rule| rule.name).collect();
        if let Some(unknown) = self.0.keys().find(|name| !names.contains(&name.as_str())) {
            let (finishes, others) = names.split_last().expect("every exercise has finishes");
            let rules = listed(&[&others.join(", "), *finishes]);
            bail!("--points: there is no rule {}; the rules are {rules}", quoted(unknown));
        }
        Ok(())
    }
}

impl FromStr for Points {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut points = BTreeMap::new();
        for item in text.split(',').map(str::trim).filter(|item| !item.is_empty()) {
            let (name, number) =
                item.split_once('=').ok_or("give RULE=N, as in --points winner=3,finishes=0")?;
            let (name, number) = (name.trim(), whole::<u32, 0, 1_000_000>(number.trim())?);
            if points.insert(name.to_owned(), number).is_some() {
                return Err(format!("the rule {} is repeated", quoted(name)));
            }
        }
        Ok(Self(points))
    }
}
