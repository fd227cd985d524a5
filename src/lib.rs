//! Safe intrusive lists and an array stack, and four classic exercises that run on them.
//!
//! | Feature | Adds |
//! |---|---|
//! | none | [`collections`], with no dependencies |
//! | `serde` | `Serialize` and `Deserialize` for the collections |
//! | `games` | the exercises `entities`, `goose`, `dice` and `calc`, and `chance` |
//! | `cli`, the default | both of those, and the `sim` binary |
//!
//! A game takes its choices from a trait, which `chance` implements with a seed, and yields typed
//! events. It never prints.

#![forbid(unsafe_code)]
#![cfg_attr(not(any(feature = "games", test)), no_std)]

extern crate alloc;

pub mod collections;

#[cfg(feature = "games")]
pub mod calc;
#[cfg(feature = "games")]
pub mod chance;
#[cfg(feature = "games")]
pub mod dice;
#[cfg(feature = "games")]
pub mod entities;
#[cfg(feature = "games")]
pub mod goose;
#[cfg(feature = "games")]
mod number;

#[cfg(feature = "cli")]
mod tool;

/// The binary's entry point, which is no part of the API.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli {
    pub use crate::tool::app::main;
}

/// Runs the manual's Rust examples as doctests.
#[cfg(all(doctest, feature = "games"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/collections.md")]
#[doc = include_str!("../docs/seeds.md")]
mod manual {}
