//! What marking a class needs to know of an exercise, beyond its rules.

pub struct Coursework {
    /// The exercise's command.
    pub name: &'static str,
    /// Lower-case parts of words that its solutions tend to hold, and other exercises' do not. They
    /// only order a student's programs: the one that is marked is the first that plays.
    pub keywords: &'static [&'static str],
    /// The classes that students are asked to write.
    pub classes: &'static [&'static str],
}
