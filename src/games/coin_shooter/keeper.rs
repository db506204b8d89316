//! Stores each new state, keeps step with other tabs, and tells the host page what happens.

use super::model::{Action, Model};
use super::save::{Place, Save};
use super::teller::Teller;
use crate::components::game_canvas::Keeper;
use crate::platform::storage::Written;
use crate::platform::{account, host};
use arcade_rules::coin_shooter::{Event, Outcome, Round};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::Callback;

struct Records {
    latest: RefCell<Rc<Model>>,
    dispatch: Callback<Action>,
    teller: Option<Rc<Teller>>,
    writes_under_way: Cell<u32>,
    sign_ins_begun: Cell<u32>,
}

pub fn start(model: &Rc<Model>, dispatch: Callback<Action>) -> Keeper<Model> {
    let records = Rc::new(Records {
        latest: RefCell::new(model.clone()),
        teller: model.setup.player.clone().map(|player| Teller::open(player, dispatch.clone())),
        dispatch,
        writes_under_way: Cell::new(0),
        sign_ins_begun: Cell::new(0),
    });
    let listener = records.clone();
    let subscription = model.setup.slot.watch(move || listener.adopt(false));
    Box::new(move |model| {
        let _kept = &subscription;
        records.follow(model);
    })
}

impl Records {
    fn follow(self: &Rc<Self>, model: &Rc<Model>) {
        let before = self.latest.replace(model.clone());
        super::focus::follow(&before, model);
        if !Rc::ptr_eq(&before.script, &model.script)
            && let (Some(&Event::Ended(outcome)), Some(round)) =
                (model.script.last(), &model.save.round)
        {
            tell_round_over(round, outcome, model.save.unlocked > before.save.unlocked, model);
        }
        if Rc::ptr_eq(&model.save, &model.loaded) || model.save == before.save {
            return self.act_on_what_is_stored();
        }
        self.writes_under_way.set(self.writes_under_way.get() + 1);
        self.write(model.save.outbox.pending().len() > before.save.outbox.pending().len());
    }

    fn write(self: &Rc<Self>, holds_new_collect: bool) {
        let (records, model) = (self.clone(), self.latest.borrow().clone());
        let done = move |written| match written {
            Written::InMemory if holds_new_collect => records.shed_round(),
            _ => records.written(written),
        };
        model.setup.slot.save(&*model.save, Box::new(done));
    }

    /// Storage is full, and the round that it holds has a key that is about to be spent. After a
    /// reload, new points would meet that key and go unpaid. A save with no round is smaller, so it fits.
    fn shed_round(self: Rc<Self>) {
        let model = self.latest.borrow().clone();
        let lean = Save { round: None, place: Place::Start, ..Save::clone(&model.save) };
        model.setup.slot.save(&lean, Box::new(move |_| self.write(false)));
    }

    fn written(&self, written: Written) {
        self.writes_under_way.set(self.writes_under_way.get() - 1);
        if written == Written::Overtaken {
            return self.adopt(true);
        }
        if self.latest.borrow().is_in_memory != (written == Written::InMemory) {
            self.dispatch.emit(Action::InMemory(written == Written::InMemory));
        }
        self.act_on_what_is_stored();
    }

    /// Nothing is sent, and the page is not left, before the write that it depends on has ended.
    fn act_on_what_is_stored(&self) {
        if self.writes_under_way.get() > 0 {
            return;
        }
        let model = self.latest.borrow().clone();
        if let Some(teller) = &self.teller {
            teller.follow(model.save.clone());
        }
        if self.sign_ins_begun.replace(model.sign_ins_wanted) != model.sign_ins_wanted {
            account::sign_in();
        }
    }

    fn adopt(&self, overtook: bool) {
        let save = Rc::new(self.latest.borrow().setup.slot.load());
        self.dispatch.emit(Action::Adopt { save, overtook });
    }
}

fn tell_round_over(round: &Round, outcome: Outcome, has_unlocked: bool, model: &Model) {
    let outcome = match outcome {
        Outcome::Cleared => "cleared",
        Outcome::OutOfShots => "out-of-shots",
        Outcome::ReachedLine => "reached-line",
        Outcome::Quit => "quit",
    };
    let fields = [
        ("outcome", outcome.into()),
        ("level", round.record().level.into()),
        ("points", round.score().0.into()),
    ];
    host::tell("round-over", &fields);
    if has_unlocked {
        host::tell("level-up", &[("level", model.save.unlocked.into())]);
    }
}
