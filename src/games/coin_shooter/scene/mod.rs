//! The canvas: turns input into commands, and the rules' events into motion.

mod aim;
mod cue;
mod draw;
mod effect;
mod sheet;
mod show;
pub mod sounds;

pub use show::Tally;

use super::model::{Action, Model};
use crate::components::pause::PauseChange;
use crate::components::stage::Scene;
use crate::platform::audio;
use crate::platform::device::Switch;
use crate::platform::frames::Pace;
use crate::platform::input::{Input, Key, Phase, Pointer};
use crate::platform::surface::{Cast, Layers, Surface};
use crate::platform::text::{count, fill, number};
use aim::{Aim, PULSE_MS};
use arcade_rules::coin_shooter::{CANNON, Command, Event, FIELD_HEIGHT};
use arcade_rules::hex::{Angle, COLUMNS, Point};
use cue::Caption;
use draw::{Guide, Picture};
use show::Show;
use std::rc::Rc;
use yew::Callback;

/// Logical units to one bag's diameter.
const UNIT: f64 = 40.0;
const WIDTH: f64 = COLUMNS as f64 * UNIT;
const HEIGHT: f64 = FIELD_HEIGHT * UNIT;
const PIVOT: Point = Point::new(CANNON.x * UNIT, CANNON.y * UNIT);

pub struct ShooterScene {
    dispatch: Callback<Action>,
    aim: Aim,
    show: Show,
    guide: Guide,
    layers: Layers,
    /// Shots made while another was being shown, oldest first.
    queue: Vec<Angle>,
    /// A shot has been dispatched, and its events have not come back yet.
    is_waiting: bool,
    is_running: bool,
    /// Paused, or under a dialog in mid-round. After the end, the last bags still fall.
    is_frozen: bool,
    fire_presses: u32,
    staging: u32,
    script: Rc<[Event]>,
    reported: Tally,
}

impl ShooterScene {
    pub fn new(dispatch: Callback<Action>) -> Self {
        Self {
            dispatch,
            aim: Aim::default(),
            show: Show::new(write_caption),
            guide: Guide::default(),
            layers: Layers::default(),
            queue: Vec::new(),
            is_waiting: false,
            is_running: false,
            is_frozen: false,
            fire_presses: 0,
            staging: 0,
            script: Rc::default(),
            reported: Tally::default(),
        }
    }

    pub fn follow(&mut self, model: &Model) {
        (self.is_waiting, self.is_running) = (false, model.is_running());
        self.is_frozen = !self.is_running && model.shown_outcome().is_none();
        if !self.is_running {
            self.aim.let_go();
        }
        self.aim.is_by_taps = Switch::TapToAim.is_on();
        for _ in std::mem::replace(&mut self.fire_presses, model.fire_presses)..model.fire_presses {
            self.queue.push(self.aim.angle());
        }
        let Some(round) = model.round() else { return };
        if std::mem::replace(&mut self.staging, model.staging) != model.staging {
            self.show.reset(round);
            self.guide.reset(round.settings());
            self.queue.clear();
        } else if !Rc::ptr_eq(&self.script, &model.script) {
            self.show.play(&model.script, round.settings());
        }
        self.script = model.script.clone();
        self.reported = model.shown;
    }

    /// Aims or shoots, and tells the model of an aim that has come to rest or a tap that did nothing.
    fn steer(&mut self, input: Input) {
        let was_in_dead_zone = self.aim.is_in_dead_zone();
        let shot = self.aim.take(input);
        self.queue.extend(shot);
        let aimed = Action::Aimed(self.aim.angle());
        self.dispatch.emit(match input {
            Input::KeyUp(Key::Left | Key::Right) => aimed,
            Input::Pointer(Pointer { phase: Phase::Up, .. }) if self.aim.is_by_taps => aimed,
            Input::Pointer(Pointer { phase: Phase::Up, .. })
                if was_in_dead_zone && shot.is_none() =>
            {
                Action::Hint
            }
            _ => return,
        });
    }

    /// Tells the HUD what has been shown, and fires the oldest queued shot if the cannon is ready.
    fn report_and_fire(&mut self) {
        if self.is_waiting {
            return;
        }
        let fires = self.show.is_ready() && !self.queue.is_empty();
        let tally = Tally { is_busy: self.show.tally.is_busy || fires, ..self.show.tally };
        if std::mem::replace(&mut self.reported, tally) != tally {
            self.dispatch.emit(Action::Shown(tally));
        }
        if fires {
            self.is_waiting = true;
            self.dispatch.emit(Action::Play(Command::Shoot(self.queue.remove(0))));
        }
    }
}

impl Scene for ShooterScene {
    fn logical_width(&self, _: Point) -> f64 {
        WIDTH
    }

    fn input(&mut self, input: Input) -> bool {
        if !self.is_running {
            return false;
        }
        match input {
            Input::KeyDown(Key::Escape | Key::Character('p')) => {
                self.dispatch.emit(Action::Pause(PauseChange::Choose));
            }
            Input::KeyDown(Key::Character(_)) | Input::OtherFinger(_) => return false,
            _ => {
                self.steer(input);
                self.report_and_fire();
            }
        }
        true
    }

    fn advance(&mut self, elapsed_ms: f64) -> Pace {
        if self.is_frozen {
            return Pace::Still;
        }
        let is_aiming = self.aim.advance(elapsed_ms);
        self.show.advance(elapsed_ms);
        for (notes, pitch) in self.show.sounds.drain(..) {
            audio::play(notes, pitch);
        }
        let reported = self.reported;
        self.report_and_fire();
        let armed_ms = self.aim.armed_for_ms();
        if self.reported != reported {
            Pace::After(0)
        } else if self.is_waiting || self.aim.is_turning() {
            Pace::Brisk
        } else if self.show.is_shuffling() || is_aiming && armed_ms.is_none() {
            Pace::Gentle
        } else {
            let pulse_left_ms = armed_ms.filter(|_| is_aiming).map(|ms| PULSE_MS - ms);
            self.show.sleep_ms().or(pulse_left_ms).map_or(Pace::Still, Pace::after)
        }
    }

    fn catch_up(&mut self, elapsed_ms: f64) {
        if !self.is_frozen {
            self.aim.advance(elapsed_ms);
            self.show.advance(elapsed_ms);
        }
    }

    fn draw(&mut self, surface: &Surface, with_flourishes: bool) {
        let Self { show, aim, guide, .. } = self;
        let cast = &Cast::new(surface, show.now_ms, !self.is_frozen);
        Picture { surface, cast, show, aim, with_flourishes }.draw(guide);
        self.layers.present(cast);
    }
}

fn write_caption(caption: Caption) -> String {
    match caption {
        Caption::Total { bags, points } => super::narration::total(bags, points),
        Caption::Combo { percent } => count("coin-shooter.popup.combo", f64::from(percent) / 100.0),
        Caption::Chain { percent } => count("coin-shooter.popup.chain", f64::from(percent) / 100.0),
        Caption::Streak { shots, points } => fill(
            "coin-shooter.popup.streak",
            &[("shots", &number(shots)), ("points", &number(points))],
        ),
        Caption::BonusShots(shots) => count("coin-shooter.popup.shots", shots),
    }
}
