use crate::rounds;
use arcade_rules::daily::Date;
use arcade_rules::share::{
    Challenge, LinkError, MAX_LINK_CHARS, Shared, invite_fragment, read_invite,
};
use arcade_rules::{Points, Rules, coin_shooter, renewals, trail};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::fmt::Debug;

/// Links that a release has made, each after its score. Add to them, and never change one.
const RELEASED: &str = include_str!("fixtures/links-v1.txt");
/// Leaves 200 characters of 2,000 for the page's address.
const ORDINARY_CHARS: usize = 1800;

fn link_of<R: Shared>(round: &R) -> String {
    Challenge { round: round.clone(), date: None }.to_fragment()
}

fn read<R: Shared>(fragment: &str) -> Result<R, LinkError> {
    Challenge::from_fragment(fragment).map(|challenge| challenge.round)
}

fn assert_round_trip<R: Shared + Debug>(round: &R, day: u32) {
    let date = Date::from_number(day);
    let link = Challenge { round: round.clone(), date }.to_fragment();
    assert!(link.len() < ORDINARY_CHARS, "{} characters", link.len());
    assert!(link.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-'), "{link}");
    let opened = Challenge::<R>::from_fragment(&link).unwrap();
    assert_eq!((opened.round.summary(), opened.date), (round.summary(), date));
    assert_eq!(opened.to_fragment(), link);
    assert_eq!(opened.round.restarted().finished_by(&round.moves_text()), Some(opened.round));

    let scores = round.scores_by_turn();
    assert_eq!(
        (scores.len() as u32 - 1, scores.last()),
        (round.turn(), Some(&round.summary().score))
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(17), ..ProptestConfig::default() })]

    #[test]
    fn any_round_comes_through_its_link(seed: u32, day in 0..4_000_000_u32) {
        assert_round_trip(&rounds::shooter(seed), day);
        assert_round_trip(&rounds::trail(seed), day);
        assert_round_trip(&rounds::renewals(seed), day);
    }
}

#[test]
fn released_links_play_to_their_scores() {
    let mut games = Vec::new();
    for line in RELEASED.lines() {
        let (score, link) = line.split_once(' ').unwrap();
        let scores = [
            read::<coin_shooter::Round>(link).map(|round| round.score()),
            read::<trail::Round>(link).map(|round| round.score()),
            read::<renewals::Round>(link).map(|round| round.score()),
        ];
        let game = scores.iter().position(Result::is_ok).unwrap();
        assert_eq!(scores[game], Ok(Points(score.parse().unwrap())), "{link}");
        assert_eq!(scores.iter().filter(|&&score| score == Err(LinkError::Damaged)).count(), 2);
        games.push(game);
    }
    games.dedup();
    assert_eq!(games, [0, 1, 2]);
}

#[test]
fn a_released_link_to_a_daily_round_keeps_its_date() {
    let links = RELEASED.split_whitespace();
    let challenges = links.filter_map(|link| Challenge::<trail::Round>::from_fragment(link).ok());
    let dates: Vec<Option<Date>> = challenges.map(|challenge| challenge.date).collect();
    assert_eq!(dates[..2], [None, Some("2027-01-31".parse().unwrap())]);
}

#[test]
fn a_link_holds_nothing_of_the_players_purse() {
    let round = rounds::shooter(5);
    let is_money = |command: &_| {
        matches!(command, coin_shooter::Command::Collect(_) | coin_shooter::Command::Deposit(_))
    };
    assert!(round.record().commands.iter().any(is_money));
    let record = read::<coin_shooter::Round>(&link_of(&round)).unwrap().to_record();
    assert_eq!((record.id.as_str(), record.commands.iter().any(is_money)), ("", false));
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_damaged() {
    let link = link_of(&rounds::shooter(1));
    let refusal = |link: &str| read::<coin_shooter::Round>(link).err();
    for place in 0..link.len() {
        assert_eq!(refusal(&link[..place]), Some(LinkError::Damaged), "cut at {place}");
        let other = if &link[place..=place] == "0" { "1" } else { "0" };
        let changed = format!("{}{other}{}", &link[..place], &link[place + 1..]);
        assert_eq!(refusal(&changed), Some(LinkError::Damaged), "changed at {place}");
    }
}

#[test]
fn a_messages_punctuation_is_no_part_of_its_link() {
    let link = link_of(&rounds::trail(1));
    for ending in [".", ").", "!", "»"] {
        assert_eq!(read::<trail::Round>(&format!("{link}{ending}")), read(&link));
    }
}

#[test]
fn a_huge_link_and_a_newer_one_are_told_apart() {
    let link = link_of(&rounds::renewals(1));
    let refusal = |link: &str| read::<renewals::Round>(link).err();
    assert_eq!(refusal(&"A".repeat(MAX_LINK_CHARS + 1)), Some(LinkError::TooLong));
    assert_eq!(refusal(&link.replacen("-c1-", "-c2-", 1)), Some(LinkError::Newer));
    let history = rounds::renewals(1).history();
    let newer = renewals::Round::start(history.setup, renewals::Round::VERSION + 1);
    assert_eq!(refusal(&link_of(&newer)), Some(LinkError::Newer));
}

#[test]
fn a_round_that_is_not_finished_is_no_challenge() {
    assert_eq!(
        read::<trail::Round>(&link_of(&rounds::trail(3).restarted())),
        Err(LinkError::Damaged)
    );
}

#[test]
fn an_invitation_is_read_only_whole_and_in_its_own_game() {
    let link = invite_fragment("trail", "0f3a");
    assert_eq!(link, "arcade-trail-g1-0f3a-saqWzC");
    assert_eq!(read_invite("trail", &link), Some("0f3a"));
    assert_eq!(
        [read_invite("renewals", &link), read_invite("trail", &link[..link.len() - 1])],
        [None; 2]
    );
    assert_eq!(read::<trail::Round>(&link), Err(LinkError::Damaged));
}
