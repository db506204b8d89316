//! What a quest has on the screen beside the trail's own bubbles. It too is a moment behind the rules.

use super::sheet::{self, FIREFLY, FREED, HEART, WARNING};
use crate::games::trail::scene::sheet::GLOW;
use crate::games::trail::scene::sounds;
use crate::render::board::steps::fall;
use crate::render::board::{self, Board, Depth, Piece, UNIT, WIDTH, centre};
use crate::render::{Animation, Ease, Frame, Pose, Shape, Sprite};
use arcade_rules::hex::{Cell, Point};
use arcade_rules::trail::FIELD_HEIGHT;
use arcade_rules::trail::quest::{Item, Objective, QuestEvent, QuestRound};

type Step = board::Step<Item>;

const BOSS_POSITION: Point = Point::new(WIDTH / 2.0, 0.0);
/// Measured from the window's top.
const FROGS_MOUTH: Point = Point::new(42.0, 572.0);
const GOLD: &str = "#ffd431";
const TONGUE_MS: f64 = 420.0;
const RISE_MS: f64 = 550.0;

#[derive(PartialEq)]
pub enum Actor {
    Boss,
    Firefly,
}

/// What the picture catches up with once a throw has been shown.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GoalState {
    pub remaining: u32,
    firefly: Option<Cell>,
    /// What the boss will take after the next throw.
    threatened: Vec<Cell>,
}

impl GoalState {
    fn of(round: &QuestRound) -> Self {
        let fight = round.fight().filter(|fight| fight.throws_to_trick == 1 && fight.hearts > 0);
        Self {
            remaining: round.remaining(),
            firefly: round.firefly(),
            threatened: fight.map_or(Vec::new(), |fight| fight.threatened(round.plain().board())),
        }
    }
}

impl Piece for Item {
    type Actor = Actor;
    type Cue = GoalState;

    fn sprites(self) -> impl Iterator<Item = Sprite> {
        std::iter::once(sheet::of_item(self))
    }
}

/// When the trail's own scene shows the parts of a throw, in milliseconds.
pub struct Timing {
    pub landed: f64,
    pub popped: f64,
}

pub struct Overlay {
    pub board: Board<Item>,
    pub goal: GoalState,
    objective: Objective,
}

impl Overlay {
    pub fn of(round: &QuestRound) -> Self {
        let objective = round.quest().objective;
        Self { board: Board::new(round.items().clone()), goal: GoalState::of(round), objective }
    }

    /// The player has thrown again.
    pub fn skip_to_end(&mut self) {
        self.advance(self.board.timeline.ms_to_last_cue().unwrap_or(0.0));
        self.board.sounds.clear();
    }

    pub fn play(&mut self, round: &QuestRound, events: &[QuestEvent], timing: &Timing) {
        let goal = GoalState::of(round);
        self.goal.threatened.clear();
        let mut steps: Vec<Step> =
            events.iter().filter_map(|event| self.step(event, timing)).collect();
        if let Some(boss) = self.objective.boss().filter(|_| goal.remaining == 0) {
            let tumble = self.falling(BOSS_POSITION).turning(2.5, Ease::In);
            steps.push(
                Step::picture(Depth::Falling, vec![sheet::of_boss(boss).into()], tumble)
                    .after(timing.popped),
            );
        }
        steps.push(Step::own(goal).after(timing.popped));
        self.board.timeline.play(Step::Parallel(steps));
    }

    fn step(&self, event: &QuestEvent, &Timing { landed, popped }: &Timing) -> Option<Step> {
        Some(match *event {
            QuestEvent::Board(_) => return None,
            QuestEvent::Popped(cell, Item::Creature) | QuestEvent::Fell(cell, Item::Creature) => {
                escape(cell).after(popped)
            }
            QuestEvent::Popped(cell, item) => {
                Step::pop(cell, item, GLOW.into(), GOLD, 0.0).after(landed)
            }
            QuestEvent::Fell(cell, item) => {
                Step::remove(cell, item, Depth::Falling, self.falling(centre(cell))).after(popped)
            }
            QuestEvent::Rose(cell) => {
                let below = centre(self.goal.firefly?) - centre(cell);
                let rise = Animation::new(RISE_MS, Pose::at(below))
                    .moving(below * -1.0, Ease::InOut)
                    .moving(Point::new(12.0, 0.0), Ease::Shake(1.5));
                Step::Parallel(vec![
                    Step::animate(Actor::Firefly, rise),
                    Step::sound(sounds::TWINKLE, 0.75),
                ])
                .after(popped)
            }
            QuestEvent::Hit { by_frog } => self.hit(by_frog).after(landed),
            QuestEvent::Trick => {
                let lunge = Animation::new(450.0, Pose::ORIGIN).growing(0.3, Ease::Pulse(1));
                Step::Parallel(vec![
                    Step::animate(Actor::Boss, lunge),
                    Step::sound(sounds::LOSE, 1.5),
                ])
                .after(popped)
            }
        })
    }

