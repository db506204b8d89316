//! What all games share.

pub mod button;
pub mod count_up;
pub mod game_canvas;
pub mod hud;
pub mod icon;
pub mod markup;
pub mod menu;
pub mod modal;
pub mod notices;
pub mod pause;
pub mod settings;
pub mod stage;
pub mod tutorial;
