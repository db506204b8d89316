//! Bubble Arcade in the browser: the whole arcade, and each game on its own for an iframe.
//!
//! Each module uses only those that come after it: `app`, `features`, `games`, `components`,
//! `shell`, `render`, `platform`. Features know games only through traits.

mod app;
mod components;
mod features;
pub mod games;
mod platform;
mod render;
mod shell;

pub use app::{Arcade, Embed, start};

/// A smaller download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
