//! Tells a time, a date or an average from the whole numbers that the exercises are played with.

const UNITS: [&str; 8] = ["ms", "MS", "ns", "us", "µs", "μs", "sec", "secs"];
const UNIT_STEMS: [&str; 7] =
    ["millis", "milis", "micros", "nano", "seconds", "segundo", "Sekunde"];

/// The length of the measure that starts a text, without its unit.
pub fn measure_length(text: &str) -> Option<usize> {
    let is_part = |&(at, c): &(usize, char)| {
        c.is_ascii_digit()
            || (c == 'e' && text[at..].starts_with("e-0"))
            || (".,:-".contains(c) && text[at + 1..].starts_with(|c: char| c.is_ascii_digit()))
    };
    let length = text.char_indices().take(40).take_while(is_part).count();
    let (digits, rest) = text.split_at(length);
    let parts = |mark| digits.trim_start_matches('-').split(mark);
    let is_date = parts('-').map(str::len).eq([4, 2, 2]);

    let rest = rest.strip_prefix(' ').unwrap_or(rest);
    let unit = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let has_unit = UNITS.contains(&unit)
        || UNIT_STEMS.iter().any(|stem| unit.starts_with(stem))
        || rest.starts_with('%')
        || (unit == "s" && digits.contains(['.', ',']));
    // A program may keep a score as 12.0.
    let has_fraction = parts('.').skip(1).any(|decimals| !decimals.bytes().all(|it| it == b'0'));
    // A logger puts the milliseconds after the seconds.
    let widths = || parts(':').map(|part| part.find([',', '.']).unwrap_or(part.len()));
    let is_clock = widths().eq([1, 2, 2]) || widths().eq([2, 2, 2]);
    (length > 0 && (has_unit || has_fraction || is_clock || is_date)).then_some(length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_unit_a_fraction_or_a_clock_makes_a_measure() {
        let measure = |text: &'static str| measure_length(text).map(|length| &text[..length]);
        for (text, digits) in [
            ("31ms", "31"),
            ("4,03 s.", "4,03"),
            ("6.5 each", "6.5"),
            ("9:05:59,120", "9:05:59,120"),
        ] {
            assert_eq!(measure(text), Some(digits));
        }
        for text in ["3,4", "12.0", "3 second die", "8s turn", "5-6", "2:3", "7. Ann"] {
            assert_eq!(measure(text), None, "{text}");
        }
    }
}