    fn falling(&self, from: Point) -> Animation {
        let floor = self.board.top + (FIELD_HEIGHT - 2.0) * UNIT;
        fall(from, 0.0, Point::new(0.02, -0.1), 0.0019, floor).fading_out(0.12)
    }

    fn hit(&self, by_frog: bool) -> Step {
        let face = BOSS_POSITION + Point::new(0.0, UNIT);
        let flinch = Animation::new(500.0, Pose::ORIGIN).turning(0.3, Ease::Shake(3.0));
        let lost_heart = Animation::new(800.0, Pose::at(face))
            .moving(Point::new(90.0, 30.0), Ease::Out)
            .growing(0.6, Ease::Out)
            .fading_out(0.4);
        let mut steps = vec![
            Step::picture(Depth::Popups, vec![HEART.into()], lost_heart),
            Step::animate(Actor::Boss, flinch),
        ];
        if by_frog {
            let mouth = FROGS_MOUTH + Point::new(0.0, self.board.top);
            let line = |width, colour| Shape::Line {
                from: Point::default(),
                to: face - mouth,
                width,
                colour,
                fade: (-1e4, -2e4),
            };
            let flick = Animation::new(TONGUE_MS, Pose { size: 0.0, ..Pose::at(mouth) })
                .growing(1.0, Ease::Pulse(1));
            let tongue = Step::picture(
                Depth::Flight,
                vec![line(15.0, "#3a1c32"), line(10.0, "#ff7f9c")],
                flick,
            );
            steps = vec![
                tongue,
                Step::sound(sounds::THROW, 0.6),
                Step::Parallel(steps).after(TONGUE_MS / 2.0),
            ];
        }
        Step::Parallel(steps)
    }

    pub fn advance(&mut self, elapsed_ms: f64) {
        self.board.timeline.advance(elapsed_ms);
        while let Some(goal) = self.board.next_cue() {
            self.goal = goal;
        }
    }

    fn has_golden_row(&self) -> bool {
        matches!(self.objective, Objective::Ceiling | Objective::Lift)
    }

    /// In the middle of the field, so far below the ceiling.
    fn across(&self, depth: f64) -> Pose {
        self.board.in_view(Pose::at(BOSS_POSITION + Point::new(0.0, depth)))
    }

    pub fn draw_under(&self, frame: &mut Frame) {
        if self.has_golden_row() {
            frame.keep(Shape::bar(WIDTH, UNIT, GOLD), self.across(UNIT / 2.0));
        }
        self.board.draw_pieces(frame);
    }

    pub fn draw_over(&self, frame: &mut Frame) {
        let (board, GoalState { remaining, firefly, threatened }) = (&self.board, &self.goal);
        if self.has_golden_row() {
            for depth in [2.0, UNIT - 2.0] {
                frame.draw(Shape::bar(WIDTH, 4.0, GOLD), self.across(depth));
            }
        }
        if let Some(boss) = self.objective.boss().filter(|_| *remaining > 0) {
            frame.draw(
                sheet::of_boss(boss),
                board.in_view(board.pose(Actor::Boss, Pose::at(BOSS_POSITION))),
            );
        }
        if let &Some(cell) = firefly {
            let pose = board.in_view(board.pose(Actor::Firefly, Pose::at(centre(cell))));
            frame.draw(FIREFLY, Pose { size: 1.15, ..pose });
        }
        for &cell in threatened {
            frame.draw(WARNING, board.in_view(Pose::at(centre(cell))));
        }
        board.draw_effects(frame);
        board.draw_pictures(frame, Depth::Popups);
    }
}

/// The creature grows, and flutters off to the nearer side.
fn escape(cell: Cell) -> Step {
    let from = centre(cell);
    let side = if from.x < WIDTH / 2.0 { -1.0 } else { 1.0 };
    let flight = Animation::new(1100.0, Pose::at(from))
        .growing(0.7, Ease::Out)
        .moving(Point::new(side * WIDTH * 0.6, -120.0), Ease::In)
        .moving(Point::new(0.0, -14.0), Ease::Pulse(4));
    Step::Parallel(vec![
        Step::Cue(board::Cue::Take(cell)),
        Step::picture(Depth::Flight, vec![FREED.into()], flight),
        Step::sound(sounds::GAIN, 1.2),
    ])
}
