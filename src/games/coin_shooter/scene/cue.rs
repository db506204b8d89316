//! When each of a command's events is shown.

use super::effect::{GLOW_MS, JOLT_MS};
use arcade_rules::Points;
use arcade_rules::coin_shooter::{Cause, Event, LevelSettings, Link};

pub const DIAMETERS_PER_MS: f64 = 0.022;
pub const ROLL_MS: f64 = 300.0;
pub const RECOLOUR_MS: f64 = 400.0;
pub const MOST_FALLING: usize = 10;
const LINK_GAP_MS: f64 = GLOW_MS + JOLT_MS;
const SHUFFLE_MS: f64 = 800.0;
/// Time to see the last bags fall before the result covers them.
const ENDING_MS: f64 = 1000.0;

/// What a popup says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    Total { bags: u32, points: Points },
    Combo { percent: u32 },
    Chain { percent: u32 },
    Streak { shots: u32, points: Points },
    BonusShots(u32),
}

pub enum Cue {
    Land,
    /// `falls` of the link's bags are seen to fall.
    Link {
        link: Link,
        falls: usize,
        index: usize,
        radius: u32,
    },
    Total {
        bags: u32,
        points: Points,
        multiplier: Option<Caption>,
    },
    Event(Event),
    Ready,
}

/// The events' cues in order, each with its time, starting at `now_ms`.
pub fn schedule(events: &[Event], settings: &LevelSettings, now_ms: f64) -> Vec<(f64, Cue)> {
    let mut cues = Vec::new();
    let links = || {
        events.iter().filter_map(|event| {
            if let Event::KnockedDown(link) = event { Some(link) } else { None }
        })
    };
    let bags: usize = links().map(|link| link.bags.len()).sum();
    let (mut at_ms, mut landed_ms, mut ready_ms) = (now_ms, now_ms, now_ms);
    let (mut index, mut bags_so_far, mut points) = (0, 0, Points(0));
    for event in events {
        let mut cue = Cue::Event(event.clone());
        match event {
            Event::Fired { trajectory, .. } => {
                cues.push((at_ms, cue));
                ready_ms += ROLL_MS;
                at_ms += trajectory.length() / DIAMETERS_PER_MS;
                (landed_ms, cue) = (at_ms, Cue::Land);
            }
            Event::KnockedDown(link) => {
                at_ms = landed_ms + index as f64 * LINK_GAP_MS;
                ready_ms = ready_ms.max(at_ms + LINK_GAP_MS);
                // Each link has its share of the bags that may be seen to fall.
                let share = |count: usize| (count * bags.min(MOST_FALLING)).div_ceil(bags.max(1));
                let falls = share(bags_so_far + link.bags.len()) - share(bags_so_far);
                let radius = if let Cause::AreaBall(_) = link.cause {
                    settings.area_ball_radius
                } else {
                    settings.bomb_radius
                };
                cue = Cue::Link { link: link.clone(), falls, index, radius };
                (index, bags_so_far, points) =
                    (index + 1, bags_so_far + link.bags.len(), points + link.points);
                if index == links().count() && bags > 0 {
                    let percent = link.multiplier_percent;
                    let multiplier = if index > 1 {
                        Caption::Chain { percent }
                    } else {
                        Caption::Combo { percent }
                    };
                    cues.push((at_ms, cue));
                    cue = Cue::Total {
                        bags: bags as u32,
                        points,
                        multiplier: (percent > 100).then_some(multiplier),
                    };
                }
            }
            Event::Recoloured(_) => {
                at_ms = at_ms.max(ready_ms);
                ready_ms = at_ms + RECOLOUR_MS;
            }
            Event::Shuffled { .. } => ready_ms += SHUFFLE_MS,
            Event::Ended(_) => {
                at_ms = at_ms.max(ready_ms);
                ready_ms = at_ms + ENDING_MS;
            }
            Event::BonusShots(_) | Event::AccuracyBonus { .. } | Event::Dealt(_) => {}
        }
        cues.push((at_ms, cue));
    }
    cues.push((ready_ms.max(at_ms), Cue::Ready));
    cues
}
