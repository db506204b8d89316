use super::collect_button::{CollectButton, Collectable};
use super::impact::impact;
use super::pieces::colour_row;
use crate::components::{Button, Icon, Look, StartBar, brand_mark, picture};
use crate::games::coin_shooter::save::Profile;
use crate::games::coin_shooter::state::{Action, Dialog, Model};
use crate::shell::context::{use_focus_place, use_text};
use crate::shell::dispatch::use_dispatch;
use crate::shell::focus::Layer;
use crate::shell::save::SavedGame;
use arcade_protocol::giving::Cause;
use arcade_rules::Points;
use arcade_rules::coin_shooter::LevelSettings;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct StartScreenProps {
    pub profile: Rc<Profile>,
    /// Of the level that is chosen.
    pub settings: LevelSettings,
    pub collectable: Collectable,
    pub causes: Vec<Cause>,
    pub daily: Html,
}

#[component]
pub fn StartScreen(props: &StartScreenProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let play = use_focus_place(Layer::Screen);
    let Profile { level, unlocked, balance, .. } = *props.profile;
    let (best, impact) = (props.profile.best_of(level), impact(&text, &props.causes));
    let step = |to: u32, label, icon: Icon, test_id: &'static str| {
        html! {
            if unlocked > 1 {
                <Button
                    look={Look::Round}
                    label={text.get(label)}
                    {icon}
                    {test_id}
                    disabled={!(1..=unlocked).contains(&to)}
                    onclick={dispatch.on(Action::ChooseLevel(to))}
                />
            }
        }
    };
    html! {
        <div class="start">
            <StartBar on_help={dispatch.on(Action::Open(Dialog::Tutorial))}>
                if let Some(coins) = balance {
                    <div class="plate balance"><i class="sprite coin" />{text.count("coin-shooter.coins", coins)}</div>
                }
            </StartBar>
            {brand_mark()}
            <h1>{text.get("coin-shooter.name")}</h1>
            <div class="panel">
                <div class="halves">
                    {picture(Model::NAME)}
                    <div class="stack">
                        <div class="picker">
                            {step(level.saturating_sub(1), "start.lower_level", Icon::BACK, "lower-level")}
                            <div class="facts">
                                <b>{text.count("coin-shooter.level", level)}</b>
                                {colour_row(props.settings.colours)}
                                <small>{text.count("coin-shooter.per_bag", props.settings.points_per_bag)}</small>
                                if best > Points(0) {
                                    <small>{text.count("start.best", best)}</small>
                                }
                            </div>
                            {step(level.saturating_add(1), "start.higher_level", Icon::FORWARD, "higher-level")}
                        </div>
                        <Button
                            look={Look::Main}
                            label={text.get("start.play")}
                            icon={Icon::PLAY}
                            test_id="start"
                            node_ref={play}
                            onclick={dispatch.on(Action::Start)}
                        />
                        <div class="daily-slot">{props.daily.clone()}</div>
                        if !props.causes.is_empty() {
                            <Button
                                label={text.get(if impact.is_some() { "coin-shooter.impact" } else { "coin-shooter.causes" })}
                                detail={impact}
                                icon={Icon::HEART}
                                test_id="impact"
                                onclick={dispatch.on(Action::Open(Dialog::Causes))}
                            />
                        }
                        if props.collectable.is_any() {
                            <CollectButton collectable={props.collectable} />
                        }
                    </div>
                </div>
            </div>
        </div>
    }
}
