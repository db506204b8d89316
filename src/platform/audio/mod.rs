//! Effects and tunes, synthesised so that they cost almost no bytes, and the vibrations that go with them.

mod output;
mod tune;

pub use tune::Tune;

use super::js;
use super::runtime::spawn;
use super::split::{SplitLoaderError, wasm_split};
use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use output::{Output, Tone};
use std::cell::RefCell;
use web_sys::{OscillatorNode, OscillatorType};

/// Longer than any effect.
const QUIET_MS: u32 = 3_000;

/// One part of an effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    Tone(Tone),
    Buzz { length_ms: u8 },
}

/// A tone that glides from a pitch to another and dies away.
pub const fn note(
    start_ms: u16,
    length_ms: u16,
    from_hz: u16,
    to_hz: u16,
    volume_percent: u8,
) -> Note {
    Note::Tone(Tone { start_ms, length_ms, from_hz, to_hz, volume_percent })
}

/// A vibration, where the device has them.
pub const fn buzz(length_ms: u8) -> Note {
    Note::Buzz { length_ms }
}

/// What the player wants to hear and feel.
#[derive(Clone, Copy, Default)]
pub struct Channels {
    pub music: bool,
    pub effects: bool,
    pub vibration: bool,
}

/// The code that makes sound, which a first shot does not wait for.
#[derive(Clone, Copy)]
struct Synthesiser {
    refresh: fn(&mut Player),
    play: fn(&mut Player, &[Note], f32),
}

#[wasm_split(sound, fallible)]
fn load_synthesiser() -> Result<Synthesiser, SplitLoaderError> {
    Ok(Synthesiser { refresh: follow_settings, play: play_notes })
}

#[derive(Default)]
struct Player {
    synthesiser: Option<Synthesiser>,
    channels: Channels,
    has_had_gesture: bool,
    output: Option<Output>,
    wanted: Option<&'static Tune>,
    playing: Option<Playing>,
    /// Where the tune stopped, so that a pause does not start it over.
    step: u32,
    /// Outside a round, it lets the output sleep after the last sound, to save the battery.
    sleep_timer: Option<Timeout>,
    /// We have suspended the output, and it is not running again yet.
    has_slept: bool,
}

struct Playing {
    tune: &'static Tune,
    /// When its first step was, or would have been, on the audio clock.
    began: f64,
    voices: Vec<OscillatorNode>,
    _on_end: Option<EventListener>,
}

thread_local!(static PLAYER: RefCell<Player> = RefCell::default());

/// Keeps the sound in step with the page for as long as the result is kept.
pub fn watch() -> Vec<EventListener> {
    // Browsers start sound, and restart it after a phone call, only in a gesture. They differ on which.
    let on_gesture = |gesture| {
        let unlock = |_: &_| {
            PLAYER.with_borrow_mut(|player| player.has_had_gesture = true);
            refresh();
            load();
        };
        js::listen(&window(), gesture, unlock)
    };
    let mut listeners = Vec::from(["pointerup", "touchend", "click", "keydown"].map(on_gesture));
    listeners.push(js::listen(&document(), "visibilitychange", |_| refresh()));
    listeners
}

/// Fetches the synthesiser, unless it is here. Until it is, play is silent, and each gesture asks again.
pub fn load() {
    if PLAYER.with_borrow(|player| player.synthesiser.is_none()) {
        spawn(async {
            let Ok(synthesiser) = load_synthesiser().await else { return };
            PLAYER.with_borrow_mut(|player| player.synthesiser = Some(synthesiser));
            refresh();
        });
    }
}

pub fn set_channels(channels: Channels) {
    PLAYER.with_borrow_mut(|player| player.channels = channels);
    refresh();
}

/// Plays `tune` over and over, while the settings allow it.
pub fn set_tune(tune: Option<&'static Tune>) {
    PLAYER.with_borrow_mut(|player| player.wanted = tune);
    refresh();
}

