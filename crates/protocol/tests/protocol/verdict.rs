use arcade_protocol::api::CollectReply;
use arcade_protocol::outbox::{Reply, Verdict};
use arcade_rules::{Coins, Points};

const RECEIPT: &str = r#"{"coins": 45, "balance": 145}"#;
const TRY_AGAIN: Verdict = Verdict::TryAgain { after_seconds: None, daily_ceiling: false };

fn verdict(status: u16, body: &str) -> Verdict {
    Verdict::of(Some(&Reply { status, body: body.into(), retry_after_seconds: None }))
}

#[test]
fn only_a_receipt_with_200_or_201_confirms() {
    let confirmed = Verdict::Confirmed(CollectReply { coins: Coins(45), balance: Coins(145) });
    let statuses: Vec<_> =
        (0..600).filter(|&status| verdict(status, RECEIPT) == confirmed).collect();
    assert_eq!(statuses, [200, 201]);
}

#[test]
fn only_an_explained_400_or_422_refuses() {
    for body in [r#"{"code": "no"}"#, r#"{"title": "No"}"#, r#"{"detail": "No."}"#] {
        let is_refused = |&status: &u16| matches!(verdict(status, body), Verdict::Refused(_));
        assert_eq!((0..600).filter(is_refused).collect::<Vec<_>>(), [400, 422]);
    }
}

#[test]
fn nothing_that_a_portal_or_proxy_says_settles_a_collect() {
    assert_eq!(Verdict::of(None), TRY_AGAIN);
    for body in [
        "",
        "<h1>Sign in</h1>",
        "{}",
        "null",
        r#"{"ok": true}"#,
        r#"{"coins": 45}"#,
        &RECEIPT[..27],
    ] {
        for status in (0..600).filter(|status| ![401, 403].contains(status)) {
            assert_eq!(verdict(status, body), TRY_AGAIN, "{status} {body}");
        }
    }
}

#[test]
fn a_session_that_has_ended_differs_from_another_players() {
    assert_eq!(verdict(401, ""), Verdict::Unauthorised);
    assert_eq!(verdict(403, "CSRF check failed"), Verdict::Unauthorised);
    assert_eq!(verdict(403, r#"{"code": "wrong_player"}"#), Verdict::WrongPlayer);
}

#[test]
fn a_reused_key_says_what_was_paid() {
    let refused = verdict(422, r#"{"code": "key_reused", "paid_points": 450}"#);
    assert!(matches!(refused, Verdict::Refused(problem) if problem.paid_points == Points(450)));
}

#[test]
fn a_ceiling_passes_on_its_retry_after() {
    for (code, daily_ceiling) in [("daily_ceiling", true), ("rate_limited", false)] {
        let reply = Reply {
            status: 429,
            body: format!(r#"{{"code": "{code}"}}"#),
            retry_after_seconds: Some(90),
        };
        assert_eq!(
            Verdict::of(Some(&reply)),
            Verdict::TryAgain { after_seconds: Some(90), daily_ceiling }
        );
    }
}
