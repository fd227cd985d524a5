//! `check --class`: from a course site's download to a gradebook.
//!
//! The `roster` says whose each file is. One student at a time, `unpack` copies them out, `program`
//! finds what can be run, and the `grader` builds and judges that. The `out` folder gets their
//! `feedback`, and at the end the `gradebook`.

mod archive;
mod feedback;
mod flags;
mod grade;
mod gradebook;
mod grader;
mod marking;
mod out;
mod outline;
mod program;
mod review;
mod roster;
mod shell;
mod sites;
mod source;
mod tokens;
mod unpack;

pub use flags::ClassFlags;
pub use marking::mark_class;
