//! Stores each new state, keeps step with other tabs, and tells the host page and the player's
//! ears what happens.

use super::model::{Action, Dialog, Finish, Model};
use super::packs::Shelf;
use super::save::Save;
use super::scene::sounds;
use super::screens::Stagehand;
use super::teller::Teller;
use crate::components::game_canvas::Keeper;
use crate::platform::signals::{self, Signal};
use crate::platform::storage::Written;
use crate::platform::{audio, host};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use yew::Callback;

struct Records {
    latest: RefCell<Rc<Model>>,
    dispatch: Callback<Action>,
    teller: Rc<Teller>,
    writes_under_way: Cell<u32>,
    has_emptied_guest: Cell<bool>,
}

pub fn start(model: &Rc<Model>, dispatch: Callback<Action>) -> Keeper<Model> {
    let shelf = Shelf::new(dispatch.clone());
    let player = model.shop.account.as_ref().map(|account| account.player.clone());
    let is_signed_in = player.is_some();
    let records = Rc::new(Records {
        latest: RefCell::new(model.clone()),
        teller: Teller::new(player, dispatch.clone()),
        dispatch,
        writes_under_way: Cell::new(0),
        has_emptied_guest: Cell::new(false),
    });
    let (slot, listener, packs) = (model.slot.clone(), records.clone(), shelf.clone());
    let subscription = signals::subscribe(Rc::new(move |signal| match signal {
        Signal::Stored(key) if key == slot.key() => listener.adopt(),
        Signal::WorthRetrying => {
            let latest = listener.latest.borrow().clone();
            packs.follow(&latest, true);
            if is_signed_in {
                listener.teller.refresh();
            }
        }
        _ => {}
    }));
    let stagehand = RefCell::new(Stagehand::new(records.dispatch.clone()));
    Box::new(move |model| {
        let _kept = &subscription;
        let before = records.latest.replace(model.clone());
        if !Rc::ptr_eq(&model.save, &model.loaded) && !Rc::ptr_eq(&model.save, &before.save) {
            records.store(model);
        } else {
            records.act_on_what_is_stored();
        }
        let is_opened = |dialog| model.dialog == Some(dialog) && before.dialog != model.dialog;
        if is_opened(Dialog::Offers)
            || (is_opened(Dialog::Wallet) && before.dialog == Some(Dialog::Rewards))
        {
            records.teller.refresh();
        }
        if let Some(finish) = if_new(&model.finish, &before.finish) {
            tell_round_over(finish);
        }
        if if_new(&model.gain, &before.gain).is_some() {
            audio::play(sounds::GAIN, 1.0);
        }
        stagehand.borrow_mut().follow(model, &before);
        shelf.follow(model, false);
    })
}

impl Records {
    fn store(self: &Rc<Self>, model: &Model) {
        self.writes_under_way.set(self.writes_under_way.get() + 1);
        let records = self.clone();
        let done = move |written| {
            records.writes_under_way.set(records.writes_under_way.get() - 1);
            match written {
                Written::Overtaken => records.adopt(),
                _ => records.act_on_what_is_stored(),
            }
        };
        model.slot.save(&*model.save, Box::new(done));
    }

    /// Nothing is sent, and no guest's save is emptied, before the write that it depends on has ended.
    fn act_on_what_is_stored(&self) {
        if self.writes_under_way.get() > 0 {
            return;
        }
        let model = self.latest.borrow().clone();
        self.teller.follow(model.save.clone());
        if model.shop.has_carried && !self.has_emptied_guest.replace(true) {
            let slot = super::guest_slot();
            // Another tab may have overtaken the write that carried them.
            if !model.would_gain_from(&slot.load::<Save>().progress) {
                slot.save(&Save::default(), Box::new(drop));
            }
        }
    }

    fn adopt(&self) {
        let save = Rc::new(self.latest.borrow().slot.load());
        self.dispatch.emit(Action::Adopt(save));
    }
}

fn if_new<'a, T>(now: &'a Option<Rc<T>>, before: &Option<Rc<T>>) -> Option<&'a T> {
    let is_known = |now| before.as_ref().is_some_and(|before| Rc::ptr_eq(before, now));
    now.as_ref().filter(|&now| !is_known(now)).map(|now| &**now)
}

fn tell_round_over(finish: &Finish) {
    let outcome = match finish.stars() {
        1.. => "cleared",
        _ if finish.has_quit => "quit",
        _ => "out-of-shots",
    };
    let fields = [
        ("outcome", outcome.into()),
        ("level", finish.round.level().id.0.into()),
        ("points", finish.round.score().0.into()),
    ];
    host::tell("round-over", &fields);
}
