//! Thin wrappers of the browser. They know nothing of the games or of what is stored.

pub mod audio;
pub mod clipboard;
pub mod emitter;
pub mod file;
pub mod host;
pub mod http;
pub mod input;
pub mod js;
pub mod page;
pub mod runtime;
pub mod share_sheet;
pub mod split;
pub mod storage;
pub mod text;
pub mod theme;
