//! The report as JSON and as CSV. Measures are written as they are made, since there may be
//! millions.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use super::histogram::Bin;
use super::report::{Figures, Replay, Report};
use crate::tool::text::Pen;

/// Platforms' mathematics libraries agree to more digits than this.
const DIGITS: usize = 12;

#[derive(Serialize)]
struct Measure {
    name: String,
    exact: Option<f64>,
    simulated: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
}

impl Measure {
    fn new(name: String, Figures { exact, simulated, interval }: Figures) -> Self {
        let (low, high) = interval.unzip();
        let round = |figure: Option<f64>| format!("{:.*e}", DIGITS - 1, figure?).parse().ok();
        Self {
            name,
            exact: round(exact),
            simulated: round(simulated),
            low: round(low),
            high: round(high),
        }
    }
}

impl Report<'_> {
    fn chance_measures(&self) -> impl Iterator<Item = Measure> {
        (0..self.subject.outcomes()).map(|outcome| {
            let name = self
                .subject
                .players
                .map_or("hit".into(), |players| format!("win:{}", players.short_name(outcome)));
            Measure::new(name, self.chance(outcome..outcome + 1))
        })
    }

    fn length_measure(&self) -> Measure {
        Measure::new("length".into(), self.length())
    }

    fn batch(&self) -> (Option<u64>, Option<String>) {
        self.simulation
            .as_ref()
            .map(|simulation| (simulation.tally.games, simulation.seed.to_string()))
            .unzip()
    }
}

pub fn write_json(pen: &mut Pen, report: &Report) -> io::Result<()> {
    #[derive(Serialize)]
    struct Json<'a> {
        trials: Option<u64>,
        seed: Option<String>,
        #[serde(serialize_with = "measures")]
        measures: &'a Report<'a>,
        lengths: Option<Vec<Bin>>,
        shortest: Option<Replay>,
        longest: Option<Replay>,
    }

    fn measures<S: Serializer>(report: &&Report, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(report.chance_measures().chain([report.length_measure()]))
    }

    let ((trials, seed), [shortest, longest]) = (report.batch(), report.replays());
    let lengths = report.tally().map(|tally| tally.lengths.bins().collect());
    pen.json(&Json { trials, seed, measures: report, lengths, shortest, longest })
}

/// A row for each measure. The extreme games stand in the row of `length`.
pub fn write_csv(pen: &mut Pen, report: &Report) -> io::Result<()> {
    const HEADER: &str = "name,exact,simulated,low,high,trials,seed,\
                          shortest,shortest_command,longest,longest_command";
    let batch = report.batch();
    let extremes =
        report.replays().map(|replay| replay.map(|replay| (replay.length, replay.command)).unzip());
    let rows = report.chance_measures().map(|measure| (measure, Default::default()));
    let rows = rows.chain([(report.length_measure(), extremes)]);
    write_table(pen, HEADER, rows.map(|(measure, extremes)| (measure, &batch, extremes)))
}

pub fn write_lengths_csv(pen: &mut Pen, report: &Report) -> io::Result<()> {
    write_table(
        pen,
        "from,to,games",
        report.tally().into_iter().flat_map(|tally| tally.lengths.bins()),
    )
}

fn write_table(
    pen: &mut Pen,
    header: &str,
    rows: impl Iterator<Item: Serialize>,
) -> io::Result<()> {
    writeln!(pen, "{header}")?;
    let mut table = csv::WriterBuilder::new().has_headers(false).from_writer(pen);
    for row in rows {
        // The plain conversion would hide the kind of an I/O error, and with it a closed pipe.
        table.serialize(row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    table.flush()
}
