use crate::components::{Button, Icon, Look};
use crate::games::coin_shooter::state::{Action, Dialog, Model};
use crate::platform::text::Text;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::{Coins, Points};
use yew::prelude::*;

/// The points that Collect would take, the coins that it would give, and those that are pending.
#[derive(Clone, Copy, PartialEq)]
pub struct Collectable {
    points: Points,
    coins: Coins,
    pending: Coins,
}

impl Collectable {
    pub fn of(model: &Model) -> Self {
        let (points, coins) = model.collectable();
        let pending = model.shell.save.outbox.collects.coins();
        Self { points, coins, pending }
    }

    pub fn is_any(self) -> bool {
        self.coins > Coins(0) || self.pending > Coins(0)
    }
}

#[derive(PartialEq, Properties)]
pub struct CollectButtonProps {
    pub collectable: Collectable,
    /// Whether it also leaves the round.
    #[prop_or_default]
    pub exits: bool,
}

/// Collect, and beside it a badge while anything is pending.
#[component]
pub fn CollectButton(props: &CollectButtonProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let Collectable { points, coins, pending } = props.collectable;
    let (label, action) = match props.exits {
        true => ("coin-shooter.collect_and_exit", Action::CollectAndExit),
        false => ("coin-shooter.collect", Action::Collect),
    };
    html! {
        <div class="collecting">
            <Button
                look={Look::Gold}
                label={text.get(label)}
                detail={conversion(&text, points, coins)}
                test_id="collect"
                disabled={coins == Coins(0)}
                onclick={dispatch.on(action)}
            >
                <i class="sprite coin" />
            </Button>
            if pending > Coins(0) {
                <Button
                    label={text.count("coin-shooter.collect.pending", pending)}
                    icon={Icon::CLOCK}
                    test_id="pending"
                    onclick={dispatch.on(Action::Open(Dialog::Collect))}
                />
            }
        </div>
    }
}

pub fn conversion(text: &Text, points: Points, coins: Coins) -> String {
    let points = text.count("coin-shooter.points", points);
    let coins = text.count("coin-shooter.coins", coins);
    text.fill("coin-shooter.conversion", &[("points", &points), ("coins", &coins)])
}
