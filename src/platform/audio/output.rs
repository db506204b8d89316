//! Web Audio: oscillators, through a limiter, to the speaker.

use crate::platform::js;
use wasm_bindgen::JsCast;
use web_sys::{
    AudioContext, AudioContextState, DynamicsCompressorNode, OscillatorNode, OscillatorType,
};

/// The default wakes the CPU twice as often, to be sooner by less than a frame.
const LATENCY_SECONDS: f64 = 0.025;
const ATTACK_SECONDS: f64 = 0.008;
/// An exponential ramp cannot reach zero.
const SILENT: f32 = 0.001;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub start_ms: u16,
    pub length_ms: u16,
    pub from_hz: u16,
    pub to_hz: u16,
    pub volume_percent: u8,
}

pub struct Output {
    context: AudioContext,
    /// A chain reaction may sound any number of effects at once.
    limiter: DynamicsCompressorNode,
}

impl Output {
    pub fn open() -> Option<Self> {
        let options = js::object(&[("latencyHint", LATENCY_SECONDS.into())]);
        let context = AudioContext::new_with_context_options(options.unchecked_ref()).ok()?;
        let limiter = context.create_dynamics_compressor().ok()?;
        limiter.threshold().set_value(-12.0);
        limiter.knee().set_value(3.0);
        limiter.connect_with_audio_node(&context.destination()).ok()?;
        Some(Self { context, limiter })
    }

    /// In seconds.
    pub fn now(&self) -> f64 {
        self.context.current_time()
    }

    pub fn is_running(&self) -> bool {
        self.context.state() == AudioContextState::Running
    }

    pub fn keep_running(&self, is_needed: bool) {
        if is_needed != self.is_running() {
            if is_needed { self.context.resume() } else { self.context.suspend() }.ok();
        }
    }

    /// Plays `tones`, which must not overlap, on one oscillator. Their times count from `from`.
    pub fn play(
        &self,
        wave: OscillatorType,
        from: f64,
        pitch: f32,
        tones: &[Tone],
    ) -> Option<OscillatorNode> {
        let (oscillator, gain) =
            (self.context.create_oscillator().ok()?, self.context.create_gain().ok()?);
        oscillator.set_type(wave);
        let (frequency, volume) = (oscillator.frequency(), gain.gain());
        let time = |ms: u16| from + f64::from(ms) / 1000.0;
        for tone in tones {
            let (start, end) = (time(tone.start_ms), time(tone.start_ms + tone.length_ms));
            let peak = f32::from(tone.volume_percent) / 100.0;
            frequency.set_value_at_time(f32::from(tone.from_hz) * pitch, start).ok()?;
            frequency.exponential_ramp_to_value_at_time(f32::from(tone.to_hz) * pitch, end).ok()?;
            volume.set_value_at_time(SILENT, start).ok()?;
            volume.exponential_ramp_to_value_at_time(peak, start + ATTACK_SECONDS).ok()?;
            // It rings for most of its length before it dies away.
            volume
                .exponential_ramp_to_value_at_time(peak / 4.0, start + (end - start) * 0.6)
                .ok()?;
            volume.exponential_ramp_to_value_at_time(SILENT, end).ok()?;
        }
        oscillator.connect_with_audio_node(&gain).ok()?;
        gain.connect_with_audio_node(&self.limiter).ok()?;
        let (first, last) = (tones.first()?, tones.last()?);
        oscillator.start_with_when(time(first.start_ms)).ok()?;
        oscillator.stop_with_when(time(last.start_ms + last.length_ms)).ok()?;
        Some(oscillator)
    }
}
