//! Gives up polish on a device that cannot keep up, and takes it back without flapping.

/// Each step keeps the savings of those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    #[default]
    Full,
    NoParticles,
    LowResolution,
}

const STEPS: [Quality; 3] = [Quality::Full, Quality::NoParticles, Quality::LowResolution];
const FRAMES_PER_WINDOW: u32 = 12;
/// Above 33 ms, since iOS holds fast devices at 30 frames a second to save power.
const SLOW_FRAME_MS: f64 = 42.0;
/// A device that needs this long for several frames running goes straight to the lowest step.
const CRAWLING_FRAME_MS: f64 = 80.0;
const CRAWLING_FRAMES: u32 = 4;
const FAST_FRAME_MS: f64 = 20.0;
const FAST_WINDOWS_TO_STEP_UP: u32 = 25;

/// Watches the time between frames.
#[derive(Clone, Debug, Default)]
pub struct Governor {
    quality: Quality,
    frames: u32,
    slow_frames: u32,
    fast_frames: u32,
    crawling_frames: u32,
    fast_windows: u32,
    /// Each try at a better quality waits twice as long as the last.
    steps_up: u32,
}

impl Governor {
    pub fn quality(&self) -> Quality {
        self.quality
    }

    /// Frames are counted and not averaged, so that one stall decides nothing.
    pub fn observe(&mut self, frame_ms: f64) {
        self.crawling_frames =
            if frame_ms > CRAWLING_FRAME_MS { self.crawling_frames + 1 } else { 0 };
        if self.crawling_frames == CRAWLING_FRAMES {
            (self.quality, self.fast_windows) = (Quality::LowResolution, 0);
        }
        self.frames += 1;
        self.slow_frames += u32::from(frame_ms > SLOW_FRAME_MS);
        self.fast_frames += u32::from(frame_ms < FAST_FRAME_MS);
        if self.frames < FRAMES_PER_WINDOW {
            return;
        }
        let step = self.quality as usize;
        let is_fast = self.fast_frames * 10 >= self.frames * 9;
        self.fast_windows = if is_fast { self.fast_windows + 1 } else { 0 };
        if self.slow_frames * 2 > self.frames {
            self.quality = STEPS[(step + 1).min(STEPS.len() - 1)];
        } else if step > 0 && self.fast_windows >= FAST_WINDOWS_TO_STEP_UP << self.steps_up.min(8) {
            self.quality = STEPS[step - 1];
            self.steps_up += 1;
            self.fast_windows = 0;
        }
        (self.frames, self.slow_frames, self.fast_frames) = (0, 0, 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(governor: &mut Governor, frames: u32, frame_ms: f64) -> Quality {
        (0..frames).for_each(|_| governor.observe(frame_ms));
        governor.quality()
    }

    #[test]
    fn slow_frames_step_down_in_order_and_fast_ones_step_back_up() {
        let mut governor = Governor::default();
        let steps = [0; 3].map(|_| run(&mut governor, 12, 70.0));
        assert_eq!(steps, [Quality::NoParticles, Quality::LowResolution, Quality::LowResolution]);
        assert_eq!(run(&mut governor, 300, 16.7), Quality::NoParticles);
        assert_eq!(run(&mut governor, 1800, 16.7), Quality::Full);
    }

    #[test]
    fn a_crawling_device_does_not_wait_for_a_whole_window() {
        let mut governor = Governor::default();
        assert_eq!(
            [3, 1].map(|frames| run(&mut governor, frames, 150.0)),
            [Quality::Full, Quality::LowResolution]
        );
    }

    #[test]
    fn thirty_frames_a_second_and_a_stall_are_not_a_slow_device() {
        let mut governor = Governor::default();
        governor.observe(1000.0);
        assert_eq!(run(&mut governor, 3000, 33.4), Quality::Full);
    }

    #[test]
    fn a_device_on_the_edge_settles() {
        let mut governor = Governor::default();
        let mut changes = 0;
        for _ in 0..36_000 {
            let before = governor.quality();
            governor.observe(if before == Quality::Full { 60.0 } else { 16.7 });
            changes += u32::from(governor.quality() != before);
        }
        assert!(changes <= 13, "{changes} changes in ten minutes");
    }
}
