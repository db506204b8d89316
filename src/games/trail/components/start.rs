//! The map: its buttons, around the trail.

use super::level_map::LevelMap;
use super::pending::PendingButton;
use super::pieces::{counter, piece};
use crate::components::{
    Button, HomeButton, Icon, Look, MapSlots, MuteButton, SettingsButton, brand_mark, hand,
};
use crate::games::trail::save::Profile;
use crate::games::trail::scene::sheet;
use crate::games::trail::state::{Action, Dialog, Model};
use crate::shell::context::{use_focus_place, use_services, use_text};
use crate::shell::dispatch::use_dispatch;
use crate::shell::focus::Layer;
use arcade_rules::trail::{Day, LevelId, Mission};
use std::rc::Rc;
use yew::prelude::*;

const PIN: Icon = Icon("M12 21C-3 6 9 2 12 3c3-1 15 3 0 18zM12 9.5v.01");

#[derive(PartialEq, Properties)]
pub struct MapScreenProps {
    pub profile: Rc<Profile>,
    pub today: Day,
    pub place: LevelId,
    /// A level is waiting for its pack.
    pub is_starting: bool,
    pub pending: usize,
    pub daily: Html,
    pub slots: Option<Rc<MapSlots>>,
}

#[component]
pub fn MapScreen(props: &MapScreenProps) -> Html {
    let (text, services, dispatch) = (use_text(), use_services(), use_dispatch::<Model>());
    let play = use_focus_place(Layer::Screen);
    let (is_away, returns) = (use_state_eq(|| false), use_state(|| 0));
    let on_away = use_callback(is_away.setter(), |away, is_away| is_away.set(away));
    let on_locate = {
        let returns = returns.clone();
        move |()| {
            returns.set(*returns + 1);
            services.focus.go_to_top();
        }
    };
    let dialog_button = |dialog, name: &'static str, sprite, waiting: u32| {
        let title = text.get(&format!("trail.{name}"));
        let label = match waiting {
            0 => title.clone(),
            _ => text.fill("trail.to_claim", &[("name", &title), ("n", &text.number(waiting))]),
        };
        html! {
            <button
                class="button door"
                aria-label={label}
                data-testid={name}
                onclick={dispatch.on(Action::Open(dialog)).reform(drop)}
            >
                {piece(sprite)}
                <span>{title}</span>
                if waiting > 0 {
                    // Drawn by the style sheet, so that the words on the button are all in its name.
                    <b class="badge due" data-count={text.number(waiting)} />
                }
            </button>
        }
    };
    let (progress, place) = (&props.profile.progress, props.place);
    let missions = progress.missions(props.today).into_iter().filter(Mission::is_claimable).count();
    let has_gift = progress.daily_reward(props.today).is_some();
    html! {
        <div class="map" data-away={is_away.then_some("")}>
            <header class="hud">
                <h1 class="unseen">{text.get("trail.name")}</h1>
                <HomeButton />
                {counter(&text, sheet::STAR, "trail.stars", progress.total_stars(), "total-stars")}
                {counter(&text, sheet::DIAMOND, "trail.diamonds", progress.diamonds().0, "diamonds")}
                <MuteButton />
                <SettingsButton />
            </header>
            {brand_mark()}
            <div class="daily-slot">{props.daily.clone()}</div>
            <div class="doors">
                {dialog_button(Dialog::Missions, "missions", sheet::CHECKLIST, missions as u32)}
                <LevelButton
                    level={place}
                    label={text.count("trail.level", place.0)}
                    is_starting={props.is_starting}
                    test_id="start"
                    node_ref={play}
                />
                {dialog_button(Dialog::Rewards, "rewards", sheet::GIFT, has_gift.into())}
                if progress.levels_won() == 0 {
                    {hand()}
                }
            </div>
            <div class="locate">
                {props.slots.as_ref().map(|slots| slots.buttons.clone())}
                <PendingButton count={props.pending} />
                <Button
                    look={Look::Round}
                    label={text.get("trail.locate")}
                    icon={PIN}
                    test_id="locate"
                    onclick={on_locate}
                />
            </div>
            <LevelMap profile={props.profile.clone()} {place} slots={props.slots.clone()} returns={*returns} {on_away} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LevelButtonProps {
    pub level: LevelId,
    pub label: AttrValue,
    pub is_starting: bool,
    pub test_id: &'static str,
    #[prop_or_default]
    pub node_ref: NodeRef,
}

/// Starts a level, and spins while its pack is fetched.
#[component]
pub fn LevelButton(props: &LevelButtonProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    html! {
        <Button
            look={Look::Main}
            label={&props.label}
            detail={props.level.is_hard().then(|| text.get("trail.hard"))}
            icon={(!props.is_starting).then_some(Icon::PLAY)}
            test_id={props.test_id}
            node_ref={&props.node_ref}
            onclick={dispatch.on(Action::Start(props.level))}
        >
            <i class="spinner" />
        </Button>
    }
}
