//! The report for people: a table, charts, and the games to replay.

use std::io::{self, Write};

use super::histogram::Bin;
use super::report::{Figures, Report};
use super::tally::Tally;
use crate::tool::text::{Pen, Tone, counted, grouped, shortened};

/// With more players than this, a row stands for a band of seats.
const MOST_ROWS: usize = 20;
const BANDS: usize = 10;
const NAME_WIDTH: usize = 24;
const BAR_WIDTH: f64 = 40.0;

pub fn write_text(pen: &mut Pen, report: &Report) -> io::Result<()> {
    let chances = chances(report);
    let mut rows: Vec<_> =
        chances.iter().map(|(label, figures)| row(label, *figures, percent)).collect();
    rows.push(row(&format!("Mean {}s", report.subject.unit), report.length(), significant));
    pen.table(&header(report), &rows)?;

    if report.exact.is_none() {
        writeln!(pen, "\nAn exact answer is out of reach for these rules, so all is simulated.")?;
    }
    if report.subject.players.is_some() {
        let best_guess = |(label, figures): (String, Figures)| {
            (label, figures.exact.or(figures.simulated).unwrap_or(0.0))
        };
        write_chart(
            pen,
            "Chance of winning",
            &chances.into_iter().map(best_guess).collect::<Vec<_>>(),
        )?;
    }
    let Some(simulation) = &report.simulation else { return Ok(()) };
    let (unit, games) = (report.subject.unit, counted(simulation.tally.games, "game"));
    write_chart(
        pen,
        &format!("Length in {unit}s, over {games} from seed {}", simulation.seed),
        &lengths(&simulation.tally),
    )?;
    writeln!(pen)?;
    for (which, replay) in
        ["Shortest", "Longest"].into_iter().zip(report.replays().into_iter().flatten())
    {
        writeln!(
            pen,
            "{which}, {}: {}",
            counted(replay.length, unit),
            pen.paint(Tone::Notable, replay.command)
        )?;
    }
    Ok(())
}

fn chances(report: &Report) -> Vec<(String, Figures)> {
    let Some(players) = report.subject.players else {
        return vec![("Player hit".into(), report.chance(0..1))];
    };
    let seats = players.count();
    if seats <= MOST_ROWS {
        let row = |seat| {
            (shortened(&players.name(seat), NAME_WIDTH).into(), report.chance(seat..seat + 1))
        };
        return (0..seats).map(row).collect();
    }
    let band = |band: usize| {
        let (start, end) = (seats * band / BANDS, seats * (band + 1) / BANDS);
        (
            format!("Seats {}-{}", grouped(start as u64 + 1), grouped(end as u64)),
            report.chance(start..end),
        )
    };
    (0..BANDS).map(band).collect()
}

fn header(report: &Report) -> Vec<String> {
    let simulated =
        report.simulation.as_ref().map(|_| ["simulated", "95% interval"]).into_iter().flatten();
    [""].into_iter()
        .chain(report.exact.as_ref().map(|_| "exact"))
        .chain(simulated)
        .map(String::from)
        .collect()
}

fn row(label: &str, figures: Figures, show: fn(f64, usize) -> String) -> Vec<String> {
    let exact = figures.exact.map(|exact| show(exact, 7));
    let simulated = figures.simulated.map(|simulated| show(simulated, 5));
    let interval =
        figures.interval.map(|(low, high)| format!("{} to {}", show(low, 5), show(high, 5)));
    [Some(label.into()), exact, simulated, interval].into_iter().flatten().collect()
}

/// The share of games in each of a few ranges. A long thin tail goes in the last.
fn lengths(tally: &Tally) -> Vec<(String, f64)> {
    let bins: Vec<Bin> = tally.lengths.bins().collect();
    let mut beyond = tally.games;
    let tail = bins.iter().find(|bin| {
        beyond -= bin.games;
        beyond <= tally.games / 1000
    });
    let (Some(first), Some(tail), Some(last)) = (bins.first(), tail, bins.last()) else {
        return Vec::new();
    };
    let width = (tail.to - first.from + 1)
        .div_ceil(MOST_ROWS as u64)
        .next_multiple_of(first.to - first.from + 1);
    let range = |from: u64| {
        let to = if from + width > tail.to { last.to } else { from + width - 1 };
        let games: u64 =
            bins.iter().filter(|bin| (from..=to).contains(&bin.from)).map(|bin| bin.games).sum();
        let label =
            if from == to { grouped(from) } else { format!("{}-{}", grouped(from), grouped(to)) };
        (label, games as f64 / tally.games as f64)
    };
    (0..)
        .map(|row| first.from + row * width)
        .take_while(|&from| from <= tail.to)
        .map(range)
        .collect()
}

fn write_chart(pen: &mut Pen, title: &str, shares: &[(String, f64)]) -> io::Result<()> {
    const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let most = shares.iter().map(|(_, share)| *share).fold(0.0, f64::max);
    let bar = |(label, share): &(String, f64)| {
        let eighths = (share / most * BAR_WIDTH * 8.0).round() as usize;
        vec![
            label.clone(),
            format!("{:5.1}%", share * 100.0),
            "█".repeat(eighths / 8) + EIGHTHS[eighths % 8],
        ]
    };
    writeln!(pen)?;
    pen.line(Tone::Strong, title)?;
    pen.table(&[], &shares.iter().map(bar).collect::<Vec<_>>())
}

fn percent(share: f64, digits: usize) -> String {
    significant(share * 100.0, digits) + "%"
}

/// Rounds the fraction, and never the whole part.
fn significant(figure: f64, digits: usize) -> String {
    let scientific = format!("{:.*e}", digits - 1, figure);
    let exponent: isize =
        scientific.split_once('e').and_then(|(_, exponent)| exponent.parse().ok()).unwrap_or(0);
    format!("{:.*}", (digits - 1).saturating_add_signed(-exponent), figure)
}
