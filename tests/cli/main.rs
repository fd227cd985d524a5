//! The binary, as its users meet it.

mod calc;
mod check;
mod docs;
mod everywhere;
mod games;
mod handout;
mod house_rules;
mod html;
mod limits;
mod odds;
mod scripts;
mod show;
mod support;
#[cfg(unix)]
mod terminal;
