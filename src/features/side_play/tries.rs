//! Opens the save of a side round's try, and notes the finished try in the journal.

use crate::components::featured::{Count, Featured, Side};
use crate::features::achievements::BEATEN;
use crate::features::journal::{Journal, JournalStore, Place};
use crate::features::side_round::SideRound;
use crate::platform::runtime::{local_minute, utc_minute};
use crate::shell::save::{Save, SaveFile, owned_name};
use crate::shell::services::Services;
use crate::shell::slot::digest;
use crate::shell::state::Shell;
use crate::shell::today::today;
use crate::shell::use_game::Source;
use arcade_protocol::daily::DailyRound;
use arcade_rules::Rules;
use arcade_rules::daily::Date;
use arcade_rules::share::Shared;
use std::rc::Rc;

pub struct Opened<G: Featured> {
    pub source: Rc<Source<G>>,
    /// It goes on with a try that was left unfinished.
    pub resumes: bool,
    pub place: Place,
}

pub fn open<G: Featured>(
    side: &Rc<SideRound<G::Rules>>,
    journal: &Journal,
    services: &Services,
    player: Option<&str>,
) -> Opened<G> {
    let (today, side) = (today(), side.clone());
    let mut place = journal.places.find(G::SIDE_NAME, digest(&side.opening.opening_text()), today);
    let name = owned_name(&format!("side{}-{}", place.number, G::SIDE_NAME), player);
    let saved = SaveFile::<G>::named(&services.saves, &name).read().round;
    let resumes = saved.is_some_and(|round| {
        round.summary().outcome.is_none() && round.turn() > 0 && side.is_played_by(&round)
    });
    // A try that is begun on its day counts for it, though it ends on the next.
    if !(resumes && side.date == Some(place.began) && place.began.plus(1) == today) {
        place.began = today;
    }
    let is_first = !journal.places.has_any(G::SIDE_NAME);
    let own = Save::<G>::peek_without_round(&services.saves, player).profile;
    let open = move |mut shell: Shell<G>, services: &Services| {
        if !resumes {
            shell.set_round(Some((*side.opening).clone()));
        }
        G::open_side_round(
            shell,
            &Side { profile: &own, rival: side.rival.as_deref(), is_first },
            services,
        )
    };
    Opened { source: Rc::new(Source::new(Some(name), Box::new(open))), resumes, place }
}

/// Notes a finished try. `began` is the day on which it was begun.
pub fn record<G: Featured>(
    store: &JournalStore,
    side: &SideRound<G::Rules>,
    round: &G::Rules,
    began: Date,
) {
    let score = round.summary().score;
    if let Some(rival) = side.rival.as_ref().filter(|rival| score > rival.summary().score) {
        let link = digest(&(rival.moves_text() + &rival.opening_text()));
        store.update(move |journal| journal.count_once(link, &[Count::Add(BEATEN, 1)]));
    }
    // Anyone can write a link to a round that is easy, so only a daily round earns more.
    let Some(date) = side.date else { return };
    store.count_round(round, G::counts_of_round(round), Vec::new());
    if date == began {
        let player = store.account.as_deref().map(Into::into);
        let sent = DailyRound { game: G::NAME.into(), date, moves: round.moves_text(), player };
        let zone = local_minute().wrapping_sub(utc_minute()) as i32;
        store.update(move |journal| journal.finish_on_time(&sent, score, zone));
    } else {
        store.update(move |journal| journal.finish_try(G::NAME, date, score));
    }
}
