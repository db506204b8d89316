use crate::for_seeds;
use arcade_protocol::api::Problem;
use arcade_protocol::outbox::{Courier, Step, Verdict};

fn try_again(after_seconds: Option<u32>) -> Verdict {
    Verdict::TryAgain { after_seconds, daily_ceiling: false }
}

/// The wait after each of `count` failures in a row.
fn waits(courier: &mut Courier, count: usize, jitter: f64) -> Vec<u32> {
    let mut now_ms = 0.0;
    let fail_once = |_| {
        assert_eq!(courier.next(now_ms), Step::Send);
        courier.answered(&try_again(None), now_ms, jitter);
        let Step::Wait { ms } = courier.next(now_ms) else { panic!("it did not back off") };
        now_ms += f64::from(ms);
        ms
    };
    (0..count).map(fail_once).collect()
}

#[test]
fn it_sends_at_once_and_one_at_a_time() {
    let mut courier = Courier::default();
    assert_eq!(courier.next(0.0), Step::Send);
    courier.hurry();
    assert_eq!(courier.next(1e9), Step::Busy);
}

#[test]
fn waits_double_up_to_a_limit_and_jitter_spreads_them() {
    let shortest = waits(&mut Courier::default(), 100, 0.0);
    assert_eq!(shortest[..8], [1000, 2000, 4000, 8000, 16_000, 32_000, 60_000, 60_000]);
    assert_eq!(shortest[99], 60_000);
    assert_eq!(waits(&mut Courier::default(), 3, 0.5), [1500, 3000, 6000]);
}

#[test]
fn a_final_answer_ends_the_backoff() {
    let mut courier = Courier::default();
    waits(&mut courier, 5, 0.0);
    courier.answered::<()>(&Verdict::Refused(Problem::default()), 0.0, 0.0);
    assert_eq!(waits(&mut courier, 1, 0.0), [1000]);
}

#[test]
fn hurrying_ends_our_own_backoff() {
    for verdict in [try_again(None), Verdict::Unauthorised, Verdict::WrongPlayer] {
        let mut courier = Courier::default();
        courier.answered(&verdict, 0.0, 0.0);
        assert_eq!(courier.next(1.0), Step::Wait { ms: 999 });
        courier.hurry();
        assert_eq!(courier.next(1.0), Step::Send);
    }
}

#[test]
fn retry_after_is_obeyed_for_up_to_a_day() {
    for_seeds(500, |dice| {
        let (mut courier, now_ms) = (Courier::default(), dice.fraction() * 1e9);
        let seconds = 1 + dice.below(200_000);
        courier.answered(&try_again(Some(seconds)), now_ms, dice.fraction());
        courier.hurry();
        let end_ms = now_ms + f64::from(seconds.min(86_400)) * 1000.0;
        assert!(matches!(courier.next(end_ms - 1.0), Step::Wait { ms: 1 | 2 }));
        assert_eq!(courier.next(end_ms), Step::Send);
    });
}
