use crate::components::{Button, Look, Modal, halves};
use crate::games::trail::components::pieces::{self, piece};
use crate::games::trail::components::prompts::question;
use crate::games::trail::scene::sheet;
use crate::shell::context::use_text;
use arcade_rules::trail::{EXTRA_THROWS, PowerUp};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ExtraThrowsPromptProps {
    /// The throws have run out. Otherwise the player has reached for more sooner.
    pub is_last_chance: bool,
    pub still_to_go: String,
    pub stock: u32,
    pub diamonds: u32,
    pub on_use: Callback<()>,
    /// Buys them and uses them, for a player who has none.
    pub on_buy: Callback<()>,
    pub on_decline: Callback<()>,
}

#[component]
pub fn ExtraThrowsPrompt(props: &ExtraThrowsPromptProps) -> Html {
    let text = use_text();
    let (title, decline) = match props.is_last_chance {
        true => ("trail.over.lost", "trail.give_up"),
        false => ("trail.power_up.extra-throws", "trail.not_now"),
    };
    // A stray Escape must not lose the round.
    let on_close = (!props.is_last_chance).then(|| props.on_decline.clone());
    let about = question(pieces::power_up(PowerUp::ExtraThrows), props.still_to_go.clone());
    let (label, price) =
        (text.count("trail.use_throws", EXTRA_THROWS), PowerUp::ExtraThrows.price().0);
    let answers = html! {
        <>
            if props.stock > 0 {
                <Button
                    look={Look::Main}
                    {label}
                    detail={text.count("trail.owned", props.stock)}
                    test_id="use-extra-throws"
                    onclick={&props.on_use}
                />
            } else {
                <Button
                    look={Look::Gold}
                    {label}
                    detail={text.count("trail.buy.confirm", price)}
                    test_id="buy-extra-throws"
                    disabled={props.diamonds < price}
                    onclick={&props.on_buy}
                >
                    {piece(sheet::DIAMOND)}
                </Button>
                <small>{text.count("trail.buy.balance", props.diamonds)}</small>
            }
            <Button label={text.get(decline)} test_id="decline" onclick={&props.on_decline} />
        </>
    };
    html! { <Modal test_id="offer" title={text.get(title)} {on_close}>{halves(about, answers)}</Modal> }
}
