//! The server's own copy of every daily round.

use anyhow::Context;
use arcade_rules::daily::{DAYS, Daily, Date, index_of};
use arcade_rules::share::Shared;
use arcade_rules::trail::{LevelId, read_pack};
use arcade_rules::{Outcome, Points, coin_shooter, renewals, trail};

const TRAIL_PACKS: &[&str] = include!(concat!(env!("OUT_DIR"), "/daily_packs.rs"));

/// Plays moves on the round with an index. It gives their score, and them as the rules write them.
type Replay = Box<dyn Fn(u32, &str) -> Option<(Points, String)> + Send + Sync>;

pub struct Rounds(Vec<(&'static str, Replay)>);

impl Rounds {
    pub fn built_in() -> anyhow::Result<Self> {
        let packs = TRAIL_PACKS.iter().map(|pack| read_pack(pack)).collect::<Result<Vec<_>, _>>();
        let levels = packs.context("a pack of daily boards is damaged")?.concat();
        let board = |index| levels.iter().find(|level| level.id == LevelId::of_daily(index));
        Ok(Self(vec![
            game(|index| coin_shooter::Round::daily(index, ""))?,
            game(|index| board(index).cloned().map(trail::Round::new))?,
            game(|index| renewals::Round::daily(index, ""))?,
        ]))
    }

    /// `None` unless the moves are legal, and play the round to its end.
    pub fn replay(&self, game: &str, date: Date, moves: &str) -> Option<(Points, String)> {
        let (_, replay) = self.0.iter().find(|&&(name, _)| name == game)?;
        replay(index_of(date), moves)
    }
}

fn game<R: Daily + Send + Sync>(
    deal: impl Fn(u32) -> Option<R>,
) -> anyhow::Result<(&'static str, Replay)> {
    let rounds: Option<Vec<R>> = (0..DAYS).map(deal).collect();
    let rounds = rounds.with_context(|| format!("{} lacks a daily round", R::NAME))?;
    let replay = move |index: u32, moves: &str| {
        let round = rounds[index as usize].clone().finished_by(moves)?;
        let summary = round.summary();
        (summary.outcome != Some(Outcome::Quit) && round.is_unaided())
            .then(|| (summary.score, Shared::moves_text(&round)))
    };
    Ok((R::NAME, Box::new(replay)))
}
