//! The binary: all that plays, draws, analyses and judges the exercises.
//!
//! Only `games` and `app` name an exercise.

pub mod app;
mod check;
mod games;
mod odds;
mod picture;
mod play;
mod system;
mod text;
