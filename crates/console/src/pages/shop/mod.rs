mod codes;
mod events;
mod offer;
mod offer_form;

use crate::components::Sales;
use crate::hooks::{shown, use_fetched};
use arcade_console_api::Shop;
use events::Events;
use offer::OfferCard;
use offer_form::OfferForm;
use yew::prelude::*;

#[component]
pub fn ShopPage() -> Html {
    let (shop, is_creating) = (use_fetched::<Shop>("shop".into()), use_state(|| false));
    let show_form =
        use_callback(is_creating.setter(), |is_shown, is_creating| is_creating.set(is_shown));
    html! {
        <>
            <div class="row apart">
                <h1>{"Shop"}</h1>
                <button class="main" aria-expanded={is_creating.to_string()} onclick={show_form.reform(|_| true)}>{"New offer"}</button>
            </div>
            if *is_creating {
                <section class="card"><h2>{"A new offer"}</h2><OfferForm on_close={show_form.reform(|()| false)} /></section>
            }
            {shown(shop, |Shop { offers, events, sales }| html! {
                <>
                    if offers.is_empty() {
                        <p>{"There are no offers yet. Make one, and then upload its codes from your store."}</p>
                    }
                    <div class="stack">for line in offers { <OfferCard key={&*line.offer.id} line={line.clone()} /> }</div>
                    <Sales sales={sales.clone()} />
                    <Events events={events.clone()} />
                </>
            })}
        </>
    }
}
