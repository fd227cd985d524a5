//! Judges a game, by making the transcript's choices in ours.

mod names;
mod read;
mod seating;
mod words;

use read::{Claim, Reading, Told};
use seating::Seating;
use words::{Kind, Token};

use super::{Circle, Game, Racer, Rules};
use crate::check::{self, Cast, Failure, Findings, Rule, Stop, Transcript};
use crate::input::names::Players;

const ELECTION: Rule = Rule::new("election", "\"It\" is one of the players who are left.");
const PAT_ORDER: Rule =
    Rule::new("pat-order", "\"It\" steps out and pats each seat in turn, starting with the next.");
const DUCKS: Rule =
    Rule::new("duck-count", "There is at least one duck, and the pats go at most two laps.");
const GOOSE: Rule = Rule::new("goose", "The goose is the player after the last duck.");
const RACE: Rule =
    Rule::new("race", "One of \"it\" and the goose wins the race, and the other leaves.");
const CIRCLE: Rule = Rule::new(
    "circle",
    "The winner sits in the goose's seat, and everyone else but the loser stays put.",
);
const LISTING: Rule = Rule::new("listing", "The circle is listed from the winner's seat.");
const WINNER: Rule = Rule::new("winner", "The game goes on until one player is left, who wins.");
const FAIR_ELECTION: Rule =
    Rule::new("fair-election", "Everyone who is left is equally likely to be \"it\".");
const FAIR_DUCKS: Rule =
    Rule::new("fair-ducks", "Every number of ducks up to two laps is equally likely.");
const FAIR_RACE: Rule = Rule::new("fair-race", "A fair coin decides the race.");

/// What the flags say of the players. The rest is inferred.
pub struct Checker(pub Option<Players>);

impl check::Checker for Checker {
    const RULES: &[Rule] = &[ELECTION, PAT_ORDER, DUCKS, GOOSE, RACE, CIRCLE, LISTING, WINNER];
    const FREQUENCIES: &[Rule] = &[FAIR_ELECTION, FAIR_DUCKS, FAIR_RACE];

    fn check(
        &self,
        transcript: &Transcript,
        _: Option<&str>,
        findings: &mut Findings,
    ) -> Result<(), Stop> {
        let cast = match &self.0 {
            Some(Players::Named(names)) => Some(Cast::of(names)),
            _ => names::discover(transcript),
        };
        let reading = read::read(&words::tokens(transcript, cast.as_ref(), findings));
        let is_announced =
            transcript.lines().any(|line| line.lower.contains("initiali")) || reading.has_walkover;
        if reading.rounds.is_empty() && !(reading.count.is_some() && is_announced) {
            return Err(Stop::Unreadable("no round of duck, duck, goose was found".into()));
        }
        let seating = Seating::infer(&reading, cast.as_ref(), self.0.as_ref())?;
        let game = Game::new(
            Rules::new(seating.count()).map_err(|error| Stop::Unreadable(error.to_string()))?,
        );
        let mut replay = Replay { game, seating: &seating, it: None, transcript, findings };
        replay.all(&reading, self.0.as_ref()).map_err(|failure| failure.in_state(replay.state()))
    }
}

struct Replay<'a> {
    game: Game,
    seating: &'a Seating<'a>,
    /// Who is outside the circle.
    it: Option<u32>,
    transcript: &'a Transcript,
    findings: &'a mut Findings,
}

type Checked<T = ()> = Result<T, Box<Failure>>;

