//! Asks a signed-in player whether progress that was found on this device is theirs.

use super::button::{Button, Look};
use super::icon::Icon;
use super::modal::{Modal, halves};
use crate::platform::runtime::{Browser, spawn};
use crate::shell::claim::{Claim, Handover, Line, TakeOver};
use crate::shell::context::{use_services, use_text};
use crate::shell::dispatch::Dispatch;
use crate::shell::focus::Layer;
use crate::shell::identity::Player;
use crate::shell::pause::PauseChange;
use crate::shell::state::{GameState, Message};
use crate::shell::use_game::Stored;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;
use stylist::{StyleSource, css};
use yew::prelude::*;

/// After a failure to fetch what a claim needs.
const RETRY: Duration = Duration::from_secs(10);

#[derive(Properties)]
pub struct ClaimsProps<G: GameState> {
    pub player: Player,
    pub stored: Rc<Stored<G>>,
    pub dispatch: Dispatch<G>,
}

impl<G: GameState> PartialEq for ClaimsProps<G> {
    fn eq(&self, other: &Self) -> bool {
        self.player == other.player && self.dispatch == other.dispatch
    }
}

/// A claim, with what its game has fetched for it.
type Ready<G> = (Rc<Claim<G>>, Rc<<G as TakeOver>::Fetched>);
type Queue<G> = Rc<RefCell<Vec<Ready<G>>>>;

/// Asks about each claim in turn.
#[component]
pub fn Claims<G: TakeOver>(props: &ClaimsProps<G>) -> Html {
    let (services, update) = (use_services(), use_force_update());
    let (claims, search_again) = use_claims::<G>(&props.player);
    let has_claims = !claims.borrow().is_empty();
    use_memo(has_claims, |has_claims| {
        let update = update.clone();
        has_claims.then(|| props.stored.changes.subscribe(move |_| update.force_update()))
    });

    let accept =
        |(claim, fetched): Ready<G>| Message::Update(claim.accept(fetched, Rc::new(Browser)));
    let model = props.stored.latest.borrow().clone().filter(|model| model.can_take_over());
    let first = claims.borrow().first().cloned().filter(|_| model.is_some());
    let is_taken = first.iter().zip(&model).any(|((claim, _), model)| claim.is_taken_by(model));
    let question = first.clone().filter(|_| !is_taken).and_then(|(claim, fetched)| {
        let handover = claim.preview(model.as_deref()?, &fetched)?;
        Some((claim, fetched, handover))
    });
    {
        // One with nothing to ask about makes way for the next.
        let needless = first.filter(|_| question.is_none());
        let (claims, dispatch, update) = (claims.clone(), props.dispatch.clone(), update.clone());
        use_effect(move || {
            let Some(ready) = needless else { return };
            claims.borrow_mut().retain(|(other, _)| !Rc::ptr_eq(other, &ready.0));
            if is_taken {
                dispatch.message(accept(ready));
            }
            update.force_update();
        });
    }
    let dispatch = props.dispatch.clone();
    use_effect_with(question.is_some(), move |&is_asking| {
        if is_asking {
            dispatch.message(Message::Pause(PauseChange::Choose));
        }
    });
    let Some((claim, fetched, handover)) = question else { return html! {} };

    let (mark, is_guests, dispatch) = (claim.mark, claim.holder.is_none(), props.dispatch.clone());
    let on_answer = move |answer: Option<bool>| {
        claims.borrow_mut().retain(|(other, _)| other.mark != mark);
        match answer {
            Some(true) if claim.is_current() => {
                dispatch.message(accept((claim.clone(), fetched.clone())));
            }
            Some(true) => search_again.emit(()),
            Some(false) => claim.decline(&services.device),
            None => {}
        }
        update.force_update();
    };
    html! { <ClaimPrompt key={mark} {is_guests} {handover} {on_answer} /> }
}

/// The claims that have not been answered, and a callback that looks for them again.
#[hook]
fn use_claims<G: TakeOver>(player: &Player) -> (Queue<G>, Callback<()>) {
    let (services, update, player) = (use_services(), use_force_update(), player.clone());
    let claims = use_mut_ref(Vec::new);
    let search = use_callback((), {
        let claims = claims.clone();
        move |(), ()| {
            claims.borrow_mut().clear();
            for claim in Claim::<G>::all(&services.saves, &services.device, &player) {
                let (claims, update) = (Rc::downgrade(&claims), update.clone());
                spawn(async move {
                    let fetched = loop {
                        match G::fetch(&claim.earnings).await {
                            Some(fetched) => break Rc::new(fetched),
                            None if claims.strong_count() == 0 => return,
                            None => yew::platform::time::sleep(RETRY).await,
                        }
                    };
                    claims.upgrade().inspect(|claims| claims.borrow_mut().push((claim, fetched)));
                    update.force_update();
                });
            }
        }
    });
    use_effect_with(search.clone(), |search| search.emit(()));
    (claims, search)
}

#[derive(PartialEq, Properties)]
struct ClaimPromptProps {
    is_guests: bool,
    handover: Handover,
    /// `None` puts it off until the next visit.
    on_answer: Callback<Option<bool>>,
}

#[component]
fn ClaimPrompt(props: &ClaimPromptProps) -> Html {
    let text = use_text();
    let answer = |answer| props.on_answer.reform(move |()| answer);
    let list = |heading, test_id, icon: Icon, lines: &[Line]| {
        html! {
            if !lines.is_empty() {
                <h3>{text.get(heading)}</h3>
                <ul class={test_id} data-testid={test_id}>
                    for &(key, number) in lines {
                        <li {key}>{icon.view()}{text.count(key, number)}</li>
                    }
                </ul>
            }
        }
    };
    let about = html! {
        <>
            <p>{text.get(if props.is_guests { "claim.guest" } else { "claim.unconfirmed" })}</p>
            {list("claim.moves", "moves", Icon::CHECK, &props.handover.moves)}
            {list("claim.stays", "stays", Icon::CLOSE, &props.handover.stays)}
        </>
    };
    let answers = html! {
        <>
            <Button look={Look::Main} label={text.get("claim.yes")} test_id="confirm" onclick={answer(Some(true))} />
            <Button label={text.get("claim.no")} test_id="cancel" onclick={answer(Some(false))} />
        </>
    };
    html! {
        <Modal
            test_id="carry"
            title={text.get("claim.title")}
            class={classes!(style())}
            layer={Layer::Account}
            on_close={answer(None)}
        >
            {halves(about, answers)}
        </Modal>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        h3 {
          margin-bottom: -0.4rem;
          color: var(--soft-ink);
          font-size: 0.85rem;
          text-align: left;
        }

        ul {
          display: grid;
          gap: 0.3rem;
          padding: 0.5rem 0.6rem;
          border-radius: var(--radius);
          background: var(--paper-shade);
          font-size: 0.95rem;
          text-align: left;
        }

        li {
          display: grid;
          grid-template-columns: auto minmax(0, 1fr);
          gap: 0.5rem;
        }

        li .icon {
          width: 1.2em;
          height: 1.2em;
          color: var(--good, #17753a);
        }

        .stays .icon {
          color: var(--alarm);
        }
        "#
    )
}
