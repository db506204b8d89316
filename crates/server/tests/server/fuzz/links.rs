use super::{Fuzzer, play};
use arcade_rules::Dice;
use arcade_rules::share::{Challenge, Shared};
use arcade_rules::{coin_shooter, renewals, trail};

const LINKS: &str = include_str!("../../../../rules/tests/share/fixtures/links-v1.txt");
const QUEST_LINKS: &str = include_str!("../../../../rules/tests/trail/fixtures/quest-links-1.txt");

/// As a forger would: with the right checksum, so that the damage reaches the reader.
fn seal(text: &str) -> String {
    const DIGITS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    let step = |hash: u32, byte: u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let (mut hash, mut link) = (text.bytes().fold(0x811c_9dc5, step), format!("{text}-"));
    while hash > 0 {
        link.push(DIGITS[(hash % 31 + if hash >= 31 { 31 } else { 0 }) as usize].into());
        hash /= 31;
    }
    link
}

fn fuzz<R: Shared>(play_on: fn(&mut R, &mut Dice)) {
    let links = LINKS
        .lines()
        .chain(QUEST_LINKS.lines())
        .filter_map(|line| line.split_once(' ')?.1.rsplit_once('-'));
    let samples: Vec<_> =
        links.map(|(text, _)| text).filter(|text| Challenge::<R>::is_named_by(text)).collect();
    Fuzzer::new(&samples, 2000).run_on_text(|text, dice| {
        assert!(Challenge::<R>::from_fragment(text).is_err());
        let challenge = Challenge::<R>::from_fragment(&seal(text)).ok()?;
        let again = Challenge::<R>::from_fragment(&challenge.to_fragment()).unwrap();
        assert!(again == challenge);
        assert_eq!(challenge.round.scores_by_turn().last(), Some(&challenge.round.summary().score));
        play_on(&mut challenge.round.restarted(), dice);
        Some(())
    });
}

#[test]
fn a_coin_shooter_link_is_refused_or_can_be_played() {
    fuzz::<coin_shooter::Round>(play::coin_shooter);
}

#[test]
fn a_trail_link_is_refused_or_can_be_played() {
    fuzz::<trail::Round>(play::trail);
}

#[test]
fn a_quests_link_is_refused_or_can_be_played() {
    fuzz::<trail::quest::QuestRound>(play::quest);
}

#[test]
fn a_renewals_link_is_refused_or_can_be_played() {
    fuzz::<renewals::Round>(play::renewals);
}
