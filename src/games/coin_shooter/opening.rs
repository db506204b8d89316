//! Gathers what the game starts from: the player, their settings and their save.

use super::model::{Model, Setup};
use super::save::{Place, Save};
use crate::components::game_canvas::Game;
use crate::platform::slot::Slot;
use crate::platform::storage::Written;
use crate::platform::{account, device, host, js, page, signals};
use arcade_protocol::config::CoinShooterConfig;

/// On a shared phone, a sign-in later than this may be someone else's.
const SIGN_IN_MINUTES: u32 = 30;

pub fn open() -> Model {
    let (config, player) = (page::config_part(CoinShooterConfig::parse_part), account::player());
    let variant = (!config.variants.is_empty())
        .then(|| config.variant_for(&player.clone().unwrap_or_else(device::guest_id)))
        .flatten();
    host::set_variant(variant.map(|variant| variant.name.as_str()));
    let slot = Slot::of_player(Model::NAME, player.as_deref());
    let mut save: Save = slot.load();
    if player.is_some() {
        take_over_from_guest(&mut save, &slot);
    }
    if let Some(level) = page::query_number("level", "notice.bad_level") {
        if !(1..=save.unlocked).contains(&level) {
            signals::notify_once("notice.bad_level");
        } else if save.place == Place::Start {
            save.choose_level(level);
        }
    }
    let setup = Setup {
        settings: config.settings(variant),
        variant: variant.map(|variant| variant.name.clone()),
        player,
        slot,
        fixed_seed: page::query_number("seed", "notice.bad_seed"),
        luck: js::random(),
        id_prefix: js::random_id(),
    };
    Model::new(setup, save, config.collect_ceiling())
}

/// A guest who signs in from Collect keeps their points.
fn take_over_from_guest(save: &mut Save, slot: &Slot) {
    let guest_slot = Slot::of_player(Model::NAME, None);
    let guest: Save = guest_slot.load();
    if guest
        .signing_in_minute
        .is_none_or(|minute| minute.abs_diff(js::minute_now()) > SIGN_IN_MINUTES)
    {
        return;
    }
    save.take_over(&guest);
    // The guest's copy goes only once the player's is safe.
    let empty_guest = move |written| {
        if written != Written::Overtaken {
            let emptied =
                Save { round: None, place: Place::Start, signing_in_minute: None, ..guest };
            guest_slot.save(&emptied, Box::new(drop));
        }
    };
    slot.save(save, Box::new(empty_guest));
}
