//! Takes the players from the list that a program opens with.

use super::tokens::{Kind, Token};

const SEPARATORS: [&str; 10] = [",", "、", "，", "|", "→", ">", "-", "·", "/", "and"];
const MOST_LINES: usize = 15;
const LONGEST_NAME: usize = 5;

/// The tokens of each name in the first list of four or more.
pub fn roster<'a, 'b>(tokens: &'b [Token<'a>]) -> Option<Vec<&'b [Token<'a>]>> {
    tokens.split(|token| token.kind == Kind::LineEnd).take(MOST_LINES).find_map(list)
}

fn list<'a, 'b>(line: &'b [Token<'a>]) -> Option<Vec<&'b [Token<'a>]>> {
    let is_part = |token: &Token| token.kind != Kind::Symbol || token.is(&["_", "#", "-"]);
    let line = line.rsplit(|token| token.is(&[":", "："])).next()?;
    // Where commas part the names, a hyphen joins the halves of one.
    let has_commas = line.iter().any(|token| token.is(&[","]));
    let parts_names = |token: &Token| token.is(&SEPARATORS) && !(has_commas && token.text == "-");
    let items = line.split(parts_names).map(|item| {
        let start = item.iter().position(is_part).unwrap_or(item.len());
        &item[start..item.iter().rposition(is_part).map_or(start, |last| last + 1)]
    });
    let items: Vec<_> = items.filter(|item| !item.is_empty()).collect();
    let [first, middle @ .., last] = &items[..] else { return None };
    let is_name = |item: &&[Token]| {
        item.len() <= LONGEST_NAME
            && item[0].kind == Kind::Word
            && !item.iter().any(|it| it.is(&["=", "[", "("]))
    };
    let (shortest, longest) =
        (middle.iter().map(|it| it.len()).min()?, middle.iter().map(|it| it.len()).max()?);
    // The first and the last run into the sentence, unless a symbol parts them from it.
    let length = |run: usize| if run <= longest { run } else { shortest };
    let first =
        &first[first.len() - length(first.iter().rev().take_while(|it| is_part(it)).count())..];
    let last = &last[..length(last.iter().take_while(|it| is_part(it)).count())];
    let names = [&[first][..], middle, &[last]].concat();
    (middle.len() > 1 && names.iter().all(is_name)).then_some(names)
}

#[cfg(test)]
mod tests {
    use super::super::tokens::testing::{lexed, spelled};
    use super::*;

    #[test]
    fn a_list_gives_whole_names_whatever_surrounds_it() {
        for (text, names) in [
            ("Hello, class!\nToday Al, Bo, Cy and Di sit down.", ["Al", "Bo", "Cy", "Di"]),
            ("ring=['Kid_A', 'Kid_B', 'Jo', 'Kid_D']", ["Kid _ A", "Kid _ B", "Jo", "Kid _ D"]),
            ("玩家：小明、小红、阿强、丽丽", ["小 明", "小 红", "阿 强", "丽 丽"]),
        ] {
            let tokens = lexed(text);
            let found: Vec<_> = roster(&tokens).unwrap().into_iter().map(spelled).collect();
            assert_eq!(found, names.map(|name| format!("{name}\n")));
        }
    }
}
