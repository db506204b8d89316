//! A level's goal, throws, stars and colours.

use super::state::{Edit, State};
use crate::components::{Button, Icon, Look};
use crate::games::trail::components::pieces::piece;
use crate::games::trail::narration;
use crate::games::trail::quests::{badge, goal_name};
use crate::games::trail::scene::sheet;
use crate::platform::runtime;
use crate::shell::context::use_text;
use arcade_rules::hex::Colour;
use arcade_rules::trail::quest::{MAX_RUN, Objective, Quest};
use arcade_rules::trail::{Bubble, MAX_THROWS};
use arcade_rules::{Dice, Points};
use web_sys::HtmlInputElement;
use yew::prelude::*;

const BACKSPACE: Icon = Icon("M8 5h13v14H8l-6-7zM12 9.5l5 5M17 9.5l-5 5");
const MAX_SCORE: u32 = 99_999;
/// A dealt run has each of the board's colours so many times.
const DEALS: usize = 3;

#[derive(PartialEq, Properties)]
pub struct LevelSettingsProps {
    pub state: UseReducerHandle<State>,
}

#[component]
pub fn LevelSettings(LevelSettingsProps { state }: &LevelSettingsProps) -> Html {
    let (text, quest) = (use_text(), &state.quest);
    let change = |change: fn(&mut Quest, u32)| {
        let state = state.clone();
        Callback::from(move |value| {
            let mut quest = (*state.quest).clone();
            change(&mut quest, value);
            state.dispatch(Edit::Replace(quest));
        })
    };
    let goal = |objective: Objective| {
        let edit = state.dispatcher();
        html! {
            <button
                key={objective.name()}
                type="button"
                class="button"
                aria-label={goal_name(&text, objective)}
                aria-pressed={(objective == quest.objective).to_string()}
                data-testid={format!("goal-{}", objective.name())}
                onclick={move |_| edit.dispatch(Edit::Objective(objective))}
            >
                {badge(objective)}
            </button>
        }
    };
    let (board, [two, three]) = (quest.board(), quest.star_scores);
    let ball = |colour| piece(sheet::of_bubble(Bubble::Plain(colour)));
    let add = change(|quest, index| quest.run.push(Colour::ALL[index as usize]));
    let names: Vec<_> = quest.run.iter().map(|&colour| narration::colour(&text, colour)).collect();
    html! {
        <>
            <section class="stack">
                <h2>{text.fill("trail.editor.goal", &[("goal", &goal_name(&text, quest.objective))])}</h2>
                <div class="goals">{for Objective::ALL.map(goal)}</div>
                <div class="pair">
                    <Number label={text.get("trail.throws_caption")} test_id="throws" value={quest.throws} max={MAX_THROWS} on_change={change(|quest, value| quest.throws = value)} />
                    <Number label={text.count("trail.stars", 2_u32)} test_id="two-stars" value={two.0} max={MAX_SCORE} on_change={change(|quest, value| quest.star_scores[0] = Points(value))} />
                    <Number label={text.count("trail.stars", 3_u32)} test_id="three-stars" value={three.0} max={MAX_SCORE} on_change={change(|quest, value| quest.star_scores[1] = Points(value))} />
                </div>
            </section>
            <section class="stack">
                <h2>{text.get("trail.editor.run")}</h2>
                if !quest.run.is_empty() {
                    <div class="run" role="img" aria-label={names.join(", ")}>{for quest.run.iter().copied().map(ball)}</div>
                }
                <div class="wrap">
                    <>
                        for colour in Colour::ALL.into_iter().filter(|&colour| board.has_colour(colour)) {
                            <Button
                                key={colour as u32}
                                look={Look::Round}
                                label={text.fill("trail.editor.add", &[("colour", &narration::colour(&text, colour))])}
                                disabled={quest.run.len() >= MAX_RUN}
                                onclick={add.reform(move |()| colour as u32)}
                            >
                                {ball(colour)}
                            </Button>
                        }
                    </>
                    <Button look={Look::Round} label={text.get("trail.editor.remove")} icon={BACKSPACE} disabled={quest.run.is_empty()} onclick={change(|quest, _| _ = quest.run.pop()).reform(|()| 0)} />
                    <Button look={Look::Round} label={text.get("trail.editor.shuffle")} icon={Icon::SHUFFLE} test_id="shuffle" onclick={change(deal_run).reform(|()| runtime::random())} />
                </div>
            </section>
        </>
    }
}

/// The board's colours in a new order, so many times over.
pub fn deal_run(quest: &mut Quest, seed: u32) {
    let (board, mut dice) = (quest.board(), Dice::new(seed, 0));
    quest.run.clear();
    for _ in 0..DEALS {
        let mut colours: Vec<Colour> =
            Colour::ALL.into_iter().filter(|&colour| board.has_colour(colour)).collect();
        quest.run.extend(std::iter::from_fn(|| dice.take(&mut colours)));
    }
}

#[derive(PartialEq, Properties)]
struct NumberProps {
    label: String,
    test_id: &'static str,
    value: u32,
    max: u32,
    on_change: Callback<u32>,
}

/// While it has the focus it holds what was typed, so that it can be emptied and filled again.
#[component]
fn Number(props: &NumberProps) -> Html {
    let typed = use_state(|| None::<String>);
    let oninput = {
        let (typed, on_change, max) = (typed.setter(), props.on_change.clone(), props.max);
        move |event: InputEvent| {
            let digits = event.target_unchecked_into::<HtmlInputElement>().value();
            digits.parse().into_iter().for_each(|value: u32| on_change.emit(value.clamp(1, max)));
            typed.set(Some(digits));
        }
    };
    let value = (*typed).clone().unwrap_or_else(|| props.value.to_string());
    html! {
        <label>
            <small>{&props.label}</small>
            <input type="number" inputmode="numeric" min="1" max={props.max.to_string()} {value} data-testid={props.test_id} {oninput} onblur={move |_| typed.set(None)} />
        </label>
    }
}
