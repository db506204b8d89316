//! The parts of each game's save that the rules and the protocol read, and the replies that change them.

use super::Fuzzer;
use super::play::{self, assert_survives_saving};
use arcade_protocol::api::Stats;
use arcade_protocol::json;
use arcade_protocol::outbox::{Courier, Outbox, Reply, Step, Terms, Verdict};
use arcade_protocol::shop::{Account, Deed, LocalAccount, Receipt, TrailStats};
use arcade_rules::trail::{Day, PowerUp, Progress};
use arcade_rules::{Coins, Dice, coin_shooter, renewals, trail};
use serde::Deserialize;
use serde_json::{Value, json};

pub const COIN_SHOOTER: &str = include_str!("../../../../../tests/fixtures/coin-shooter-v1.json");
pub const TRAIL: &str = include_str!("../../../../../tests/fixtures/trail-v1.json");
const COIN_SHOOTER_RECORD: &str =
    include_str!("../../../../rules/tests/coin_shooter/fixtures/record-v1.json");
const RENEWALS: [&str; 3] = [
    include_str!("../../../../rules/tests/renewals/fixtures/playground-v1.json"),
    include_str!("../../../../rules/tests/renewals/fixtures/classic-v1.json"),
    include_str!("../../../../rules/tests/renewals/fixtures/advanced-v1.json"),
];

fn value(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn verdict<T: serde::de::DeserializeOwned>(
    status: u16,
    body: String,
    dice: &mut Dice,
) -> Verdict<T> {
    let retry_after_seconds = *dice.pick(&[None, Some(0), Some(u32::MAX)]).unwrap();
    let verdict = Verdict::read(Some(&Reply { status, body, retry_after_seconds }));
    let mut courier = Courier::default();
    courier.answered(&verdict, 0.0, dice.fraction());
    assert!(matches!(courier.next(0.0), Step::Send | Step::Wait { ms: ..90_000_000 }));
    verdict
}

#[test]
fn coin_shooter_keeps_its_points_whatever_it_reads() {
    #[derive(Deserialize)]
    struct Case {
        round: coin_shooter::Round,
        outbox: Outbox,
        stats: Stats,
        reply: (u16, String),
    }
    let save = value(COIN_SHOOTER);
    let stats = json!({"player": "42", "balance": 1, "level": 2, "rate": {"points": 7, "coins": 3}, "max_coins_per_collect": 40});
    let samples = [
        (&save["round"], (200, r#"{"coins":45,"balance":145}"#)),
        (&value(COIN_SHOOTER_RECORD), (422, r#"{"code":"key_reused","paid_points":20}"#)),
    ]
    .map(|(round, reply)| {
        json!({"round": round, "outbox": save["outbox"], "stats": stats, "reply": reply})
            .to_string()
    });
    Fuzzer::new(&samples, 1500).run_on_text(|text, dice| {
        let Case { mut round, mut outbox, stats, reply } = json::parse(text).ok()?;
        play::coin_shooter(&mut round, dice);
        let points = |round: &coin_shooter::Round, outbox: &Outbox| {
            let waiting = outbox.pending().iter().map(|one| u64::from(one.request.points.0));
            waiting.sum::<u64>() + u64::from(round.purse().0)
        };
        let (before, rate) = (points(&round, &outbox), stats.rate.unwrap_or_default());
        let max_coins = stats.max_coins_per_collect.unwrap_or(Coins(5000));
        let waiting = outbox.pending().len();
        outbox.collect(&mut round, Terms { player: &stats.player, variant: None, rate, max_coins });
        assert_eq!(points(&round, &outbox), before);
        let new = &outbox.pending()[waiting..];
        assert!(new.iter().all(|one| one.request.coins <= max_coins));
        assert!(new.windows(2).all(|pair| pair[0].key != pair[1].key), "a key is used twice");
        if let Some(oldest) = outbox.pending().first().cloned() {
            outbox.settle(&oldest.key, &verdict(reply.0, reply.1, dice), &mut round);
        }
        assert_survives_saving(&outbox);
        assert_survives_saving(&round);
        Some(())
    });
}

#[test]
fn trail_can_be_played_on_from_whatever_it_reads() {
    #[derive(Deserialize)]
    struct Case {
        progress: Progress,
        round: trail::Record,
        purse: LocalAccount,
        stats: TrailStats,
        reply: (u16, String),
    }
    let samples =
        [(200, r#"{"diamonds":2,"voucher":{"code":"007"}}"#), (422, r#"{"code":"sold_out"}"#)].map(
            |reply| {
                let mut save = value(TRAIL);
                save["stats"] = json!({"progress": save["progress"], "local_minute": 28_800_000});
                save["reply"] = json!(reply);
                save.to_string()
            },
        );
    Fuzzer::new(&samples, 2000).run_on_text(|text, dice| {
        let Case { mut progress, round, mut purse, stats, reply } = json::parse(text).ok()?;
        let minute = *dice.pick(&[0, 28_801_440, u32::MAX]).unwrap();
        let today = purse.today(minute).unwrap_or(Day(u32::MAX));
        if let Ok(mut round) = trail::Round::resume(&round) {
            play::trail(&mut round, dice);
            progress.settle(&round, today).ok();
        }
        use_progress(&mut progress, today);

        let account = Account { player: "p".into(), page_id: "page".into() };
        purse.queue(Deed::ClaimDaily, today, &account);
        let verdict = verdict::<Receipt>(reply.0, reply.1, dice);
        for deed in purse.pending().to_vec() {
            purse.settle(&deed.key, &verdict, &mut progress);
        }
        if let Some(earlier) = purse.adopt(stats, purse.mark(), minute, &mut progress) {
            purse.carry(&mut progress, &earlier, today, &account);
            use_progress(&mut progress, today);
        }
        assert_survives_saving(&purse);
        Some(())
    });
}

fn use_progress(progress: &mut Progress, today: Day) {
    for mission in progress.missions(today) {
        assert_eq!(progress.claim_mission(mission.id, today).is_ok(), mission.is_claimable());
    }
    progress.claim_daily(today).ok();
    assert!(progress.claim_daily(today).is_err(), "a day pays twice");
    progress.buy(PowerUp::Bomb).ok();
    assert!(progress.current_level().exists());
    assert_survives_saving(progress);
}

#[test]
fn renewals_can_be_played_on_from_whatever_it_reads() {
    // With no commands to contradict it, more of a damaged opening is accepted.
    let openings = RENEWALS.map(|text| {
        let mut record = value(text);
        (record["commands"], record["day"]) = (json!([]), json!(0));
        record.to_string()
    });
    Fuzzer::new(&[RENEWALS.map(String::from), openings].concat(), 800).run_on_text(|text, dice| {
        play::renewals(&mut renewals::Round::replay(json::parse(text).ok()?).ok()?, dice);
        Some(())
    });
}
