//! The shell's logic, with a small game of its own, and storage, a clock and a network handed in.

pub mod counter;
mod fakes;
mod phone;
mod saving;
mod sending;
mod shared_phone;
mod simulation;
mod tab;

use super::notices::Notices;
use super::save::{Save, SaveFile, SavedGame};
use super::slot::Saves;
use fakes::Disk;
use std::rc::Rc;

/// What a guest's save that holds `json` opens as, and the notice that it raises.
pub fn load<G: SavedGame>(json: &str) -> (Save<G>, Option<&'static str>) {
    let (disk, notices) = (Rc::new(Disk::default()), Rc::new(Notices::default()));
    disk.put(&format!("bubble-arcade:{}:guest", G::NAME), json);
    let save = SaveFile::new(&Saves::new(disk, notices.clone()), None).load();
    (save, notices.current.get())
}

/// What is stored for `save`.
pub fn store<G: SavedGame>(save: &Save<G>) -> serde_json::Value {
    let disk = Rc::new(Disk::default());
    let mut file = SaveFile::new(&Saves::new(disk.clone(), Rc::default()), None);
    futures::executor::block_on(file.write(save));
    disk.json(&file.keys()[0])
}
