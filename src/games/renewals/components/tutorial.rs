use crate::components::{Button, Icon, Tip, Tutorial, hand};
use crate::games::renewals::scene::marks::{Mark, face};
use crate::games::renewals::state::{Action, Model};
use crate::platform::page;
use crate::shell::context::{use_device, use_text};
use crate::shell::device::Switch;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::renewals::{self, Band, Mode, Topic};
use yew::prelude::*;

const KEYBOARD: Icon = Icon("M2 5h20v14H2zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8");
const OPENING_TIPS: usize = 4;

#[derive(PartialEq, Properties)]
pub struct HowToPlayProps {
    pub mode: Mode,
    /// It opens the first round of its mode.
    pub is_first: bool,
    pub offers_practice: bool,
}

#[component]
pub fn HowToPlay(props: &HowToPlayProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let is_slow = use_device().is_on(Switch::SlowClock);
    let on_dismiss = dispatch.on(Action::CloseDialog);
    let (is_advanced, has_mouse) = (props.mode == Mode::Advanced, page::has_mouse());
    let call = Mark::of_action(renewals::Action::Call);
    let tip = |picture, caption| Tip { picture, caption };
    let pair = |first: Mark, second: Mark| html! { <>{first.view()}{second.view()}</> };
    let mut tips = if is_advanced {
        vec![
            tip(Mark::COIN.view(), "renewals.help.goal"),
            tip(Mark::HOURS.view(), "renewals.help.hours"),
            tip(Mark::ENGINEERING.view(), "renewals.help.engineering"),
            tip(face(Band::Green), "renewals.help.goodwill"),
            tip(pair(Mark::HIDDEN_NEED, call), "renewals.help.needs"),
            tip(
                pair(Mark::of_topic(Topic::Ticket), Mark::of_topic(Topic::Email)),
                "renewals.help.messages",
            ),
            tip(Mark::CHECK_IN.view(), "renewals.help.check_in"),
            tip(Mark::LOSS.view(), "renewals.help.loss"),
        ]
    } else {
        let boost =
            if has_mouse { "renewals.help.boost_mouse" } else { "renewals.help.boost_touch" };
        vec![
            tip(hand(), "renewals.help.tap"),
            tip(face(Band::Red), "renewals.help.red"),
            tip(Mark::BOOST.view(), boost),
            tip(Mark::RESTLESS.view(), "renewals.help.restless"),
        ]
    };
    // The guide teaches the rest in play.
    if is_advanced && props.is_first {
        tips.truncate(OPENING_TIPS);
    }
    if has_mouse {
        let keys = if is_advanced { "renewals.help.keys_advanced" } else { "renewals.help.keys" };
        tips.push(tip(KEYBOARD.view(), keys));
    }
    html! {
        <Tutorial {tips} {on_dismiss}>
            <div class="stack">
                <div class="miniature">
                    <div class="floats">{face(Band::Green)}</div>
                    <div class="floats late">{face(Band::Red)}</div>
                    <div class="tapped">
                        {face(Band::Yellow)}
                        if is_advanced {
                            {call.view()}
                        }
                    </div>
                    {hand()}
                </div>
                if props.offers_practice {
                    <Button label={text.get("renewals.practise")} icon={Icon::CLOCK} test_id="practise" onclick={dispatch.on(Action::Practise { is_slow })} />
                }
            </div>
        </Tutorial>
    }
}
