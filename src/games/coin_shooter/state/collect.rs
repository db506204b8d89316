//! What Collect takes from the purse, and its receipt.

use super::{Dialog, Model, ReceiptLine};
use crate::shell::save::Save;
use arcade_protocol::outbox::{MAX_PENDING, PendingCollect, Terms};
use arcade_rules::coin_shooter::Round;
use arcade_rules::{Coins, Points};
use std::rc::Rc;

impl Save<Model> {
    /// The points that have not been collected. They are the round's.
    pub fn purse(&self) -> Points {
        self.round.as_deref().map_or(Points(0), Round::purse)
    }
}

impl Model {
    pub(super) fn collect(&mut self) {
        let (rate, max_coins) = (self.rate, self.max_coins);
        if rate.coins_for(self.shell.save.purse()) == Coins(0) {
            return;
        }
        if let Some(player) = &self.shell.player
            && let Save { outbox, round: Some(round), .. } = &mut self.shell.save
        {
            let terms = Terms { player, variant: self.setup.variant.as_deref(), rate, max_coins };
            let collects = &mut Rc::make_mut(outbox).collects;
            let earlier = collects.pending().len();
            collects.collect(Rc::make_mut(round), terms);
            self.new_keys
                .extend(collects.pending()[earlier..].iter().map(|collect| collect.key.clone()));
        }
        self.open_receipt();
    }

    /// What Collect would take and give, of the points that have been seen.
    pub fn collectable(&self) -> (Points, Coins) {
        let room = MAX_PENDING.saturating_sub(self.shell.save.outbox.collects.pending().len());
        let coins = self
            .rate
            .coins_for(self.shown_purse())
            .min(Coins(self.max_coins.0.saturating_mul(room as u64)));
        (self.rate.price_of(coins), coins)
    }

    pub(super) fn open_receipt(&mut self) {
        let line = |PendingCollect { key, request }: &PendingCollect| ReceiptLine {
            key: key.clone(),
            points: request.points,
            coins: request.coins,
        };
        self.receipt = self.shell.save.outbox.collects.pending().iter().map(line).collect();
        self.dialog = Some(Dialog::Collect);
    }

    /// All that the dialog is about. For a guest, it is what a sign-in would let them collect.
    pub fn receipt(&self) -> (Points, Coins) {
        if self.shell.player.is_none() {
            return self.collectable();
        }
        self.receipt.iter().fold(Default::default(), |(points, Coins(coins)), line| {
            (points + line.points, Coins(coins.saturating_add(line.coins.0)))
        })
    }
}
