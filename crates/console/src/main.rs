//! The operator's console. Players never download it.

mod api;
mod app;
mod components;
mod format;
mod hooks;
mod pages;
mod session;
mod style;

fn main() {
    session::take_from_address();
    yew::Renderer::<app::Console>::new().render();
}
