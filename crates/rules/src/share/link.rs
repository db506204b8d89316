//! What follows `#` in a link: `arcade-GAME-c1-BODY-CHECK` for a challenge, `q1` for one to
//! a quest, and `g1` for an invitation to a group.

use super::{Reader, Shared, Writer};
use crate::daily::Date;
use crate::fnv;

/// Several times the link of the longest round that a person can play.
pub const MAX_LINK_CHARS: usize = 12_000;
const FORMAT: u32 = 1;
pub(super) const CHALLENGE: char = 'c';
pub(crate) const QUEST: char = 'q';
const INVITE: char = 'g';

/// A finished round, for someone else to beat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge<R> {
    pub round: R,
    /// The date that the sender says it was the daily round of.
    pub date: Option<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    TooLong,
    /// Cut short, altered, or for another game.
    Damaged,
    /// From a later release.
    Newer,
}

impl<R: Shared> Challenge<R> {
    pub fn to_fragment(&self) -> String {
        let mut date = Writer::default();
        date.number(self.date.map_or(0, |date| date.number() + 1));
        let body = date.finish() + &self.round.opening_text() + &self.round.moves_text();
        write_fragment(R::NAME, R::LINK_KIND, &body)
    }

    /// Whether `fragment` says that it is one of these. It may still be damaged.
    pub fn is_named_by(fragment: &str) -> bool {
        let rest = fragment.strip_prefix(&format!("arcade-{}-{}", R::NAME, R::LINK_KIND));
        rest.is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()))
    }

    /// Plays the round through, so its score is its own.
    pub fn from_fragment(fragment: &str) -> Result<Self, LinkError> {
        use LinkError::{Damaged, Newer};
        let mut reader = Reader::new(read_fragment(R::NAME, R::LINK_KIND, fragment)?);
        let (date, version) = reader.number().zip(reader.number()).ok_or(Damaged)?;
        let date = date.checked_sub(1).map(|day| Date::from_number(day).ok_or(Damaged));
        if !(1..=R::VERSION).contains(&version) {
            return Err(if version == 0 { Damaged } else { Newer });
        }
        let opening = R::start(R::read_setup(&mut reader).ok_or(Damaged)?, version);
        let round = reader.rest().and_then(|moves| opening.finished_by(moves)).ok_or(Damaged)?;
        Ok(Self { round, date: date.transpose()? })
    }
}

/// `code` must be letters and digits.
pub fn invite_fragment(game: &str, code: &str) -> String {
    write_fragment(game, INVITE, code)
}

/// The code in an invitation that is whole.
pub fn read_invite<'a>(game: &str, fragment: &'a str) -> Option<&'a str> {
    read_fragment(game, INVITE, fragment).ok()
}

fn write_fragment(game: &str, kind: char, body: &str) -> String {
    let text = format!("arcade-{game}-{kind}{FORMAT}-{body}");
    format!("{text}-{}", checksum(&text))
}

fn read_fragment<'a>(game: &str, kind: char, fragment: &'a str) -> Result<&'a str, LinkError> {
    if fragment.len() > MAX_LINK_CHARS {
        return Err(LinkError::TooLong);
    }
    // A message's full stop or bracket is often taken for a part of its link.
    let fragment = fragment.trim_end_matches(|last: char| !last.is_ascii_alphanumeric());
    let parts = || {
        let (text, check) = fragment.rsplit_once('-')?;
        let (label, body) = text.strip_prefix(&format!("arcade-{game}-"))?.split_once('-')?;
        let format: u32 = label.get(1..)?.parse().ok()?;
        Some((label.chars().next()?, format, body, checksum(text) == check))
    };
    match parts().ok_or(LinkError::Damaged)? {
        (_, format, ..) if format > FORMAT => Err(LinkError::Newer),
        (found, FORMAT, body, true) if found == kind => Ok(body),
        (found, _, _, true) if ![CHALLENGE, QUEST, INVITE].contains(&found) => {
            Err(LinkError::Newer)
        }
        _ => Err(LinkError::Damaged),
    }
}

/// Catches a link that was cut or mistyped. A forged one is caught by its replay.
fn checksum(text: &str) -> String {
    let mut writer = Writer::default();
    writer.number(fnv(text.bytes()));
    writer.finish()
}
