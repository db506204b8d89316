use super::columns::Columns;
use super::import::Import;
use super::kept::Portfolio;
use super::lineup::{Lineup, summary};
use super::notes::Notes;
use super::problem::Problem;
use super::questions::Questions;
use super::source::Source;
use super::style::style;
use crate::components::sheet::Sheet;
use crate::components::{Button, Icon, Look};
use crate::games::renewals::state::{Action, Model};
use crate::platform::runtime;
use crate::shell::context::{use_device, use_text};
use crate::shell::device::Switch;
use crate::shell::dispatch::use_dispatch;
use crate::shell::own_store::use_own_store;
use crate::shell::today::today;
use arcade_rules::renewals::{Mode, Round, Settings};
use std::rc::Rc;
use yew::prelude::*;

const LOCK: Icon = Icon("M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3");

#[derive(Clone, PartialEq, Properties)]
pub struct OwnPortfolioProps {
    pub settings: Settings,
    pub fixed_seed: Option<u32>,
}

#[component]
pub fn OwnPortfolio(&OwnPortfolioProps { settings, fixed_seed }: &OwnPortfolioProps) -> Html {
    let (text, dispatch, is_slow) =
        (use_text(), use_dispatch::<Model>(), use_device().is_on(Switch::SlowClock));
    let (store, import) =
        (use_own_store::<Portfolio>("portfolio"), use_reducer(|| Import::new(today())));
    // Off at first, since phones are shared.
    let keeps = use_state(|| false);
    let (kept, is_loaded) = (store.current.get(), import.table.is_some());
    let portfolio = if is_loaded { Rc::new(import.portfolio()) } else { kept.clone() };
    let play = |mode| {
        let (dispatch, store, portfolio, keeps) =
            (dispatch.clone(), store.clone(), portfolio.clone(), *keeps);
        Callback::from(move |()| {
            let customers =
                portfolio.accounts.iter().map(|account| account.to_customer(today())).collect();
            let seed = fixed_seed.unwrap_or_else(runtime::random);
            let Some(round) =
                Round::deal_own(mode, settings, seed, customers, portfolio.unit.clone())
            else {
                return;
            };
            if keeps {
                let portfolio = portfolio.clone();
                store.update(move |kept| kept.clone_from(&portfolio));
            }
            dispatch.action(Action::Begin { round: Rc::new(round), is_slow });
        })
    };
    let (on_advanced, on_classic) = (play(Mode::Advanced), play(Mode::Classic));
    let on_forget = move |()| store.update(|kept| *kept = Portfolio::default());
    let (edit, on_keep) = (import.dispatcher(), keeps.clone());
    let (is_empty, has_accounts) =
        (portfolio.accounts.is_empty(), is_loaded || !kept.accounts.is_empty());
    html! {
        <Sheet
            test_id="portfolio"
            title={text.get("renewals.own.title")}
            class={classes!(style(), is_loaded.then_some("wide"))}
            on_close={dispatch.on(Action::CloseDialog)}
        >
            <p class="private">{LOCK.view()}<span>{text.get("renewals.import.private")}</span></p>
            <Problem import={import.clone()} />
            <Source is_another={has_accounts} on_edit={move |change| edit.dispatch(change)} />
            if is_loaded {
                <div class="preview" data-testid="portfolio-preview">
                    <div class="stack">
                        <Questions import={import.clone()} />
                        if import.reading.is_settled && !import.reading.accounts.is_empty() {
                            <Lineup import={import.clone()} />
                        }
                        <Notes import={import.clone()} />
                    </div>
                    <Columns import={import.clone()} />
                </div>
                <button class="row" role="switch" aria-checked={keeps.to_string()} data-testid="keep-portfolio" onclick={move |_| on_keep.set(!*on_keep)}>
                    <span>{text.get("renewals.import.keep")}<small>{text.get("renewals.import.keep_detail")}</small></span>
                    <i class="switch" />
                </button>
            } else if has_accounts {
                <section data-testid="kept-portfolio">
                    <h3>{text.get("renewals.import.kept")}</h3>
                    <ul class="accounts">
                        for (place, account) in kept.accounts.iter().enumerate() {
                            <li key={place}>{summary(&text, &kept.unit, account)}</li>
                        }
                    </ul>
                </section>
                <Button label={text.get("renewals.import.forget")} test_id="forget-portfolio" onclick={on_forget} />
            }
            if has_accounts {
                <div class="pair play">
                    <Button look={Look::Main} label={text.get("renewals.advanced")} icon={Icon::PLAY} test_id="play-own-advanced" disabled={is_empty} onclick={on_advanced} />
                    <Button label={text.get("renewals.classic")} icon={Icon::PLAY} test_id="play-own-classic" disabled={is_empty} onclick={on_classic} />
                </div>
            }
        </Sheet>
    }
}
