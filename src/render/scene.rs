use super::frame::Frame;
use super::frames::Pace;
use crate::platform::input::Input;
use arcade_rules::Rules;
use arcade_rules::hex::Point;
use std::rc::Rc;
use yew::Callback;

/// The part of a game that moves. It is given rounds and their events, and knows no reducer.
pub trait Scene: 'static {
    /// The width and height of the game's `sprites.svg`.
    const SHEET: Point;

    type Rules: Rules;
    /// What it needs to know beside the round.
    type Props: Clone;
    /// What the player has done on the canvas, and how far the picture has come.
    type Output;

    fn new(props: Self::Props, output: Callback<Self::Output>) -> Self;

    fn set_props(&mut self, props: Self::Props);

    /// Jumps to where `round` stands, which may be any point of any round.
    fn show(&mut self, round: Option<&Rc<Self::Rules>>);

    /// Starts to show the events of one of the commands that led to `round`.
    fn play(&mut self, round: &Rc<Self::Rules>, events: &[<Self::Rules as Rules>::Event]);

    /// How many logical units wide the canvas is, at this size and font size in CSS pixels.
    fn logical_width(css_size: Point, font_size: f64) -> f64;

    /// Says whether the input was used.
    fn input(&mut self, input: Input) -> bool;

    /// Moves time on, and says how soon the next frame is wanted.
    fn advance(&mut self, elapsed_ms: f64) -> Pace;

    fn draw(&mut self, frame: &mut Frame);

    /// Draws plain shapes in the sprites' places, for when their sheet cannot be loaded.
    fn draw_plain_sheet(frame: &mut Frame);
}