impl Replay<'_> {
    fn all(&mut self, reading: &Reading, given: Option<&Players>) -> Checked {
        let seated = self.seating.count() as usize;
        if let Some(stated) = [reading.count.map(|count| count.value), given.map(Players::count)]
            .into_iter()
            .flatten()
            .find(|&count| count != seated)
        {
            let line = reading.count.map_or(1, |count| count.line);
            let hint =
                "The number of players is not that of --players or --names, or of those who play.";
            return Err(CIRCLE
                .broken(line, format!("{seated} players"), format!("{stated} players"))
                .because(hint));
        }
        let mut has_champion = reading.has_walkover && self.game.is_over();
        for (at, told) in reading.rounds.iter().enumerate() {
            let it = self.elect(told.it)?;
            let is_last = at + 1 == reading.rounds.len();
            if is_last && told.claims.is_empty() && told.circle.is_empty() && told.picked.is_none()
            {
                self.pats_in_order(told)?;
                return Err(WINNER.cut_short(self.transcript.last_line(), "the rest of the round"));
            }
            let goose = self.pat(told)?;
            self.race(told, it, goose, is_last)?;
            self.listing(&told.circle)?;
            has_champion = self.champion(&told.claims)?;
        }
        if !has_champion {
            let due = if self.game.is_over() { self.win() } else { "another round".into() };
            return Err(WINNER.cut_short(self.transcript.last_line(), due));
        }
        self.findings.kept(WINNER);
        Ok(())
    }

    fn elect(&mut self, it: Token) -> Checked<u32> {
        let found = format!("{} is \"it\"", self.seating.name_of(it.value));
        if self.game.is_over() {
            return Err(WINNER
                .broken(it.line, self.win(), found)
                .because("Play goes on with one player left."));
        }
        let Some(place) =
            self.seating.player(it).and_then(|player| self.game.circle_mut().place_of(player))
        else {
            let hint = "This player has left or was never seated; \"it\" must be drawn from the circle as it now stands.";
            return Err(ELECTION.broken(it.line, "a player from the circle", found).because(hint));
        };
        let players = self.game.circle().seated();
        for (event, places) in [
            ("\"it\" is the last winner", 0..1),
            ("\"it\" is the player before", players - 1..players),
            ("\"it\" is in the near half", 0..players / 2),
        ] {
            self.findings.frequencies.observe(
                FAIR_ELECTION,
                event,
                places.contains(&place),
                places.len() as f64 / f64::from(players),
            );
        }
        self.findings.kept(ELECTION);
        Ok(*self.it.insert(self.game.elect(place)))
    }

    /// Returns the goose.
    fn pat(&mut self, told: &Told) -> Checked<u32> {
        let seated = self.game.circle().seated();
        let shows_pats = !told.ducks.is_empty() || !told.geese.is_empty();
        let ducks = if shows_pats {
            self.count_ducks(told, seated)
        } else {
            self.infer_ducks(told, seated)
        };
        // Of two faults, the one on the earlier line is the first.
        let ducks = match (ducks, self.pats_in_order(told)) {
            (Err(count), Err(order)) => {
                return Err(if order.line < count.line { order } else { count });
            }
            (ducks, order) => order.and(ducks)?,
        };
        let last_patted = told.patted.last().filter(|_| {
            told.picked.is_none() || !told.geese.is_empty() && told.patted.len() != told.ducks.len()
        });
        let due =
            self.game.circle().iter().cycle().nth(ducks as usize).copied().unwrap_or_default();
        if let Some(wrong) = last_patted
            .into_iter()
            .chain(&told.picked)
            .find(|&&token| self.seating.player(token) != Some(due))
        {
            let [expected, found] = [self.seating.name(due), self.seating.name_of(wrong.value)]
                .map(|name| name + " is the goose");
            return Err(GOOSE.broken(wrong.line, expected, found).because("The goose is not the player after the last duck; the list may be rotated once too often, or too seldom."));
        }
        told.picked.inspect(|_| self.findings.kept(GOOSE));
        Ok(self.game.pat(ducks))
    }

    fn count_ducks(&mut self, told: &Told, seated: u32) -> Checked<u32> {
        let (ducks, most) =
            (u32::try_from(told.ducks.len()).unwrap_or(u32::MAX), Rules::most_ducks(seated));
        if let Some(token) =
            told.ducks.get(most as usize + 1).or(told.geese.first().filter(|_| ducks == 0))
        {
            let hint = if ducks == 0 {
                "The random range starts at 0, but there is at least one duck."
            } else {
                "The pats go past two laps; the range must shrink with the circle."
            };
            return Err(DUCKS
                .broken(token.line, format!("1 to {most} ducks"), format!("{ducks} ducks"))
                .because(hint));
        } else if let Some(token) = told.ducks.get(most as usize) {
            self.findings.warn(token.line, "two whole laps of ducks put the goose on a third, which is a fair reading of \"two laps\"");
        }
        self.findings.kept(DUCKS);
        let [k, most] = [seated, most].map(f64::from);
        self.findings.frequencies.count(
            FAIR_DUCKS,
            "rounds with more than a lap of ducks",
            (ducks > seated).into(),
            1,
            (k - 1.0) / most..=0.5,
        );
        Ok(ducks)
    }

    fn infer_ducks(&mut self, told: &Told, seated: u32) -> Checked<u32> {
        let goose = told.picked.or(told.patted.last().copied());
        let Some(place) = goose
            .and_then(|goose| self.seating.player(goose))
            .and_then(|goose| self.game.circle_mut().place_of(goose))
        else {
            let found = goose.map_or("no goose".into(), |goose| self.seating.name_of(goose.value));
            return Err(GOOSE.broken(
                goose.unwrap_or(told.it).line,
                "a goose from the circle",
                found,
            ));
        };
        self.findings.warn(told.it.line, "a round shows no ducks, so their number was not checked");
        Ok(place + seated)
    }

    fn pats_in_order(&mut self, told: &Told) -> Checked {
        let due = self.game.circle().iter().cycle();
        let Some((at, (&token, &due))) = told
            .patted
            .iter()
            .zip(due)
            .enumerate()
            .find(|(_, (token, due))| self.seating.player(**token) != Some(**due))
        else {
            told.patted.first().inspect(|_| self.findings.kept(PAT_ORDER));
            return Ok(());
        };
        let found = self.seating.player(token);
        let hint = match found {
            _ if found == self.it => "\"It\" is patted, but should have stepped out of the circle.",
            Some(found) if !self.game.circle().contains(&found) => {
                "A player who has left is patted; the loser was not unlinked."
            }
            _ if at == 0 => "The pats do not start with the seat after \"it\".",
            _ => "A seat is skipped or out of order.",
        };
        let [expected, found] = [self.seating.name(due), self.seating.name_of(token.value)]
            .map(|name| format!("pat {} on {name}", at + 1));
        Err(PAT_ORDER.broken(token.line, expected, found).because(hint))
    }

    fn race(&mut self, told: &Told, it: u32, goose: u32, is_last: bool) -> Checked {
        let mut won_by = None;
        for &Claim { subject, verb } in
            told.claims.iter().filter(|claim| claim.verb != Kind::Champion)
        {
            let player = match subject.kind {
                Kind::It => Some(it),
                Kind::Goose => Some(goose),
                _ => self.seating.player(subject),
            };
            let implied = player.filter(|player| [it, goose].contains(player)).map(|player| {
                if (player == it) != (verb == Kind::Leaves) { Racer::It } else { Racer::Goose }
            });
            if implied.is_none() || won_by.is_some_and(|earlier| implied != Some(earlier)) {
                let [it, goose] = [it, goose].map(|player| self.seating.name(player));
                let name = player.map_or_else(
                    || self.seating.name_of(subject.value),
                    |player| self.seating.name(player),
                );
                let found =
                    format!("{name} {}", if verb == Kind::Leaves { "leaves" } else { "stays" });
                return Err(RACE.broken(
                    subject.line,
                    format!("one of {it} and {goose} stays, and the other leaves"),
                    found,
                ));
            }
            won_by = implied;
        }
        won_by.inspect(|_| self.findings.kept(RACE));
        let won_by = match (won_by, told.circle.first()) {
            (Some(won_by), _) => won_by,
            (None, Some(first)) => {
                self.findings.warn(
                    first.line,
                    "who won a race could not be read, and was taken from the circle",
                );
                if told.circle.iter().any(|&token| self.seating.player(token) == Some(it)) {
                    Racer::It
                } else {
                    Racer::Goose
                }
            }
            (None, None) if is_last => {
                return Err(WINNER.cut_short(self.transcript.last_line(), "the race"));
            }
            (None, None) => {
                return Err(RACE.broken(
                    told.picked.unwrap_or(told.it).line,
                    "a race",
                    "the next round",
                ));
            }
        };
        self.findings.frequencies.observe(
            FAIR_RACE,
            "races that \"it\" wins",
            won_by == Racer::It,
            0.5,
        );
        self.game.race(it, won_by);
        self.it = None;
        Ok(())
    }

    fn listing(&mut self, listed: &[Token]) -> Checked {
        let circle = self.game.circle();
        let players: Vec<Option<u32>> =
            listed.iter().map(|&token| self.seating.player(token)).collect();
        let fits_from = |start| {
            players.iter().copied().eq(circle
                .iter()
                .cycle()
                .skip(start)
                .take(circle.len())
                .copied()
                .map(Some))
        };
        // "Players left: 9" is a count.
        if listed.is_empty()
            || (circle.len() > 1 && listed.len() == 1 && listed[0].value == circle.len())
        {
            return Ok(());
        } else if fits_from(0) {
            [CIRCLE, LISTING].into_iter().for_each(|rule| self.findings.kept(rule));
            return Ok(());
        }
        let (rule, hint) = match circle.iter().position(|&player| Some(player) == players[0]) {
            Some(start) if fits_from(start) => {
                (LISTING, "The order is right, but the listing should start at the winner's seat.")
            }
            _ if players.len() > circle.len() => {
                (CIRCLE, "The circle has too many players; the loser may not have been removed.")
            }
            _ if players.len() < circle.len() => (
                CIRCLE,
                "The circle has too few players; the winner may not have been seated again.",
            ),
            _ if players
                .iter()
                .all(|player| player.is_some_and(|player| circle.contains(&player))) =>
            {
                (CIRCLE, "The order is wrong; the winner must sit in the goose's seat.")
            }
            _ => (CIRCLE, "The wrong player was removed."),
        };
        let found = self.seating.list(listed.iter().map(|token| token.value));
        Err(rule.broken(listed[0].line, self.seating.list_players(circle), found).because(hint))
    }

    /// Whether the game's winner is named. In the last round, a later "wins" does that too.
    fn champion(&self, claims: &[Claim]) -> Checked<bool> {
        for claim in claims
            .iter()
            .filter(|claim| claim.verb == Kind::Champion && claim.subject.kind == Kind::Player)
        {
            if !self.game.is_over()
                || self.seating.player(claim.subject).as_ref() != self.game.circle().front()
            {
                let due = if self.game.is_over() { self.win() } else { "another round".into() };
                return Err(WINNER.broken(
                    claim.subject.line,
                    due,
                    format!("{} wins the game", self.seating.name_of(claim.subject.value)),
                ));
            }
        }
        let names_winner = |claim: &Claim| {
            claim.verb == Kind::Champion
                || (claim.verb == Kind::Won && claim.subject.line > claims[0].subject.line)
        };
        Ok(self.game.is_over() && claims.iter().any(names_winner))
    }

    fn win(&self) -> String {
        format!(
            "{} wins the game",
            self.game.circle().front().map(|&winner| self.seating.name(winner)).unwrap_or_default()
        )
    }

    fn state(&self) -> String {
        let outside =
            self.it.map(|it| format!("; {} is \"it\"", self.seating.name(it))).unwrap_or_default();
        format!("the circle is {}{outside}", self.seating.list_players(self.game.circle()))
    }
}
