//! The questions before diamonds are spent.

use super::{offer, style};
use crate::components::{Button, Look, Modal, halves};
use crate::games::trail::components::pieces::{self, piece};
use crate::games::trail::components::prompts::question;
use crate::games::trail::narration;
use crate::games::trail::scene::sheet;
use crate::games::trail::state::{Action, Model, Transaction};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_protocol::shop::Offer;
use arcade_rules::trail::{Diamonds, PowerUp};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BuyPromptProps {
    pub power_up: PowerUp,
    pub owned: u32,
    pub on_buy: Callback<()>,
    pub on_close: Callback<()>,
}

#[component]
pub fn BuyPrompt(props: &BuyPromptProps) -> Html {
    let (text, &BuyPromptProps { power_up, owned, .. }) = (use_text(), props);
    let words = text.get(&format!("trail.power_up.{}.text", narration::power_up_id(power_up)));
    html! {
        <Purchase
            test_id="purchase"
            title={narration::power_up(&text, power_up)}
            price={power_up.price().0}
            {owned}
            on_buy={&props.on_buy}
            on_close={&props.on_close}
        >
            {question(pieces::power_up(power_up), words)}
        </Purchase>
    }
}

#[derive(PartialEq, Properties)]
pub struct OrderPromptProps {
    pub offer: Rc<Offer>,
    pub owned: u32,
}

#[component]
pub fn OrderPrompt(OrderPromptProps { offer, owned }: &OrderPromptProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    html! {
        <Purchase
            test_id="order"
            title={text.get("trail.offers.confirm")}
            price={offer.price.0}
            {owned}
            on_buy={dispatch.on(Action::buy(Transaction::Redeem(offer.clone()), Diamonds(*owned)))}
            on_close={dispatch.on(Action::Close)}
        >
            <div class="hero">{offer::emblem(offer)}</div>
            <div class="terms">{offer::about(&text, offer)}</div>
        </Purchase>
    }
}

#[derive(PartialEq, Properties)]
struct PurchaseProps {
    test_id: &'static str,
    title: AttrValue,
    price: u32,
    owned: u32,
    on_buy: Callback<()>,
    on_close: Callback<()>,
    /// What is for sale.
    children: Html,
}

#[component]
fn Purchase(props: &PurchaseProps) -> Html {
    let text = use_text();
    let (lacking, on_close) = (props.price.saturating_sub(props.owned), props.on_close.clone());
    let choice = html! {
        <>
            if lacking == 0 {
                <p>{text.count("trail.buy.balance", props.owned)}</p>
            } else {
                <p class="warning">{text.count("trail.buy.lacking", lacking)}</p>
            }
            <Button
                look={Look::Main}
                label={text.count("trail.buy.confirm", props.price)}
                test_id="confirm"
                disabled={lacking > 0}
                onclick={&props.on_buy}
            >
                {piece(sheet::DIAMOND)}
            </Button>
            <Button label={text.get("trail.not_now")} test_id="cancel" onclick={&on_close} />
        </>
    };
    html! {
        <Modal test_id={props.test_id} title={&props.title} class={classes!(style::lists())} {on_close}>
            {halves(props.children.clone(), choice)}
        </Modal>
    }
}
