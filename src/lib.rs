//! Bubble Arcade in the browser: the whole arcade, and each game on its own for an iframe.

mod arcade;
mod components;
pub mod games;
mod platform;
mod route;
mod shell;

pub use arcade::Arcade;
pub use shell::{Embed, start};

/// A smaller download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
