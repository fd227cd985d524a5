//! Safe intrusive lists and an array stack.

#![forbid(unsafe_code)]

pub mod collections;

#[cfg(feature = "cli")]
pub mod chance;
#[cfg(feature = "cli")]
mod input;
#[cfg(feature = "cli")]
mod number;
