use super::super::marks::{Mark, face};
use super::{Action, Shell};
use crate::components::icon::Icon;
use crate::components::markup::{div, when};
use crate::components::tutorial::{self, hand};
use crate::platform::page;
use arcade_rules::renewals::{self, Band, Mode, Topic};
use yew::prelude::*;

const KEYBOARD: Icon = Icon("M2 5h20v14H2zM7 10h.01M12 10h.01M17 10h.01M8 14.5h8");

pub fn tutorial(mode: Mode, shell: &Shell) -> Html {
    let marks = |marks: &[Mark]| marks.iter().map(|mark| mark.view()).collect::<Html>();
    let is_advanced = mode == Mode::Advanced;
    let call = Mark::of_action(renewals::Action::Call);
    let tapped = vec![face(Band::Yellow), when(is_advanced, || call.view())];
    let demonstration = div(
        "miniature",
        vec![
            div("floats", vec![face(Band::Green)]),
            div("floats late", vec![face(Band::Red)]),
            div("tapped", tapped),
            hand(),
        ],
    );
    let has_mouse = page::matches_media("(hover: hover) and (pointer: fine)");
    let mut tips = if is_advanced {
        let messages = [Topic::Ticket, Topic::Email].map(Mark::of_topic);
        vec![
            (marks(&[Mark::HIDDEN_NEED, call]), "renewals.help.needs"),
            (marks(&messages), "renewals.help.messages"),
            (marks(&[Mark::CHECK_IN]), "renewals.help.check_in"),
            (marks(&[Mark::LOSS]), "renewals.help.loss"),
            (face(Band::Green), "renewals.help.goodwill"),
        ]
    } else {
        let boost =
            if has_mouse { "renewals.help.boost_mouse" } else { "renewals.help.boost_touch" };
        vec![
            (hand(), "renewals.help.tap"),
            (face(Band::Red), "renewals.help.red"),
            (marks(&[Mark::BOOST]), boost),
            (marks(&[Mark::RESTLESS]), "renewals.help.restless"),
        ]
    };
    if has_mouse {
        let keys = if is_advanced { "renewals.help.keys_advanced" } else { "renewals.help.keys" };
        tips.push((KEYBOARD.view(), keys));
    }
    tutorial::view(demonstration, tips, shell.on(Action::CloseDialog))
}
