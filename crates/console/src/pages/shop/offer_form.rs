use crate::components::{Form, on_submit, use_form};
use crate::hooks::use_sender;
use arcade_console_api::{Change, Offer};
use yew::prelude::*;

const KINDS: [(&str, &str); 3] =
    [("discount", "Discount"), ("voucher", "Voucher"), ("free_delivery", "Free delivery")];

#[derive(PartialEq, Properties)]
pub struct OfferFormProps {
    /// The one to edit.
    #[prop_or_default]
    pub offer: Option<Offer>,
    pub on_close: Callback<()>,
}

#[component]
pub fn OfferForm(OfferFormProps { offer, on_close }: &OfferFormProps) -> Html {
    let fresh = || vec![("kind", KINDS[0].0.into()), ("max_per_player", "1".into())];
    let (form, sender) = (use_form(|| offer.clone().map_or_else(fresh, values_of)), use_sender());
    let change =
        if offer.is_some() { Change::EditOffer } else { Change::CreateOffer }(offer_in(&form));
    let on_done = on_close.clone();
    html! {
        <form onsubmit={on_submit(move || sender.change(&change, None, on_done.clone()))}>
            <div class="fields">
                {form.input("title", "text", "Title", "What the player gets, such as “10% off”.")}
                if offer.is_none() {
                    {form.input("id", "text", "Id", "A short name with no spaces, such as ten-off. It cannot be changed.")}
                }
                {form.input("price", "number", "Price in diamonds", "Five rounds a day earn about 100 in three days.")}
                {form.select("kind", "Picture", &KINDS)}
                {form.input("terms", "text", "Terms (optional)", "")}
                {form.input("store_url", "text", "Where to use the code (optional)", "Your store's address, with https://")}
                {form.input("starts", "date", "First day on sale (optional)", "")}
                {form.input("ends", "date", "Last day on sale (optional)", "")}
                {form.input("expires", "date", "Last day to use a code (optional)", "")}
                {form.input("max_per_player", "number", "Most for one player, ever (optional)", "")}
                {form.input("max_per_player_per_day", "number", "Most for one player a day (optional)", "")}
                {form.input("max_per_day", "number", "Most for everyone a day (optional)", "")}
            </div>
            {form.tick("shared_code", "Every buyer gets the same code")}
            <div class="row">
                <button class="main">{"Save the offer"}</button>
                <button type="button" onclick={on_close.reform(drop)}>{"Cancel"}</button>
            </div>
        </form>
    }
}

fn values_of(offer: Offer) -> Vec<(&'static str, String)> {
    let limit = |limit: Option<u32>| limit.map(|most| most.to_string()).unwrap_or_default();
    vec![
        ("id", offer.id),
        ("kind", offer.kind),
        ("title", offer.title),
        ("terms", offer.terms),
        ("price", offer.price.to_string()),
        ("store_url", offer.store_url.unwrap_or_default()),
        ("starts", offer.starts.unwrap_or_default()),
        ("ends", offer.ends.unwrap_or_default()),
        ("expires", offer.expires.unwrap_or_default()),
        ("shared_code", offer.shared_code.to_string()),
        ("max_per_player", limit(offer.max_per_player)),
        ("max_per_player_per_day", limit(offer.max_per_player_per_day)),
        ("max_per_day", limit(offer.max_per_day)),
    ]
}

fn offer_in(form: &Form) -> Offer {
    Offer {
        id: form.text("id"),
        kind: form.text("kind"),
        title: form.text("title"),
        terms: form.text("terms"),
        price: form.number("price").unwrap_or(0),
        store_url: form.optional("store_url"),
        starts: form.optional("starts"),
        ends: form.optional("ends"),
        expires: form.optional("expires"),
        shared_code: form.is_ticked("shared_code"),
        max_per_player: form.number("max_per_player"),
        max_per_player_per_day: form.number("max_per_player_per_day"),
        max_per_day: form.number("max_per_day"),
    }
}
