//! The browser, wrapped once.

pub mod account;
pub mod audio;
pub mod clipboard;
pub mod device;
pub mod focus;
pub mod frames;
pub mod host;
pub mod http;
pub mod input;
pub mod js;
pub mod loader;
pub mod pacer;
pub mod page;
pub mod quality;
pub mod signals;
pub mod slot;
pub mod sprites;
pub mod storage;
pub mod surface;
pub mod text;
pub mod theme;
