//! What a scene is showing and is about to show.

use super::shape::Pose;
use super::tween::Animation;

/// A piece of a scene's show. `Actor` is what can be animated, and `Cue` what can happen in an instant.
pub enum Step<Actor, Cue> {
    Wait(f64),
    Cue(Cue),
    Animate(Actor, Animation),
    /// Each begins when the one before has ended.
    Sequence(Vec<Self>),
    /// All begin together, and it ends with the longest.
    Parallel(Vec<Self>),
    /// Goes on by itself, and so takes no time.
    Fork(Box<Self>),
}

impl<Actor, Cue> Step<Actor, Cue> {
    pub fn fork(self) -> Self {
        Self::Fork(Box::new(self))
    }

    pub fn after(self, ms: f64) -> Self {
        Self::Sequence(vec![Self::Wait(ms), self])
    }
}

struct Clip<Actor> {
    start_ms: f64,
    actor: Actor,
    animation: Animation,
}

pub struct Timeline<Actor, Cue> {
    now_ms: f64,
    /// The time that the clock is on its way to, from one cue to the next.
    goal_ms: f64,
    /// The next is last.
    cues: Vec<(f64, Cue)>,
    /// In the order in which they were given, which is that of drawing.
    clips: Vec<Clip<Actor>>,
}

impl<Actor, Cue> Default for Timeline<Actor, Cue> {
    fn default() -> Self {
        Self { now_ms: 0.0, goal_ms: 0.0, cues: Vec::new(), clips: Vec::new() }
    }
}

impl<Actor, Cue> Timeline<Actor, Cue> {
    /// Begins now.
    pub fn play(&mut self, step: Step<Actor, Cue>) {
        self.schedule(step, self.now_ms);
    }

    /// Returns when it ends.
    fn schedule(&mut self, step: Step<Actor, Cue>, start_ms: f64) -> f64 {
        match step {
            Step::Wait(ms) => start_ms + ms,
            Step::Cue(cue) => {
                let place = self.cues.partition_point(|&(at_ms, _)| at_ms > start_ms);
                self.cues.insert(place, (start_ms, cue));
                start_ms
            }
            Step::Animate(actor, animation) => {
                let end_ms = start_ms + animation.length_ms;
                self.clips.push(Clip { start_ms, actor, animation });
                end_ms
            }
            Step::Sequence(steps) => {
                steps.into_iter().fold(start_ms, |at_ms, step| self.schedule(step, at_ms))
            }
            Step::Parallel(steps) => steps
                .into_iter()
                .fold(start_ms, |end_ms, step| end_ms.max(self.schedule(step, start_ms))),
            Step::Fork(step) => {
                self.schedule(*step, start_ms);
                start_ms
            }
        }
    }

    /// Lets time pass. Follow it with [`Self::next_cue`] until there is none.
    pub fn advance(&mut self, elapsed_ms: f64) {
        self.goal_ms += elapsed_ms;
    }

    /// The next cue that is due. The clock stops at its time, so what it starts is on time however late the frame is.
    pub fn next_cue(&mut self) -> Option<Cue> {
        let goal_ms = self.goal_ms;
        let due = self.cues.pop_if(|(at_ms, _)| *at_ms <= goal_ms);
        let now_ms = due.as_ref().map_or(goal_ms, |&(at_ms, _)| at_ms);
        self.now_ms = now_ms;
        self.clips.retain(|clip| now_ms < clip.start_ms + clip.animation.length_ms);
        due.map(|(_, cue)| cue)
    }

    /// How long it is until the last cue, if any is to come.
    pub fn ms_to_last_cue(&self) -> Option<f64> {
        self.cues.first().map(|(at_ms, _)| at_ms - self.goal_ms)
    }

    pub fn is_idle(&self) -> bool {
        self.cues.is_empty() && self.clips.is_empty()
    }

    /// Each actor whose animation is under way, and its pose.
    pub fn poses(&self) -> impl Iterator<Item = (&Actor, Pose)> {
        let begun = self.clips.iter().filter(|clip| clip.start_ms <= self.now_ms);
        begun.map(|clip| (&clip.actor, clip.animation.pose(self.now_ms - clip.start_ms)))
    }

    /// All that is being done to one actor, as an offset from its own pose.
    pub fn offset(&self, is_actor: impl Fn(&Actor) -> bool) -> Option<Pose> {
        let clips =
            self.clips.iter().filter(|clip| clip.start_ms <= self.now_ms && is_actor(&clip.actor));
        clips.map(|clip| clip.animation.pose(self.now_ms - clip.start_ms)).reduce(Pose::offset)
    }

    /// Ends the animations under way whose actors match, apart from the `spared` latest.
    pub fn stop(&mut self, matches: impl Fn(&Actor) -> bool, spared: usize) {
        let now_ms = self.now_ms;
        let is_one = |clip: &Clip<Actor>| clip.start_ms <= now_ms && matches(&clip.actor);
        let mut excess =
            self.clips.iter().filter(|clip| is_one(clip)).count().saturating_sub(spared);
        self.clips.retain(|clip| {
            let ends = excess > 0 && is_one(clip);
            excess -= usize::from(ends);
            !ends
        });
    }
}

#[cfg(test)]
mod tests {
    use super::Step::{Animate, Cue, Parallel, Sequence, Wait};
    use super::*;

    fn timeline() -> Timeline<char, &'static str> {
        let animate = |actor, ms| Animate(actor, Animation::new(ms, Pose::ORIGIN));
        let mut timeline = Timeline::default();
        timeline.play(Sequence(vec![
            Cue("first"),
            Cue("second"),
            Parallel(vec![animate('a', 100.0), Cue("during").after(40.0), animate('b', 50.0)]),
            animate('c', 500.0).fork(),
            Wait(10.0),
            Cue("last"),
        ]));
        timeline
    }

    fn run(
        timeline: &mut Timeline<char, &'static str>,
        ms: f64,
    ) -> (Vec<(f64, &'static str)>, String) {
        timeline.advance(ms);
        let cues =
            std::iter::from_fn(|| timeline.next_cue().map(|cue| (timeline.now_ms, cue))).collect();
        (cues, timeline.poses().map(|(actor, _)| actor).collect())
    }

    #[test]
    fn a_sequence_waits_for_the_longest_of_a_parallel_step_and_not_for_a_fork() {
        let mut timeline = timeline();
        assert_eq!(run(&mut timeline, 0.0), (vec![(0.0, "first"), (0.0, "second")], "ab".into()));
        assert_eq!(run(&mut timeline, 60.0), (vec![(40.0, "during")], "a".into()));
        assert_eq!(timeline.ms_to_last_cue(), Some(50.0));
        assert_eq!(run(&mut timeline, 60.0), (vec![(110.0, "last")], "c".into()));
        assert!(!timeline.is_idle());
        run(&mut timeline, 480.0);
        assert!(timeline.is_idle());
    }

    #[test]
    fn a_stall_gives_every_cue_in_order_and_at_its_own_time() {
        let (cues, _) = run(&mut timeline(), 5000.0);
        assert_eq!(cues, [(0.0, "first"), (0.0, "second"), (40.0, "during"), (110.0, "last")]);
    }

    #[test]
    fn stopping_spares_the_latest_and_what_has_not_begun() {
        let mut timeline = timeline();
        timeline.stop(|_| true, 1);
        assert_eq!([0.0, 200.0].map(|ms| run(&mut timeline, ms).1), ["b", "c"]);
    }
}
