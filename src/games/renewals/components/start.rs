use crate::components::{Button, Icon, Look, SwitchRow, brand_mark};
use crate::games::renewals::save::Profile;
use crate::games::renewals::scene::marks::face;
use crate::games::renewals::state::{Action, Dialog, Model};
use crate::shell::context::{use_device, use_focus_place, use_text};
use crate::shell::device::Switch;
use crate::shell::dispatch::use_dispatch;
use crate::shell::focus::Layer;
use arcade_rules::renewals::{Band, Mode};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct StartScreenProps {
    pub profile: Rc<Profile>,
    pub fixed_seed: Option<u32>,
    pub daily: Html,
}

#[component]
pub fn StartScreen(props: &StartScreenProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let (play, is_slow) = (use_focus_place(Layer::Screen), use_device().is_on(Switch::SlowClock));
    let start = |mode| dispatch.on(Action::Start { mode, seed: None, is_slow });
    let detail = |mode, pitch| match props.profile.best_of(mode, is_slow) {
        0 => text.get(pitch),
        best => text.count("start.best", best),
    };
    let line = match props.fixed_seed {
        Some(seed) => text.fill("renewals.portfolio", &[("seed", &seed.to_string())]),
        None => text.get("renewals.tagline"),
    };
    html! {
        <div class="welcome">
            <div class="trio">{face(Band::Yellow)}{face(Band::Green)}{face(Band::Red)}</div>
            {brand_mark()}
            <h1>{text.get("renewals.name")}</h1>
            <p>{line}</p>
            <Button
                look={Look::Main}
                label={text.get("renewals.classic")}
                detail={detail(Mode::Classic, "renewals.classic.pitch")}
                icon={Icon::PLAY}
                test_id="start"
                node_ref={play}
                onclick={start(Mode::Classic)}
            />
            <div class="pair">
                <Button
                    label={text.get("renewals.advanced")}
                    detail={detail(Mode::Advanced, "renewals.advanced.pitch")}
                    test_id="start-advanced"
                    onclick={start(Mode::Advanced)}
                />
                <Button
                    label={text.get("renewals.own.title")}
                    detail={text.get("renewals.own.pitch")}
                    test_id="own-portfolio"
                    onclick={dispatch.on(Action::Open(Dialog::OwnPortfolio))}
                />
            </div>
            <div class="daily-slot">{props.daily.clone()}</div>
            <SwitchRow switch={Switch::SlowClock} />
        </div>
    }
}
