//! A quest's canvas: the trail's own, with the goal's pieces laid over it.

mod overlay;
pub mod sheet;

use super::{Output, Props, Shown, TrailScene, steps};
use crate::platform::input::Input;
use crate::render::{Frame, Pace, Scene, Timeline};
use arcade_rules::hex::{Cell, Point};
use arcade_rules::trail::Event;
use arcade_rules::trail::quest::{Boss, QuestEvent, QuestRound};
use overlay::{Overlay, Timing};
use std::rc::Rc;
use yew::Callback;

pub struct QuestScene {
    trail: TrailScene,
    overlay: Option<Overlay>,
    output: Callback<Output>,
    /// What the HUD shows now.
    shown: Shown,
}

impl Scene for QuestScene {
    const SHEET: Point = sheet::SIZE;

    type Rules = QuestRound;
    type Props = Props;
    type Output = Output;

    fn new(props: Props, output: Callback<Output>) -> Self {
        // The HUD counts what the goal does, which the trail's scene cannot know.
        let input = output.filter_reform(|one| (!matches!(one, Output::Shown(_))).then_some(one));
        let (input, shown) = (Callback::from(move |one| _ = input.emit(one)), props.shown);
        Self { trail: TrailScene::new(props, input), overlay: None, output, shown }
    }

    fn set_props(&mut self, props: Props) {
        self.shown = props.shown;
        self.trail.set_props(props);
    }

    fn show(&mut self, round: Option<&Rc<QuestRound>>) {
        self.trail.show(round.map(|round| Rc::new(round.plain().clone())).as_ref());
        self.overlay = round.map(|round| Overlay::of(round));
        let Some(round) = round else { return };
        // To the trail's rules these are stones.
        let body = round.fight().map(|_| Boss::body()).into_iter().flatten();
        for cell in round.items().pieces().map(|(cell, _)| cell).chain(body) {
            self.trail.show.board.pieces.take(cell);
        }
    }

    fn play(&mut self, round: &Rc<QuestRound>, events: &[QuestEvent]) {
        let on_board = without_items(events);
        self.trail.play(&Rc::new(round.plain().clone()), &on_board);
        if let Some(overlay) =
            self.overlay.as_mut().filter(|_| matches!(on_board.first(), Some(Event::Thrown { .. })))
        {
            let pops = on_board
                .iter()
                .rposition(|event| matches!(event, Event::Popped { .. }))
                .unwrap_or(0);
            let [landed, popped] = [0, pops].map(|last| length_ms(&on_board[..=last]));
            overlay.skip_to_end();
            overlay.play(round, events, &Timing { landed, popped });
        }
    }

    fn logical_width(css_size: Point, font_size: f64) -> f64 {
        TrailScene::logical_width(css_size, font_size)
    }

    fn input(&mut self, input: Input) -> bool {
        self.trail.input(input)
    }

    fn advance(&mut self, elapsed_ms: f64) -> Pace {
        let pace = self.trail.advance(elapsed_ms);
        let Some(overlay) = &mut self.overlay else { return pace };
        overlay.board.top = self.trail.show.board.top;
        overlay.advance(elapsed_ms);
        overlay.board.play_sounds();
        let (own, is_moving) = (self.trail.show.shown, !overlay.board.timeline.is_idle());
        // A result waits for the last creature to fly off.
        let is_busy = own.is_busy || (is_moving && overlay.goal.remaining == 0);
        let shown = Shown { bubbles: overlay.goal.remaining, is_busy, ..own };
        if std::mem::replace(&mut self.shown, shown) != shown {
            self.output.emit(Output::Shown(shown));
        }
        pace.max(Pace::full_if(is_moving))
    }

    fn draw(&mut self, frame: &mut Frame) {
        self.overlay.iter().for_each(|overlay| overlay.draw_under(frame));
        self.trail.draw(frame);
        self.overlay.iter().for_each(|overlay| overlay.draw_over(frame));
    }

    fn draw_plain_sheet(frame: &mut Frame) {
        sheet::draw_plain(frame);
    }
}

/// The board's own events, less the stones that stand for items.
pub fn without_items(events: &[QuestEvent]) -> Vec<Event> {
    let is_item = |cell: Cell| {
        events.iter().any(|event| matches!(*event, QuestEvent::Popped(own, _) | QuestEvent::Fell(own, _) if own == cell))
    };
    let mut on_board: Vec<Event> =
        events.iter().filter_map(QuestEvent::on_board).cloned().collect();
    for event in &mut on_board {
        match event {
            Event::Popped { hits, .. } => hits.retain(|hit| !is_item(hit.cell)),
            Event::Fell { bubbles, .. } => bubbles.retain(|&(cell, _)| !is_item(cell)),
            _ => {}
        }
    }
    on_board.retain(|event| !matches!(event, Event::Fell { bubbles, points } if bubbles.is_empty() && points.0 == 0));
    on_board
}

/// How long the trail's scene takes to show these.
fn length_ms(events: &[Event]) -> f64 {
    let mut timeline = Timeline::default();
    timeline.play(steps::of_command(events, 0.0, &|_, _| String::new()));
    timeline.ms_to_last_cue().unwrap_or(0.0)
}
