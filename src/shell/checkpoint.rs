//! A copy of a player's save from when the site last vouched for them. What is earned after that may
//! turn out to be someone else's, and the copy says how much it is.

use super::device::DeviceStore;
use super::identity::Identity;
use super::save::{Save, SaveFile, SavedGame, name_of};
use super::slot::Saves;
use crate::platform::runtime::Runtime;
use std::rc::Rc;

fn file_of<G: SavedGame>(saves: &Rc<Saves>, player: &str) -> SaveFile<G> {
    SaveFile::named(saves, &format!("confirmed:{}", name_of::<G>(Some(player))))
}

/// Makes the copy from `save` when its player is first in doubt, and drops it when they are confirmed.
pub fn follow<G: SavedGame>(
    saves: &Rc<Saves>,
    device: &DeviceStore,
    runtime: &dyn Runtime,
    identity: &Identity,
    save: &Save<G>,
) {
    let Some(player) = identity.player() else { return };
    let (file, name) = (file_of::<G>(saves, player), name_of::<G>(Some(player)));
    let [key, _] = file.keys();
    let (storage, stored) = (saves.storage.clone(), saves.storage.read(&key));
    let json = match identity.confirmed() {
        // The loader's storage can empty a key, and cannot remove it.
        Some(_) if stored.as_ref().is_some_and(|json| !json.is_empty()) => String::new(),
        // Any copy that is there, but is not listed in `unconfirmed`, is stale.
        None if !device.current.get().unconfirmed.contains(&name) => {
            device.update(move |device| device.unconfirmed.push(name.clone()));
            file.to_json(save)
        }
        _ => return,
    };
    runtime
        .spawn(Box::pin(async move { _ = storage.replace(&key, stored.as_deref(), &json).await }));
}

pub fn read<G: SavedGame>(saves: &Rc<Saves>, player: &str) -> Option<Save<G>> {
    let mut file = file_of::<G>(saves, player);
    let [key, _] = file.keys();
    saves.storage.read(&key).filter(|json| !json.is_empty())?;
    Some(file.read()).filter(|_| !file.is_damaged())
}
