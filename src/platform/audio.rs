//! Sound effects, synthesised so that they cost almost no bytes.

use super::device;
use gloo::utils::document;
use std::cell::RefCell;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

/// One tone that glides from a pitch to another and dies away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub start_ms: u16,
    pub length_ms: u16,
    pub from_hz: u16,
    pub to_hz: u16,
    pub volume_percent: u8,
}

pub const fn note(
    start_ms: u16,
    length_ms: u16,
    from_hz: u16,
    to_hz: u16,
    volume_percent: u8,
) -> Note {
    Note { start_ms, length_ms, from_hz, to_hz, volume_percent }
}

thread_local!(static CONTEXT: RefCell<Option<AudioContext>> = const { RefCell::new(None) });

/// Call on each gesture: browsers start sound, and restart it after a phone call, only then.
pub fn unlock() {
    if device::get().muted {
        return;
    }
    CONTEXT.with_borrow_mut(|context| {
        if context.is_none() {
            *context = AudioContext::new().ok();
        }
        if let Some(context) =
            context.as_ref().filter(|context| context.state() != AudioContextState::Running)
        {
            context.resume().ok();
        }
    });
}

/// Plays `notes` with their pitches multiplied by `pitch`.
pub fn play(notes: &[Note], pitch: f32) {
    if device::get().muted || document().hidden() {
        return;
    }
    CONTEXT.with_borrow(|context| {
        for note in notes {
            context.as_ref().and_then(|context| sound(context, note, pitch));
        }
    });
}

fn sound(context: &AudioContext, note: &Note, pitch: f32) -> Option<()> {
    let start = context.current_time() + f64::from(note.start_ms) / 1000.0;
    let end = start + f64::from(note.length_ms) / 1000.0;
    let (oscillator, gain) = (context.create_oscillator().ok()?, context.create_gain().ok()?);
    oscillator.set_type(OscillatorType::Triangle);
    let (frequency, volume) = (oscillator.frequency(), gain.gain());
    frequency.set_value_at_time(f32::from(note.from_hz) * pitch, start).ok()?;
    frequency.exponential_ramp_to_value_at_time(f32::from(note.to_hz) * pitch, end).ok()?;
    volume.set_value_at_time(0.001, start).ok()?;
    volume
        .exponential_ramp_to_value_at_time(f32::from(note.volume_percent) / 100.0, start + 0.008)
        .ok()?;
    volume.exponential_ramp_to_value_at_time(0.001, end).ok()?;
    oscillator.connect_with_audio_node(&gain).ok()?;
    gain.connect_with_audio_node(&context.destination()).ok()?;
    oscillator.start_with_when(start).ok()?;
    oscillator.stop_with_when(end).ok()
}
