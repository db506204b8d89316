use super::pieces;
use crate::components::hand;
use crate::games::trail::hint::Hint;
use crate::games::trail::narration;
use crate::games::trail::scene::Output;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use crate::shell::state::GameState;
use arcade_rules::trail::PowerUp;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TrayProps {
    /// In the order of [`PowerUp::ALL`].
    pub stock: [u32; 3],
    pub armed: Option<PowerUp>,
    /// Whether the round may take more extra throws.
    pub can_extend: bool,
    pub hint: Option<Hint>,
    /// No more can be bought, so those that have run out are not shown.
    pub is_lent: bool,
    pub children: Html,
}

/// The power-ups, below the field.
#[component]
pub fn Tray<G: GameState<Action: From<Output>>>(props: &TrayProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<G>());
    let shown =
        PowerUp::ALL.into_iter().zip(props.stock).filter(|&(_, stock)| stock > 0 || !props.is_lent);
    html! {
        <div class={if props.is_lent { "tray lent" } else { "tray" }}>
            {props.children.clone()}
            for (power_up, stock) in shown {
                <button
                    key={narration::power_up_id(power_up)}
                    class="button power"
                    aria-label={text.fill("trail.in_stock", &[("name", &narration::power_up(&text, power_up)), ("n", &text.number(stock))])}
                    aria-pressed={(power_up != PowerUp::ExtraThrows).then(|| (props.armed == Some(power_up)).to_string())}
                    data-testid={narration::power_up_id(power_up)}
                    disabled={power_up == PowerUp::ExtraThrows && !props.can_extend}
                    onclick={dispatch.on(Output::Arm(power_up).into()).reform(drop)}
                >
                    {pieces::power_up(power_up)}
                    <b class="badge">{if stock == 0 { "+".into() } else { text.number(stock) }}</b>
                    if props.hint == Some(Hint::Arm(power_up)) {
                        {hand()}
                    }
                </button>
            }
        </div>
    }
}
