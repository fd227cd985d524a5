//! For a program that prints nothing until its input ends: works out where each line was read.

use super::run::Run;

/// Whether the program said nothing from the first line that was typed to the last.
pub fn holds_back(run: &Run) -> bool {
    let is_adjacent = |pair: &[(usize, String)]| pair[0].0 + pair[0].1.len() + 1 == pair[1].0;
    run.typed.len() > 1 && run.typed.windows(2).all(is_adjacent)
}

/// Moves each typed line to where the output parts from that of another run, which was typed the
/// same up to that line and something else there.
pub fn interleave(run: Run, others: impl IntoIterator<Item = Run>) -> Run {
    let output = run.output();
    let mut others = others.into_iter();
    let (mut screen, mut typed, mut copied) = (Vec::new(), Vec::new(), 0);
    for (_, line) in &run.typed {
        let place = others.next().map_or(output.len(), |other| parting(&output, &other.output()));
        screen.extend(&output[copied..place.max(copied)]);
        copied = place.max(copied);
        typed.push((screen.len(), line.clone()));
        screen.extend(line.bytes().chain([b'\n']));
    }
    screen.extend(&output[copied..]);
    Run { screen, typed, ..run }
}

/// Two answers may begin with the same letters, which are no part of the prompt.
fn parting(one: &[u8], other: &[u8]) -> usize {
    let same = one.iter().zip(other).take_while(|(one, other)| one == other).count();
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
    one[..same].iter().rposition(|byte| !is_in_word(byte)).map_or(0, |last| last + 1)
}
