//! The end of the trail.

use super::game_over::MAP;
use crate::components::{Burst, Button, Figure, Look, Modal, halves};
use crate::games::trail::components::pieces::piece;
use crate::games::trail::components::prompts::question;
use crate::games::trail::scene::sheet;
use crate::games::trail::state::{Action, Model};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::trail::LEVEL_COUNT;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EndingProps {
    pub stars: u32,
}

#[component]
pub fn Ending(props: &EndingProps) -> Html {
    let (text, on_close) = (use_text(), use_dispatch::<Model>().on(Action::ToMap));
    let party =
        html! { <><Burst piece="sprite spark" /><i class="frog" />{piece(sheet::TROPHY)}</> };
    let figures = html! {
        <>
            <div class="figures">
                <Figure caption={text.get("trail.levels")}>{text.number(LEVEL_COUNT)}</Figure>
                <Figure caption={text.get("trail.stars_caption")}>{text.number(props.stars)}</Figure>
            </div>
            <Button look={Look::Main} label={text.get("trail.menu")} icon={MAP} test_id="menu" onclick={&on_close} />
        </>
    };
    html! {
        <Modal test_id="ending" title={text.get("trail.ending.title")} {on_close}>
            {halves(question(party, text.get("trail.ending.text")), figures)}
        </Modal>
    }
}
