//! Cuts a transcript into what was typed and what came in reply.

mod echoed;
mod silent;
mod sketch;

use super::facts::{Exchange, Session, is_operator};
use crate::tool::check::read::{Kind, Token};
use crate::tool::check::{Doubt, Transcript, Typed};

/// The likeliest way to cut it, and its rivals.
pub fn sessions<'a>(
    transcript: &Transcript,
    tokens: &'a [Token<'a>],
    script: Option<&[String]>,
) -> Result<(Session<'a>, Vec<Session<'a>>), Doubt> {
    if !transcript.typed.is_empty() {
        return Ok((live(tokens, &transcript.typed), Vec::new()));
    }
    let echoed = echoed::session(tokens)
        .map(|session| Session { exchanges: joined(session.exchanges), ..session });
    let Some(script) = script else {
        let why = "no typed operation was found; if the output does not show what was typed, give that with --script";
        return Ok((echoed.ok_or(Doubt::at(None, why))?, Vec::new()));
    };
    let lines = script.iter().map(|typed| Exchange { typed: typed.clone(), line: 0, reply: &[] });
    let script: Vec<String> =
        joined(lines.collect()).into_iter().map(|exchange| exchange.typed).collect();
    let bare = |text: &str| text.replace(' ', "").to_lowercase();
    let is_script = |session: &Session| {
        let same = session
            .exchanges
            .iter()
            .zip(&script)
            .filter(|(exchange, typed)| bare(&exchange.typed) == bare(typed))
            .count();
        let is_part = session.exchanges.len() < script.len() && session.runs_on();
        same > 1 && 2 * same > session.exchanges.len() && !is_part
    };
    let cuts =
        echoed.filter(is_script).map_or_else(|| silent::sessions(tokens, &script), |it| vec![it]);
    let mut sessions = cuts.into_iter().map(|session| {
        let unanswered = script.get(session.exchanges.len()).cloned();
        Session { has_run_out: unanswered.is_none(), unanswered, ..session }
    });
    let why = "the output could not be matched with the lines of --script";
    Ok((sessions.next().ok_or(Doubt::at(None, why))?, sessions.collect()))
}

/// Each typed line ends its line of the transcript.
fn live<'a>(tokens: &'a [Token<'a>], typed: &[Typed]) -> Session<'a> {
    let span = |typed: &Typed| {
        let end = tokens.partition_point(|token| token.line() <= typed.line);
        let mut letters = typed.text.split_whitespace().map(str::len).sum::<usize>();
        let is_typed = |token: &&Token| {
            let is_typed = letters > 0 && token.line() == typed.line;
            letters = letters.saturating_sub(token.text.len());
            is_typed
        };
        end - tokens[..end].iter().rev().take_while(is_typed).count()..end
    };
    let spans: Vec<_> = typed.iter().map(span).collect();
    let ends = spans.iter().skip(1).map(|next| next.start).chain([tokens.len()]);
    let exchange = |((typed, span), end): ((&Typed, &std::ops::Range<usize>), usize)| Exchange {
        typed: typed.text.clone(),
        line: typed.line,
        reply: &tokens[span.end..end.max(span.end)],
    };
    let exchanges = joined(typed.iter().zip(&spans).zip(ends).map(exchange).collect());
    let has_run_out = exchanges
        .last()
        .is_some_and(|last| last.reply.iter().any(|token| token.kind != Kind::LineEnd));
    Session { exchanges, has_run_out, ..Session::default() }
}

/// Joins each operator that was typed alone to the number that was typed next.
fn joined(mut exchanges: Vec<Exchange>) -> Vec<Exchange> {
    exchanges.dedup_by(|operand, operator| {
        let are_parts = is_operator(&operator.typed)
            && !operand.typed.contains(' ')
            && operand.typed.parse::<crate::calc::Number>().is_ok();
        if are_parts {
            (operator.typed, operator.line, operator.reply) =
                (format!("{} {}", operator.typed, operand.typed), operand.line, operand.reply);
        }
        are_parts
    });
    exchanges
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tool::check::read::{Numbers, tokens};

    /// Each typed line, and the numbers in its reply.
    fn exchanges(text: &str, script: Option<&[String]>) -> Vec<String> {
        let transcript = Transcript::read(text.as_bytes()).unwrap();
        let tokens = tokens(&transcript, Numbers::Decimal).unwrap();
        let told = |exchange: &Exchange| {
            let numbers = exchange.reply.iter().filter(|token| token.kind == Kind::Number);
            numbers.fold(format!("{}:", exchange.typed), |told, number| told + " " + number.text)
        };
        sessions(&transcript, &tokens, script).unwrap().0.exchanges.iter().map(told).collect()
    }

    const SESSION: [&str; 5] = ["10:", "+ 2: 12", "* 3: 36", "z: 12", "q:"];

    #[test]
    fn a_prompt_is_what_both_operations_and_keys_follow() {
        let text =
            "zahl? 10\nund? + 2\nmacht 12\nund? * 3\nmacht 36\nund? z\nwieder 12\nund? q\nende";
        assert_eq!(exchanges(text, None), SESSION);
    }

    #[test]
    fn an_operator_is_joined_to_an_operand_that_has_its_own_prompt() {
        let text = "start: 10\nop: +\nby: 2\nis 12\nop: *\nby: 3\nis 36\nop: z\nis 12\nop: q";
        assert_eq!(exchanges(text, None), SESSION);
    }

    #[test]
    fn output_without_the_input_is_cut_where_the_values_fit() {
        let script = ["10", "+ 2", "* 3", "z", "q"].map(String::from);
        let text = "zahl? und? macht 12\nund? macht 36\nund? wieder 12\nund? ende";
        assert_eq!(exchanges(text, Some(&script)), SESSION);
    }
}
