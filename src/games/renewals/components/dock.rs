//! What is below the chart.

use super::meter::meter;
use super::stocks::{StockBar, Stocks};
use crate::components::{Button, Icon, Look};
use crate::games::renewals::guide::Lesson;
use crate::games::renewals::narration;
use crate::games::renewals::news::News;
use crate::games::renewals::scene::marks::Mark;
use crate::games::renewals::state::{Action, Dialog, Model};
use crate::platform::page;
use crate::shell::context::use_text;
use crate::shell::dispatch::use_dispatch;
use arcade_rules::renewals::{Command, Mode, Round, Settings};
use std::rc::Rc;
use yew::prelude::*;

const LOG: Icon = Icon("M5 7h14M5 12h14M5 17h9");

#[derive(PartialEq, Properties)]
pub struct NewsLineProps {
    pub round: Rc<Round>,
    pub headline: Option<News>,
}

#[component]
pub fn NewsLine(NewsLineProps { round, headline }: &NewsLineProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let line = match headline {
        Some(news) => narration::headline(&text, round, news),
        None if round.mode() == Mode::Advanced => text.get("renewals.hint.advanced"),
        None => text.get("renewals.hint.classic"),
    };
    let (class, onclick) =
        (headline.as_ref().map(News::mood), dispatch.on(Action::Open(Dialog::NewsLog)));
    // A new element for each line, so that each slides in.
    html! {
        <div class="team">
            <p class="news" role="status" data-testid="news"><span key={line.clone()} {class}>{line.clone()}</span></p>
            <Button look={Look::Round} label={text.get("renewals.all_news")} icon={LOG} test_id="open-log" {onclick} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct GuideProps {
    pub lesson: Lesson,
    /// The customer to try it on.
    pub firm: AttrValue,
}

#[component]
pub fn Guide(props: &GuideProps) -> Html {
    let (text, onclick) = (use_text(), use_dispatch::<Model>().on(Action::SkipLessons));
    let key = match props.lesson {
        Lesson::Boost if page::has_mouse() => "renewals.lesson.mouse".into(),
        lesson => format!("renewals.lesson.{}", lesson as usize),
    };
    let (look, label, icon) = match props.lesson {
        Lesson::Ready => (Look::Gold, "start.play", Icon::PLAY),
        _ => (Look::Round, "renewals.lesson.skip", Icon::CLOSE),
    };
    html! {
        <div class="team guide" data-testid="guide">
            <p role="status">{text.fill(&key, &[("firm", &props.firm)])}</p>
            <Button {look} label={text.get(label)} {icon} test_id="end-guide" {onclick} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct BoostButtonProps {
    /// Until it is ready.
    pub days_left: u32,
    pub settings: Settings,
    pub days_per_second: f64,
    pub is_armed: bool,
}

/// Classic's one tool.
#[component]
pub fn BoostButton(props: &BoostButtonProps) -> Html {
    let (text, onclick) = (use_text(), use_dispatch::<Model>().on(Action::ToggleArmed));
    let (days_left, days) = (props.days_left, props.settings.boost_wait_days);
    let (class, detail) = if days_left > 0 {
        let seconds = (f64::from(days_left) * 10.0 / props.days_per_second).ceil() / 10.0;
        ("boost waiting", text.count("renewals.boost.wait", seconds))
    } else if props.is_armed {
        ("boost armed", text.get("renewals.boost.armed"))
    } else if page::has_mouse() {
        ("boost", text.get("renewals.boost.mouse"))
    } else {
        ("boost", text.get("renewals.boost.touch"))
    };
    let label = text.count("renewals.boost", f64::from(props.settings.boost) / 100.0);
    html! {
        <div {class}>
            {meter("meter", days - days_left, days)}
            <Button {label} {detail} test_id="boost" {onclick}>{Mark::BOOST.view()}</Button>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct TeamProps {
    pub stocks: Stocks,
    /// The customer who most needs a check-in, if one does.
    pub to_check_in: Option<usize>,
}

/// Advanced's tools.
#[component]
pub fn Team(props: &TeamProps) -> Html {
    let (text, dispatch) = (use_text(), use_dispatch::<Model>());
    let onclick = props.to_check_in.map(|index| dispatch.on(Action::Play(Command::Contact(index))));
    html! {
        <div class="team">
            <StockBar stocks={props.stocks} />
            <Button
                look={Look::Round}
                label={text.get("renewals.check_in")}
                test_id="check-in"
                disabled={onclick.is_none()}
                onclick={onclick.unwrap_or_default()}
            >
                {Mark::CHECK_IN.view()}
            </Button>
        </div>
    }
}
