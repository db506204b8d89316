use arcade_rules::trail::{Level, LevelId, pack_file};
use std::rc::Rc;

pub fn pack_path(id: LevelId) -> String {
    format!("trail/levels/{}", pack_file(id))
}

#[derive(Clone)]
pub enum Pack {
    Awaited,
    Failed,
    Here(Rc<[Level]>),
}

/// Those that have been asked for, each with its index.
#[derive(Clone, Default)]
pub struct Packs(Vec<(u32, Pack)>);

impl Packs {
    pub fn get(&self, index: u32) -> Option<&Pack> {
        self.0.iter().find(|(own, _)| *own == index).map(|(_, pack)| pack)
    }

    pub fn set(&mut self, index: u32, pack: Pack) {
        self.0.retain(|(own, _)| *own != index);
        self.0.push((index, pack));
    }
}
