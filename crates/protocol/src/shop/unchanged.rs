//! Lets a device fetch only those of its stats that have changed.
//!
//! It sends a digest of its wallet and of each block of its wins, and the server leaves out what
//! matches. Neither side remembers anything for this, so it holds after a database is restored.

use super::{TrailStats, UNCONFIRMED, Voucher};
use arcade_rules::fnv;
use arcade_rules::trail::{BestWin, Progress};
use serde::{Deserialize, Serialize};

const LEVELS_PER_BLOCK: usize = 50;

/// What the stats leave out, because the device has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
pub struct Unchanged {
    wallet: bool,
    /// For each 50 levels that have a win, from the first.
    wins: Vec<bool>,
}

/// The value of the `have` parameter, from a device that has these.
pub fn digests(progress: &Progress, wallet: &[Voucher]) -> String {
    let blocks = progress.best_wins().chunks(LEVELS_PER_BLOCK).map(digest_of_wins);
    blocks.fold(digest_of_wallet(wallet).to_string(), |text, digest| format!("{text}.{digest}"))
}

impl Unchanged {
    /// Takes out of `stats` whatever matches the device's [`digests`].
    pub fn take_from(stats: &mut TrailStats, have: &str) -> Self {
        let mut digests = have.split('.').map(|digest| digest.parse().ok());
        let mut has = |digest: u32| digests.next() == Some(Some(digest));
        let wallet = has(digest_of_wallet(&stats.wallet));
        if wallet {
            stats.wallet.clear();
        }
        let blocks = stats.progress.best_wins().chunks(LEVELS_PER_BLOCK);
        let wins: Vec<bool> = blocks.clone().map(|block| has(digest_of_wins(block))).collect();
        let changed = blocks
            .zip(&wins)
            .filter(|(_, is_unchanged)| !**is_unchanged)
            .flat_map(|(wins, _)| wins);
        stats.progress.replace_best_wins(changed.cloned().collect());
        Self { wallet, wins }
    }

    /// Makes `stats` whole again, from what the digests were made of. `None` if that does not fit.
    pub fn put_back(
        &self,
        stats: &mut TrailStats,
        progress: &Progress,
        wallet: &[Voucher],
    ) -> Option<()> {
        if self.wallet {
            stats.wallet = confirmed(wallet).cloned().collect();
        }
        let mut own = progress.best_wins().chunks(LEVELS_PER_BLOCK);
        let mut sent = stats.progress.best_wins().chunks(LEVELS_PER_BLOCK);
        let mut wins = Vec::new();
        for &is_unchanged in &self.wins {
            let own = own.next();
            wins.extend_from_slice(if is_unchanged { own? } else { sent.next()? });
        }
        stats.progress.replace_best_wins(wins);
        Some(())
    }
}

fn confirmed(wallet: &[Voucher]) -> impl Iterator<Item = &Voucher> {
    wallet.iter().filter(|voucher| voucher.status != UNCONFIRMED)
}

/// Of the codes alone, since a code's terms never change.
fn digest_of_wallet(wallet: &[Voucher]) -> u32 {
    fnv(confirmed(wallet).flat_map(|voucher| voucher.code.bytes().chain([0])))
}

/// Without the commands, which only a device keeps.
fn digest_of_wins(wins: &[BestWin]) -> u32 {
    let numbers = |win: &BestWin| [win.revision, win.stars.into(), win.score.0, win.paid.into()];
    fnv(wins.iter().flat_map(numbers).flat_map(u32::to_le_bytes))
}
