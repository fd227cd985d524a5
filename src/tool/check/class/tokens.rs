//! The words and symbols of source code, which need not compile.

/// How comments begin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    /// `//` and `/*`. A `#` line is C's preprocessor, and is left out too.
    Slashes,
    Hash,
}

/// Each word, line end and other symbol, without the comments and the strings.
pub fn tokens(mut code: &str, comments: Comments) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        let to_line_end = || code.find('\n').unwrap_or(code.len());
        let length = match first {
            '#' => to_line_end(),
            '/' if comments == Comments::Slashes && code.starts_with("//") => to_line_end(),
            '/' if comments == Comments::Slashes && code.starts_with("/*") => {
                code[2..].find("*/").map_or(code.len(), |end| end + 4)
            }
            '"' | '\'' => string_length(code),
            _ if first != '\n' && first.is_whitespace() => first.len_utf8(),
            _ => {
                let word = code.find(|c| !is_in_word(c)).unwrap_or(code.len());
                let length = word.max(first.len_utf8());
                tokens.push(&code[..length]);
                length
            }
        };
        code = &code[length..];
    }
    tokens
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '$')
}

/// A string that is never closed ends with its line, unless it has three quotes.
fn string_length(code: &str) -> usize {
    let is_long = code.starts_with("\"\"\"") || code.starts_with("'''");
    let quote = &code[..if is_long { 3 } else { 1 }];
    let mut rest = code.char_indices().skip(quote.len());
    while let Some((at, c)) = rest.next() {
        match c {
            '\\' => drop(rest.next()),
            '\n' if !is_long => return at,
            _ if code[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    code.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_are_not_code() {
        let java = "a /* b\n */ é(\"c \\\" // d\", '\"') // e\n\"open\nf /*/";
        assert_eq!(tokens(java, Comments::Slashes), ["a", "é", "(", ",", ")", "\n", "\n", "f"]);
        let python = "a // b # c\n'''d ' \n e''' f";
        assert_eq!(tokens(python, Comments::Hash), ["a", "/", "/", "b", "\n", "f"]);
    }
}
