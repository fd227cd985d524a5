//! Writes a command back out, so that a run can be repeated.

use std::borrow::Cow;

use crate::tool::text::Players;

/// A command that can be pasted into a shell.
pub struct CommandLine(String);

impl CommandLine {
    pub fn new(assignment: &str) -> Self {
        Self(format!("sim {assignment}"))
    }

    /// Adds a flag, unless it has its default value.
    pub fn flag<T: PartialEq + ToString>(self, name: &str, value: T, default: T) -> Self {
        if value == default { self } else { self.with(name, &value.to_string()) }
    }

    pub fn players(self, players: Option<&Players>) -> Self {
        match players {
            Some(Players::Numbered(count)) => self.with("--players", &count.to_string()),
            Some(Players::Named(names)) => self.with("--names", &names.join(",")),
            None => self,
        }
    }

    fn with(self, name: &str, value: &str) -> Self {
        let quoted = quoted(value);
        Self(format!("{} {name}{}{quoted}", self.0, if value.starts_with('-') { '=' } else { ' ' }))
    }
}

/// Double quotes are the ones that sh, PowerShell and cmd.exe all know. A value that would be
/// expanded inside them has no spelling in common, and gets that of sh.
fn quoted(value: &str) -> Cow<'_, str> {
    if value.chars().all(|c| c.is_alphanumeric() || ",/-._+:".contains(c)) {
        value.into()
    } else if !value.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{value}\"").into()
    } else {
        // Only a NUL cannot be quoted, and no argument has one.
        shlex::try_quote(value).unwrap_or_default()
    }
}

impl std::fmt::Display for CommandLine {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}
