//! What a gift has done, or why it was not made.

use super::causes::{Picture, progress};
use crate::components::{Burst, Button, Icon, Look, Modal, halves};
use crate::games::coin_shooter::components::impact::units;
use crate::games::coin_shooter::gift::{Gift, GiftStatus};
use crate::games::coin_shooter::state::{Action, Dialog, Model};
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::Coins;
use stylist::{StyleSource, css};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ThanksDialogProps {
    pub gift: Gift,
    pub to_give: Coins,
    pub is_unsaved: bool,
}

#[component]
pub fn ThanksDialog(
    &ThanksDialogProps { ref gift, to_give, is_unsaved }: &ThanksDialogProps,
) -> Html {
    let (text, dispatch, cause) = (use_text(), use_dispatch::<Model>(), gift.outcome());
    let (is_made, on_close) = (
        matches!(gift.status, GiftStatus::Waiting | GiftStatus::Given),
        dispatch.on(Action::CloseDialog),
    );
    let gave = [("coins", &*text.count("coin-shooter.coins", gift.coins)), ("cause", &cause.title)];
    let (title, line) = match gift.status {
        GiftStatus::Returned => ("coin-shooter.give.closed", "coin-shooter.give.returned"),
        GiftStatus::Refused => ("coin-shooter.give.not_given", "coin-shooter.notice.not_given"),
        _ => ("coin-shooter.give.thanks", "coin-shooter.give.gave"),
    };
    let effect = match cause.units(cause.yours) {
        (0, short) => text.count("coin-shooter.give.short", short),
        (made, short) => text.fill(
            "coin-shooter.give.made",
            &[
                ("made", &units(&text, &cause, made)),
                ("more", &text.count("coin-shooter.give.another", short)),
            ],
        ),
    };
    let picture = html! {
        <div class="total">
            <Picture cause={cause.clone()} />
            if is_made {
                <Burst piece="sprite coin" />
                {progress(&text, &cause)}
            }
        </div>
    };
    let words = html! {
        <>
            <div class="stack" role="status">
                <p>{text.fill(line, &gave)}</p>
                if is_made {
                    <p class="made" data-testid="gift-effect">{effect}</p>
                }
                if gift.status == GiftStatus::Waiting {
                    <small class="waiting">{text.get(if is_unsaved { "coin-shooter.collect.keep_open" } else { "coin-shooter.give.waiting" })}</small>
                }
            </div>
            if to_give > Coins(0) {
                <Button
                    look={Look::main_if(!is_made)}
                    label={text.get("coin-shooter.give.again")}
                    icon={Icon::HEART}
                    test_id="give-again"
                    onclick={dispatch.on(Action::Open(Dialog::Causes))}
                />
            }
            <Button look={Look::main_if(is_made || to_give == Coins(0))} label={text.get("result.continue")} test_id="carry-on" onclick={&on_close} />
        </>
    };
    html! {
        <Modal test_id="thanks" title={text.get(title)} class={classes!(style())} on_close={&on_close}>{halves(picture, words)}</Modal>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        img {
          display: block;
          width: 100%;
          height: min(9 * var(--u), 24vh + 1.5 * var(--u));
          border-radius: var(--radius);
          background: var(--paper-shade);
          object-fit: cover;
        }

        .total > small {
          font-size: 0.8rem;
        }

        .made {
          color: var(--good, #17753a);
          font-size: 1.1rem;
          font-weight: 900;
        }

        /* On a good connection the gift is made before this shows. */
        .waiting {
          animation: fade-in 0.01s 1s backwards;
        }
        "#
    )
}
