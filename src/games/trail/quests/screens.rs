//! A quest's round, and whichever dialog is over it.

use super::intro::Intro;
use super::narration::{self, goal_kind, still_to_go};
use super::pictures::{badge, landscape, picture};
use super::state::{Action, Dialog, Model, Supplies};
use crate::components::{Figure, LiveRegion, ScreensProps};
use crate::games::trail::components::dialogs::{BuyPrompt, ExtraThrowsPrompt};
use crate::games::trail::components::field::OverField;
use crate::games::trail::components::hud::RoundHud;
use crate::games::trail::components::prompts;
use crate::games::trail::components::tray::Tray;
use crate::games::trail::scene::quest::sheet::HEART;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use crate::shell::state::GameState;
use arcade_rules::trail::quest::{FROG_STREAK, Objective, QuestRound};
use arcade_rules::trail::{Command, MAX_EXTRA_THROWS_USES, PowerUp};
use std::rc::Rc;
use stylist::{StyleSource, css};
use yew::prelude::*;

/// The context of a round that is played with the player's own power-ups.
#[derive(Clone, PartialEq)]
pub struct Shop {
    pub supplies: Supplies,
    pub on_buy: Callback<PowerUp>,
}

#[component]
pub fn Screens(props: &ScreensProps<Model>) -> Html {
    let (text, dispatch, model) = (use_text(), use_dispatch::<Model>(), &props.model);
    let shop = use_context::<Shop>();
    {
        let dispatch = dispatch.clone();
        use_effect_with(shop.as_ref().map(|shop| shop.supplies), move |supplies| {
            supplies.iter().for_each(|&supplies| dispatch.action(Action::Supplied(supplies)));
        });
    }
    let Some(round) = model.round() else { return html! { {props.children.clone()} } };
    let (plain, shown, objective) = (round.plain(), model.shown, round.quest().objective);
    let (on_close, diamonds) =
        (dispatch.on(Action::Show(None)), model.supplies.diamonds.unwrap_or_default().0);
    let buy = |power_up| {
        shop.as_ref().map_or(Callback::noop(), |shop| shop.on_buy.reform(move |()| power_up))
    };
    let is_last_chance = plain.offers_extra_throws() && !shown.is_busy;
    let dialog = match model.dialog {
        _ if model.seen_ending().is_some() => props.slots.result.clone(),
        Some(Dialog::Goal) => html! { <Intro round={round.clone()} on_dismiss={on_close} /> },
        Some(Dialog::Buy(power_up)) => {
            html! { <BuyPrompt {power_up} owned={diamonds} on_buy={buy(power_up)} {on_close} /> }
        }
        dialog if is_last_chance || dialog == Some(Dialog::ExtraThrows) => html! {
            <ExtraThrowsPrompt
                {is_last_chance}
                still_to_go={still_to_go(&text, round)}
                stock={model.stock(PowerUp::ExtraThrows)}
                {diamonds}
                on_use={dispatch.on(Action::Play(Command::ExtraThrows))}
                on_buy={buy(PowerUp::ExtraThrows)}
                on_decline={if is_last_chance { dispatch.on(Action::Play(Command::GiveUp)) } else { on_close }}
            />
        },
        _ if model.shell.is_paused() && model.can_pause() => {
            prompts::pause(&text, &dispatch, Action::Quit, Action::Show(Some(Dialog::Goal)))
        }
        _ => html! {},
    };
    html! {
        <>
            <div
                class={classes!("arena", style())}
                data-land={landscape(round.quest())}
                data-goal={goal_kind(objective)}
                data-show={if shown.is_busy { "moving" } else { "still" }}
            >
                <RoundHud<Model>
                    score={shown.score}
                    left={shown.bubbles}
                    left_caption={caption_key(objective)}
                    stars={plain.level().stars_for(shown.score)}
                    star_scores={plain.level().star_scores}
                >
                    {if objective.boss().is_some() { picture(HEART) } else { badge(objective) }}
                </RoundHud<Model>>
                <div class="glade">
                    <i class="launcher" />
                    <i class={if shown.is_low() { "frog sad" } else { "frog" }} />
                    {props.children.clone()}
                    <OverField<Model>
                        level={plain.level().id}
                        throws={shown.throws}
                        is_low={shown.is_low()}
                        rows_above={shown.rows_above}
                        hint={None}
                    />
                    <FightTags round={round.clone()} />
                </div>
                <Tray<Model>
                    stock={PowerUp::ALL.map(|power_up| model.stock(power_up))}
                    armed={model.armed}
                    can_extend={plain.used(PowerUp::ExtraThrows) < MAX_EXTRA_THROWS_USES}
                    is_lent={shop.is_none()}
                    hint={None}
                >
                    {props.slots.round.clone()}
                </Tray<Model>>
            </div>
            {dialog}
            <LiveRegion test_id="speech" text={narration::latest(&text, model)} />
        </>
    }
}

fn caption_key(objective: Objective) -> &'static str {
    match objective {
        Objective::Rescue => "trail.quest.rescue.caption",
        Objective::Boss(_) => "trail.quest.boss.caption",
        Objective::Clear => "trail.left_caption",
        Objective::Ceiling | Objective::Lift => "trail.quest.rows_caption",
    }
}

#[derive(PartialEq, Properties)]
struct FightTagsProps {
    round: Rc<QuestRound>,
}

/// How soon the boss plays its trick, and how soon the frog strikes.
#[component]
fn FightTags(props: &FightTagsProps) -> Html {
    let text = use_text();
    let Some(fight) = props.round.fight() else { return html! {} };
    let class =
        if fight.throws_to_trick == 1 { "figure plate tag due" } else { "figure plate tag" };
    html! {
        <>
            <Figure {class} caption={text.get("trail.quest.trick_caption")} test_id="trick-in">
                {text.number(fight.throws_to_trick)}
            </Figure>
            <span class="streak" role="img" aria-label={text.count("trail.quest.say.frog_in", FROG_STREAK - fight.streak)}>
                for key in 0..FROG_STREAK {
                    <i {key} class={(key < fight.streak).then_some("lit")} />
                }
            </span>
        </>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        .remaining b {
          display: flex;
          align-items: center;
          justify-content: center;
        }

        .remaining b > span {
          margin: -0.1em 0.1em -0.1em 0;
          font-size: 1.3em;
        }

        .glade > .figure.tag b {
          font-size: 0.8em;
        }

        .glade > .plate.due {
          background: var(--alarm);
        }

        .streak {
          position: absolute;
          bottom: 1.95em;
          left: 0.15em;
          display: flex;
          padding: 0.07em;
          border-radius: 1em;
          background: var(--night);
          box-shadow: 0 0 0 calc(0.1 * var(--u)) #f6dfb4;
          pointer-events: none;
        }

        .streak > i {
          width: 0.27em;
          height: 0.27em;
          margin: 0.03em;
          border: 1px solid #fff;
          border-radius: 50%;
        }

        .streak > .lit {
          background: #ff7f9c;
        }

        &[data-goal="boss"] .glade > .above {
          margin-bottom: 1.7em;
        }
        "#
    )
}
