//! A game's scene, with a recorded round in the player's place.

use super::controls::{Control, Status};
use super::playback::Playback;
use crate::components::featured::Featured;
use crate::platform::input::Input;
use crate::platform::text::Text;
use crate::render::{Frame, Pace, Scene};
use crate::shell::device::Device;
use arcade_rules::Rules;
use arcade_rules::hex::Point;
use arcade_rules::share::Shared;
use std::rc::Rc;
use yew::Callback;

const SPEEDS: [u32; 3] = [1, 2, 4];

#[derive(Clone)]
pub struct Props<R> {
    pub round: Rc<R>,
    pub from: usize,
    pub text: Text,
    pub device: Rc<Device>,
}

pub struct ReplayScene<G: Featured> {
    props: Props<G::Rules>,
    output: Callback<Status>,
    scene: G::Scene,
    playback: Playback<G::Rules>,
    is_playing: bool,
    /// A place in [`SPEEDS`].
    speed: usize,
}

impl<G: Featured> ReplayScene<G> {
    pub fn control(&mut self, control: Control) {
        let is_at_end = self.playback.position == self.playback.length();
        match control {
            Control::PlayOrPause if is_at_end => {
                self.seek(0);
                self.is_playing = true;
            }
            Control::PlayOrPause => self.is_playing ^= true,
            Control::Pause => self.is_playing = false,
            Control::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Control::Seek(position) => self.seek(position),
            Control::Back => self.seek(self.playback.previous_step()),
            Control::Forward if self.playback.is_next_animated() => {
                self.seek(self.playback.position);
                if let Some(events) = self.playback.next() {
                    self.scene.play(&self.playback.round, &events);
                }
            }
            Control::Forward => self.seek(self.playback.next_step()),
        }
        self.report();
    }

    fn seek(&mut self, position: usize) {
        self.playback.seek(position);
        self.scene.show(Some(&self.playback.round));
        self.is_playing = false;
    }

    fn report(&mut self) {
        let (Props { text, device, .. }, round) = (&self.props, &self.playback.round);
        self.scene.set_props(G::replay_props(round, self.is_playing, text, device));
        self.output.emit(Status {
            position: self.playback.position,
            length: self.playback.length(),
            score: round.summary().score,
            is_playing: self.is_playing,
            speed: SPEEDS[self.speed],
        });
    }
}

impl<G: Featured> Scene for ReplayScene<G> {
    const SHEET: Point = G::Scene::SHEET;

    type Rules = G::Rules;
    type Props = Props<G::Rules>;
    type Output = Status;

    fn new(props: Self::Props, output: Callback<Status>) -> Self {
        let mut playback = Playback::new(props.round.history(), G::replay_cue);
        playback.seek(props.from);
        let own = G::replay_props(&playback.round, true, &props.text, &props.device);
        let mut scene = G::Scene::new(own, Callback::noop());
        scene.show(Some(&playback.round));
        let mut replay = Self { props, output, scene, playback, is_playing: true, speed: 0 };
        replay.report();
        replay
    }

    fn set_props(&mut self, props: Self::Props) {
        self.props = props;
    }

    /// It has a round of its own, and shows no other.
    fn show(&mut self, _: Option<&Rc<G::Rules>>) {}

    fn play(&mut self, _: &Rc<G::Rules>, _: &[<G::Rules as Rules>::Event]) {}

    fn logical_width(css_size: Point, font_size: f64) -> f64 {
        G::Scene::logical_width(css_size, font_size)
    }

    fn input(&mut self, _: Input) -> bool {
        false
    }

    fn advance(&mut self, elapsed_ms: f64) -> Pace {
        let elapsed_ms = elapsed_ms * f64::from(SPEEDS[self.speed]);
        let pace = self.scene.advance(elapsed_ms);
        if !self.is_playing {
            return pace;
        }
        let before = self.playback.position;
        self.playback.wait(elapsed_ms, pace == Pace::Still);
        while let Some(events) = self.playback.next_due() {
            self.scene.play(&self.playback.round, &events);
        }
        if self.playback.position > before {
            self.is_playing = self.playback.position < self.playback.length();
            self.report();
        }
        pace.max(Pace::Half)
    }

    fn draw(&mut self, frame: &mut Frame) {
        self.scene.draw(frame);
    }

    fn draw_plain_sheet(frame: &mut Frame) {
        G::Scene::draw_plain_sheet(frame);
    }
}
