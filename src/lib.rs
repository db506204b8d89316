//! Bubble Arcade in the browser: the whole arcade, and each game on its own for an iframe.

mod arcade;
mod components;
pub mod games;
mod platform;
mod route;
mod shell;

pub use arcade::Arcade;
pub use shell::{Embed, start};
