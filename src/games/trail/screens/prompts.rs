//! Dialogs that ask one question.

use super::{Action, Dialog, Model, pieces};
use crate::components::button::{Button, Look};
use crate::components::game_canvas::Shell;
use crate::components::hud::help_button;
use crate::components::icon::Icon;
use crate::components::markup::{div, ornament, words};
use crate::components::modal::modal;
use crate::components::settings;
use crate::games::trail::ledger::Deed;
use crate::games::trail::scene::sheet;
use crate::games::trail::shop::ShopAction;
use crate::platform::text::{count, text};
use arcade_rules::trail::{Command, EXTRA_THROWS, Lesson, LevelId, PowerUp, Round};
use yew::Html;

pub fn exit(round: &Round, shell: &Shell<Action>) -> Html {
    let resume = Button::new(Look::Main, "pause.resume", shell.on(Action::Close)).icon(Icon::PLAY);
    let quit = Button::new(Look::Plain, "trail.exit", shell.on(Action::Quit)).icon(Icon::BACK);
    let mut body = ask(
        ornament("frog"),
        text("trail.exit.warning"),
        resume.test_id("resume"),
        quit.test_id("quit"),
    );
    let lesson = Dialog::Lesson(round.level().lesson.unwrap_or(Lesson::Match));
    let aids = vec![help_button(shell.on(Action::Open(lesson))), settings::button(Look::Round)];
    body.push(div("corners aids", aids));
    modal("paused", text("pause.title"), Some(shell.on(Action::Close)), body)
}

/// Offered when the throws run out, and asked when the player reaches for them sooner.
pub fn extra_throws(model: &Model, round: &Round, shell: &Shell<Action>) -> Html {
    let (title, label, decline) = if round.offers_extra_throws() {
        ("trail.over.lost", "trail.give_up", Action::Play(Command::GiveUp))
    } else {
        ("trail.power_up.extra-throws", "trail.not_now", Action::Close)
    };
    let take = Some(shell.on(Action::Play(Command::ExtraThrows)));
    let take = Button::labelled(Look::Main, count("trail.use_throws", EXTRA_THROWS), take)
        .detail(count("trail.owned", model.stock(PowerUp::ExtraThrows)));
    let decline = shell.on(decline);
    let body = ask(
        pieces::power_up(PowerUp::ExtraThrows),
        count("trail.say.left", round.board().bubbles_left()),
        take.test_id("use-extra-throws"),
        Button::new(Look::Plain, label, decline.clone()).test_id("decline"),
    );
    // A stray Escape must not lose the round.
    modal("offer", text(title), (!round.offers_extra_throws()).then_some(decline), body)
}

pub fn pack_failed(level: LevelId, shell: &Shell<Action>) -> Html {
    let retry = Button::new(Look::Main, "boot.retry", shell.on(Action::Start(level)));
    let close = Button::new(Look::Plain, "trail.not_now", shell.on(Action::Close));
    let retry = retry.icon(Icon::AGAIN).test_id("retry");
    let body = ask(ornament("frog sad"), text("trail.pack_failed"), retry, close.test_id("close"));
    modal("pack-failed", count("trail.level", level.0), Some(shell.on(Action::Close)), body)
}

/// Phones are shared, so a guest's wins are never taken to be the player's.
pub fn carry(levels: u32, shell: &Shell<Action>) -> Html {
    let take =
        Button::new(Look::Main, "trail.carry.take", shell.on(Action::Shop(ShopAction::CarryGuest)));
    let leave = Button::new(Look::Plain, "trail.not_now", shell.on(Action::Close));
    let (picture, question) = (pieces::picture(sheet::TROPHY), count("trail.carry.text", levels));
    let body = ask(picture, question, take.test_id("confirm"), leave.test_id("cancel"));
    modal("carry", text("trail.carry.title"), Some(shell.on(Action::Close)), body)
}

/// The balance, and the choice between paying `price` for `deed` and not.
pub fn pay(price: u32, deed: Deed, model: &Model, shell: &Shell<Action>) -> Html {
    let owned = model.progress().diamonds().0;
    let lacking = price.saturating_sub(owned);
    let buy = (lacking == 0).then(|| shell.on(Action::Book(deed)));
    let buy = Button::labelled(Look::Main, count("trail.buy.confirm", price), buy);
    let cancel = Button::new(Look::Plain, "trail.not_now", shell.on(Action::Close));
    let choice = vec![
        match lacking {
            0 => words("p", "", count("trail.buy.balance", owned)),
            _ => words("p", "warning", count("trail.buy.lacking", lacking)),
        },
        buy.picture(pieces::picture(sheet::DIAMOND)).test_id("confirm").view(),
        cancel.test_id("cancel").view(),
    ];
    div("stack", choice)
}

fn ask(picture: Html, question: String, main: Button, other: Button) -> Vec<Html> {
    let about = div("stack", vec![div("hero", vec![picture]), words("p", "", question)]);
    vec![div("halves", vec![about, div("stack", vec![main.view(), other.view()])])]
}
