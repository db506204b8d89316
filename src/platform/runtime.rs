//! Time, tasks and randomness.

use futures::future::LocalBoxFuture;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use js_sys::{Date, Math};
use std::any::Any;

/// Dropping it cancels it.
pub type Timer = Box<dyn Any>;

/// A clock and an executor. Tests hand in their own.
pub trait Runtime {
    /// Milliseconds on a clock that never goes back.
    fn now_ms(&self) -> f64;
    fn after(&self, ms: u32, action: Box<dyn FnOnce()>) -> Timer;
    fn spawn(&self, task: LocalBoxFuture<'static, ()>);
    /// In `0.0..1.0`.
    fn jitter(&self) -> f64;
}

pub struct Browser;

impl Runtime for Browser {
    fn now_ms(&self) -> f64 {
        now_ms()
    }

    fn after(&self, ms: u32, action: Box<dyn FnOnce()>) -> Timer {
        Box::new(Timeout::new(ms, action))
    }

    fn spawn(&self, task: LocalBoxFuture<'static, ()>) {
        wasm_bindgen_futures::spawn_local(task);
    }

    fn jitter(&self) -> f64 {
        Math::random()
    }
}

pub fn spawn(task: impl Future<Output = ()> + 'static) {
    Browser.spawn(Box::pin(task));
}

pub fn now_ms() -> f64 {
    window().performance().map_or(0.0, |clock| clock.now())
}

/// Minutes since 1970 began in UTC, by the device's clock.
pub fn utc_minute() -> u32 {
    whole_minutes(Date::now() / 60_000.0)
}

/// The same, in the device's time zone.
pub fn local_minute() -> u32 {
    let now = Date::new_0();
    whole_minutes(now.get_time() / 60_000.0 - now.get_timezone_offset())
}

pub fn ms_to_next_minute() -> u32 {
    let minutes = Date::now() / 60_000.0;
    ((minutes.floor() + 1.0 - minutes) * 60_000.0).clamp(0.0, 60_000.0) as u32 + 1
}

fn whole_minutes(minutes: f64) -> u32 {
    minutes.clamp(0.0, u32::MAX.into()) as u32
}

pub fn random() -> u32 {
    let mut bytes = [0; 4];
    match window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes)) {
        Ok(_) => u32::from_le_bytes(bytes),
        Err(_) => (Math::random() * f64::from(u32::MAX)) as u32,
    }
}

/// A hundred random bits, as letters and digits.
pub fn random_id() -> String {
    (0..20).filter_map(|_| char::from_digit(random() % 32, 32)).collect()
}
