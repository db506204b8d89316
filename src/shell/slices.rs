//! Long work that is done a slice at a time, so that the page answers in between.

use crate::platform::runtime::now_ms;
use gloo::timers::callback::Interval;
use std::rc::Rc;
use yew::prelude::*;

const SLICE_MS: f64 = 30.0;

#[derive(Clone, PartialEq)]
pub enum Progress<T> {
    /// In percent.
    Working(u32),
    Done(T),
}

/// Each call does a little more.
pub type Job<T> = Box<dyn FnMut() -> Progress<Rc<T>>>;

/// Works on `input` for as long as it stays the same.
#[hook]
pub fn use_slices<Input, T>(
    input: Option<Input>,
    begin: fn(&Input) -> Job<T>,
) -> Option<Progress<Rc<T>>>
where
    Input: Clone + PartialEq + 'static,
    T: PartialEq + 'static,
{
    let latest = use_state_eq(|| None::<(Input, Progress<Rc<T>>)>);
    let progress = (*latest)
        .clone()
        .filter(|(of, _)| Some(of) == input.as_ref())
        .map(|(_, progress)| progress);
    let (report, is_done) = (latest.setter(), matches!(progress, Some(Progress::Done(_))));
    use_memo(input.clone().filter(|_| !is_done), |input| {
        let input = input.clone()?;
        let mut job = Some(begin(&input));
        Some(Interval::new(0, move || {
            let (Some(step), until) = (job.as_mut(), now_ms() + SLICE_MS) else { return };
            let mut progress = step();
            while matches!(progress, Progress::Working(_)) && now_ms() < until {
                progress = step();
            }
            job.take_if(|_| matches!(progress, Progress::Done(_)));
            report.set(Some((input.clone(), progress)));
        }))
    });
    input.map(|_| progress.unwrap_or(Progress::Working(0)))
}
