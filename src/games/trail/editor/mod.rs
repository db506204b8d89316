//! The level editor.

mod board;
mod drafts;
mod level_text;
mod page;
mod palette;
mod proof;
mod settings;
mod sources;
mod state;
mod style;
mod test_play;
mod tool_button;
mod trace;

pub use page::Editor;
