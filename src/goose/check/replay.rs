//! Follows the game round by round. The middle of a round is in `pats.rs` and `race.rs`.

use super::read::{Claim, Reading};
use super::rules::{CIRCLE, ELECTION, FAIR_ELECTION, LISTING, WINNER};
use super::words::{Kind, Token};
use super::{causes, seating::Seating};
use crate::check::{Findings, Judged};
use crate::goose::{Circle, Game};
use crate::input::names::Players;

pub struct Replay<'a> {
    pub game: Game,
    pub seating: &'a Seating<'a>,
    /// Who is outside the circle.
    pub it: Option<u32>,
    /// The transcript's last line.
    pub last_line: usize,
    pub findings: &'a mut Findings,
}

impl Replay<'_> {
    pub fn all(&mut self, reading: &Reading, given: Option<&Players>) -> Judged {
        self.head_count(reading.count, given)?;
        let mut has_champion = reading.has_walkover && self.game.is_over();
        for (at, told) in reading.rounds.iter().enumerate() {
            let it = self.elect(told.it)?;
            if at + 1 == reading.rounds.len() && !told.has_race() {
                match told.picked {
                    Some(_) => self.pat(told).map(drop)?,
                    None => self.pats_in_order(told)?,
                }
                return Err(WINNER.cut_short(self.last_line, "the rest of the round"));
            }
            let goose = self.pat(told)?;
            self.race(told, it, goose)?;
            self.listing(&told.circle)?;
            has_champion = self.champion(&told.claims)?;
        }
        if !has_champion {
            return Err(WINNER.cut_short(self.last_line, self.what_is_due()));
        }
        self.findings.kept(WINNER);
        Ok(())
    }

    pub fn state(&self) -> String {
        let circle = self.seating.list_players(self.game.circle());
        match self.it {
            Some(it) => format!("the circle is {circle}; {} is \"it\"", self.seating.name(it)),
            None => format!("the circle is {circle}"),
        }
    }

    /// How many seats after the front a player sits.
    pub fn place_of(&mut self, player: Token) -> Option<u32> {
        self.game.circle_mut().place_of(self.seating.player(player)?)
    }

    fn head_count(&self, stated: Option<Token>, given: Option<&Players>) -> Judged {
        let seated = self.seating.count() as usize;
        let counts = [stated.map(|count| count.value), given.map(Players::count)];
        let Some(found) = counts.into_iter().flatten().find(|&count| count != seated) else {
            return Ok(());
        };
        let line = stated.map_or(1, |count| count.line);
        let hint =
            "The number of players is not that of --players or --names, or of those who play.";
        Err(CIRCLE
            .broken(line, format!("{seated} players"), format!("{found} players"))
            .because(hint))
    }

    fn elect(&mut self, it: Token) -> Judged<u32> {
        let found = format!("{} is \"it\"", self.seating.name_of(it.value));
        if self.game.is_over() {
            let hint = "Play goes on with one player left.";
            return Err(WINNER.broken(it.line, self.what_is_due(), found).because(hint));
        }
        let Some(place) = self.place_of(it) else {
            let hint = "This player has left or was never seated; \
                        \"it\" must be drawn from the circle as it now stands.";
            return Err(ELECTION.broken(it.line, "a player from the circle", found).because(hint));
        };
        self.findings.kept(ELECTION);

        let players = self.game.circle().seated();
        for (event, places) in [
            ("\"it\" is the last winner", 0..1),
            ("\"it\" is the player before", players - 1..players),
            ("\"it\" is in the near half", 0..players / 2),
        ] {
            let chance = places.len() as f64 / f64::from(players);
            self.findings.frequencies.observe(
                FAIR_ELECTION,
                event,
                places.contains(&place),
                chance,
            );
        }
        Ok(*self.it.insert(self.game.elect(place)))
    }

    fn listing(&mut self, listed: &[Token]) -> Judged {
        let circle = self.game.circle();
        let line = match listed {
            [] => return Ok(()),
            // "Players left: 9" is a count.
            [count] if circle.len() > 1 && count.value == circle.len() => return Ok(()),
            [first, ..] => first.line,
        };
        let players: Vec<Option<u32>> =
            listed.iter().map(|&token| self.seating.player(token)).collect();
        if let Some((rule, hint)) = causes::wrong_listing(circle, &players) {
            let found = self.seating.list(listed.iter().map(|token| token.value));
            return Err(rule.broken(line, self.seating.list_players(circle), found).because(hint));
        }
        self.findings.kept(CIRCLE);
        self.findings.kept(LISTING);
        Ok(())
    }

    /// Whether the game's winner is named. In the last round, a later "wins" does that too.
    fn champion(&self, claims: &[Claim]) -> Judged<bool> {
        let champion = self.game.circle().front().copied().filter(|_| self.game.is_over());
        for &Claim { subject, verb } in claims {
            let names_champion = verb == Kind::Champion && subject.kind == Kind::Player;
            if names_champion && (champion.is_none() || self.seating.player(subject) != champion) {
                let found = format!("{} wins the game", self.seating.name_of(subject.value));
                return Err(WINNER.broken(subject.line, self.what_is_due(), found));
            }
        }
        let ends_game = |claim: &Claim| match claim.verb {
            Kind::Won => claim.subject.line > claims[0].subject.line,
            verb => verb == Kind::Champion,
        };
        Ok(champion.is_some() && claims.iter().any(ends_game))
    }

    fn what_is_due(&self) -> String {
        match self.game.circle().front() {
            Some(&last) if self.game.is_over() => {
                format!("{} wins the game", self.seating.name(last))
            }
            _ => "another round".into(),
        }
    }
}
