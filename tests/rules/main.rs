//! The rules, through the library's API.

mod calc;
mod goose;
#[path = "../support/seeded.rs"]
mod seeded;
mod seeds;
