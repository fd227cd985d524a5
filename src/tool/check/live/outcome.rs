//! Adds what only the runner knows, such as how a run ended, to what its transcript shows.

use super::options::Options;
use super::run::{Ending, Run};
use crate::tool::check::points::FINISHES;
use crate::tool::check::{Doubt, Failure, Findings};
use crate::tool::text::quoted;

/// Amends a run's findings, and says whether the run stopped before its game was over.
pub fn amend(findings: &mut Findings, run: &Run, options: &Options) -> bool {
    let is_cut_short = findings.failures.iter().any(Failure::is_cut_short);
    let has_exited = matches!(run.ending, Ending::Exited(_));
    if run.is_long_probe {
        findings.failures.truncate(1);
    }
    // An end that we brought about, by stopping it or by a wrong answer, is no fault of its own.
    if !has_exited || run.unanswered.is_some() {
        findings.failures.retain(|failure| !failure.is_cut_short());
    }
    let is_unfinished = is_cut_short || !has_exited && findings.doubt.is_some();
    let timeout = options.timeout.as_secs_f64();

    if let Some(question) = &run.unanswered
        && (is_cut_short || findings.doubt.is_some())
    {
        findings.doubt = Some(Doubt { line: None, why: unanswered(question) });
    } else if run.ending == Ending::Slow && !findings.may_go_on {
        let why = format!("it was still playing after {timeout} s; give a longer --timeout");
        findings.doubt = Some(Doubt { line: None, why });
    } else if let Some(hang) = hang(findings, run, timeout) {
        findings.broke(*hang);
    } else if findings.doubt.is_none() && !is_cut_short {
        findings.kept(FINISHES);
    }

    findings.failures.retain(|failure| !options.points.waives(failure.rule));
    if is_cut_short && !has_exited {
        findings.doubt(None, "it was stopped before its game was over");
    }
    add_cause(findings, run);
    is_unfinished
}

fn unanswered(question: &str) -> String {
    let asks = if question.is_empty() { "for input".into() } else { quoted(question) };
    format!("it asks {asks}, and the answer could not be worked out; give it with --input")
}

fn hang(findings: &Findings, run: &Run, timeout: f64) -> Option<Box<Failure>> {
    // A program that has missed its end goes on because of that fault.
    let has_missed_end =
        !findings.failures.is_empty() && (run.ending == Ending::Flooded || run.ran_out_of_input);
    let was_left_asking = run.unanswered.is_some() && run.ran_out_of_input;
    let found = match run.ending {
        _ if findings.may_go_on || has_missed_end || was_left_asking => return None,
        Ending::Exited(_) | Ending::Abandoned | Ending::Slow => return None,
        Ending::Flooded => {
            "it printed without end, and was stopped at the timeout or at 64 MiB".into()
        }
        Ending::TimedOut => {
            format!("it was still running at the timeout of {timeout} s, and was stopped")
        }
    };
    let hint = "It loops for ever, waits for something, or needs a longer --timeout.";
    Some(FINISHES.broken(None, "the program ends", found).because(hint))
}

fn add_cause(findings: &mut Findings, run: &Run) {
    if let Some(doubt) = &mut findings.doubt
        && run.printed() == 0
        && run.unanswered.is_none()
    {
        *doubt = Doubt { line: None, why: "it printed nothing".into() };
    }
    let Some(cause) = run.cause() else { return };
    if let Some(doubt) = &mut findings.doubt {
        doubt.why += &format!("; {cause}");
    }
    for failure in findings.failures.iter_mut().filter(|failure| failure.is_cut_short()) {
        failure.hint = format!("{}; {cause}.", failure.hint.trim_end_matches('.'));
    }
}
