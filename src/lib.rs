//! Safe intrusive lists and an array stack, and four classic exercises that run on them.
//!
//! [`collections`] stands alone: with `default-features = false` it is the whole crate, and has no
//! dependencies. The default feature, `cli`, adds the `sim` binary and the exercises: `entities`,
//! `goose`, `dice` and `calc`. A game takes its choices from a trait, which `chance` implements
//! with a seed, and yields typed events. It never prints.

#![forbid(unsafe_code)]

extern crate alloc;

pub mod collections;

#[cfg(feature = "cli")]
pub mod calc;
#[cfg(feature = "cli")]
pub mod chance;
#[cfg(feature = "cli")]
pub mod dice;
#[cfg(feature = "cli")]
pub mod entities;
#[cfg(feature = "cli")]
pub mod goose;

#[cfg(feature = "cli")]
mod check;
#[cfg(feature = "cli")]
mod input;
#[cfg(feature = "cli")]
mod number;
#[cfg(feature = "cli")]
mod odds;
#[cfg(feature = "cli")]
mod output;
#[cfg(feature = "cli")]
mod picture;

/// The binary's entry point, which is no part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;

/// Runs the manual's Rust examples as doctests.
#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/collections.md")]
#[doc = include_str!("../docs/seeds.md")]
mod manual {}
