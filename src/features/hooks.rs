//! Small helpers for the features' components.

use crate::platform::runtime::spawn;
use std::rc::Rc;
use yew::prelude::*;

/// The result of `work` for `input` once there is one, and a callback that does the work again.
/// A result for an earlier input or try is dropped.
#[hook]
pub fn use_async<Input, Output, Work, Task>(
    input: Input,
    work: Work,
) -> (Option<Output>, Callback<()>)
where
    Input: Clone + PartialEq + 'static,
    Output: Clone + 'static,
    Work: FnOnce(Input) -> Task + 'static,
    Task: Future<Output = Output> + 'static,
{
    let (tries, finished) = (use_state(|| 0), use_state(|| None));
    let (attempt, setter) = ((input, *tries), finished.setter());
    use_effect_with(attempt.clone(), move |attempt| {
        let (attempt, is_wanted) = (attempt.clone(), Rc::new(()));
        let wanted = Rc::downgrade(&is_wanted);
        spawn(async move {
            let output = work(attempt.0.clone()).await;
            wanted.upgrade().inspect(|_| setter.set(Some((attempt, output))));
        });
        || drop(is_wanted)
    });
    let output = (*finished).clone().filter(|(of, _)| *of == attempt).map(|(_, output)| output);
    (output, set_to(&tries, *tries + 1))
}

/// A callback that gives `state` this `value`.
pub fn set_to<T: Clone + 'static>(state: &UseStateHandle<T>, value: T) -> Callback<()> {
    let setter = state.setter();
    Callback::from(move |()| setter.set(value.clone()))
}