/// Plays `notes` with their pitches multiplied by `pitch`.
pub fn play(notes: &[Note], pitch: f32) {
    PLAYER.with_borrow_mut(|player| {
        player.synthesiser.map(|synthesiser| (synthesiser.play)(player, notes, pitch))
    });
}

fn play_notes(player: &mut Player, notes: &[Note], pitch: f32) {
    if !player.has_had_gesture || document().hidden() {
        return;
    }
    if player.wanted.is_none() {
        follow_settings(player);
    }
    let is_running = player.output.as_ref().is_some_and(Output::is_running);
    player.has_slept &= !is_running;
    // Tones given to an interrupted context would all sound at once when it came back.
    let output = player.output.as_ref().filter(|_| is_running || player.has_slept);
    for note in notes {
        match (*note, output) {
            (Note::Buzz { length_ms }, _) if player.channels.vibration && can_vibrate() => {
                window().navigator().vibrate_with_duration(length_ms.into());
            }
            (Note::Tone(tone), Some(output)) if player.channels.effects => {
                output.play(OscillatorType::Triangle, output.now(), pitch, &[tone]);
            }
            _ => {}
        }
    }
}

fn sleep() {
    PLAYER.with_borrow_mut(|player| {
        player.has_slept = true;
        player.output.as_ref().inspect(|output| output.keep_running(false));
    });
}

pub fn can_vibrate() -> bool {
    js::get(&window().navigator(), "vibrate").is_function()
}

/// Starts or stops whatever the page and the settings now call for.
fn refresh() {
    PLAYER.with_borrow_mut(|player| {
        player.synthesiser.map(|synthesiser| (synthesiser.refresh)(player))
    });
}

fn follow_settings(player: &mut Player) {
    let is_needed = !document().hidden() && (player.channels.effects || player.channels.music);
    if player.output.is_none() && player.has_had_gesture && is_needed {
        player.output = Output::open();
    }
    let Some(output) = &player.output else { return };
    output.keep_running(is_needed);
    player.sleep_timer = player.wanted.is_none().then(|| Timeout::new(QUIET_MS, sleep));

    let wanted = player.wanted.filter(|_| is_needed && player.channels.music);
    if let Some(old) = player.playing.take_if(|playing| Some(playing.tune) != wanted) {
        player.step = old.tune.step_at(output.now() - old.began);
        old.voices.iter().for_each(|voice| drop(voice.stop()));
    }
    if let (None, Some(tune)) = (&player.playing, wanted) {
        player.playing = Some(start(output, tune, std::mem::take(&mut player.step)));
    }
}

/// Hands the browser all that is left of the tune, so that it costs the page nothing while it plays.
fn start(output: &Output, tune: &'static Tune, step: u32) -> Playing {
    let began = output.now() + 0.05 - tune.seconds_to(step);
    let voices: Vec<_> = (0..tune.voices.len())
        .filter_map(|voice| output.play(tune::WAVES[voice], began, 1.0, &tune.tones(voice, step)))
        .collect();
    let again = |_: &_| {
        PLAYER.with_borrow_mut(|player| player.playing = None);
        refresh();
    };
    let _on_end = voices.first().map(|lead| js::listen(lead, "ended", again));
    Playing { tune, began, voices, _on_end }
}

/// Fails unless the effect can be heard, and leaves room for the tune and for other effects.
#[cfg(test)]
pub fn assert_audible(notes: &[Note]) {
    let tones = || {
        notes.iter().filter_map(|note| if let Note::Tone(tone) = note { Some(tone) } else { None })
    };
    assert!(tones().any(|tone| tone.volume_percent >= 8 && tone.from_hz >= 140), "{notes:?}");
    for tone in tones() {
        let span = |other: &Tone| other.start_ms..other.start_ms + other.length_ms;
        let together = tones().filter(|other| span(other).contains(&tone.start_ms));
        assert!(together.map(|other| other.volume_percent).sum::<u8>() <= 65, "{notes:?}");
        assert!(tone.length_ms >= 30 && tone.to_hz > 0, "{notes:?}");
    }
}
