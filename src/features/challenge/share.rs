use crate::components::{Button, Icon, Look};
use crate::platform::clipboard;
use crate::platform::runtime::spawn;
use crate::platform::share_sheet::{self, Outcome};
use crate::shell::context::use_text;
use stylist::{StyleSource, css};
use web_sys::HtmlInputElement;
use yew::prelude::*;

const SHARE: Icon = Icon("M12 15V3M7.5 7.5L12 3l4.5 4.5M5 13v7h14v-7");

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub line: AttrValue,
    pub link: AttrValue,
    /// Given if `link` holds the player's own accounts. It is the one sent, unless they say otherwise.
    #[prop_or_default]
    pub anonymised_link: Option<AttrValue>,
    /// The key of a main button's words. Without one, the button is a round one in the corner.
    pub label: Option<&'static str>,
    /// The link has been sent, or offered for copying. A cancelled share sheet does not count.
    #[prop_or_default]
    pub on_share: Callback<()>,
    #[prop_or_default]
    pub on_watch: Option<Callback<()>>,
}

/// Opens the phone's share sheet, or else copies. Either way it then shows the link.
#[component]
pub fn Share(props: &ShareProps) -> Html {
    let (text, message, field) = (use_text(), use_node_ref(), use_node_ref());
    // The key of what the player is told.
    let status = use_state(|| None::<&'static str>);
    let is_named = use_state(|| false);
    let link = props.anonymised_link.clone().filter(|_| !*is_named).unwrap_or(props.link.clone());
    let send = Callback::from({
        let (line, link, on_share) = (props.line.clone(), link.clone(), props.on_share.clone());
        let (message, status) = (message.clone(), status.setter());
        move |()| {
            let copy = {
                let (message, status, on_share) =
                    (message.clone(), status.clone(), on_share.clone());
                move || {
                    let is_copied = clipboard::copy(&message);
                    status.set(Some(if is_copied { "share.copied" } else { "share.by_hand" }));
                    on_share.emit(());
                }
            };
            let Some(sharing) = share_sheet::open(&line, &link) else { return copy() };
            status.set(Some("share.by_hand"));
            let on_share = on_share.clone();
            spawn(async move {
                match sharing.await {
                    Outcome::Sent => on_share.emit(()),
                    Outcome::Cancelled => {}
                    Outcome::Refused => copy(),
                }
            });
        }
    });
    // Nothing of a player's own accounts is copied or sent until they have read the warning.
    let warn = {
        let status = status.setter();
        Callback::from(move |()| status.set(Some("share.own_accounts")))
    };
    let onclick = if props.anonymised_link.is_some() { warn.clone() } else { send.clone() };
    let on_switch = {
        let is_named = is_named.clone();
        move |_| {
            is_named.set(!*is_named);
            warn.emit(());
        }
    };
    {
        let field = field.clone();
        use_effect_with(status.is_some(), move |_| {
            field
                .cast::<HtmlInputElement>()
                .inspect(|field| field.scroll_into_view_with_bool(false));
        });
    }
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class={classes!(style(), (props.label.is_none() && status.is_none()).then_some("unopened"))}>
            if let Some(label) = props.label {
                <Button look={Look::Main} label={text.get(label)} icon={SHARE} test_id="share" {onclick} />
            } else {
                <div class="corner">
                    <Button look={Look::Round} label={text.get("share.button")} icon={SHARE} test_id="share" {onclick} />
                </div>
            }
            <small role="status" class={status.is_none().then_some("unseen")}>{status.map(|key| text.get(key))}</small>
            if status.is_some() && props.anonymised_link.is_some() {
                <button class="row" role="switch" aria-checked={is_named.to_string()} data-testid="share-names" onclick={on_switch}>
                    <span>{text.get("share.names")}<small>{text.get(if *is_named { "share.names_on" } else { "share.names_off" })}</small></span>
                    <i class="switch" />
                </button>
                <Button label={text.get("share.send")} icon={SHARE} test_id="share-send" onclick={send} />
            }
            if status.is_some() {
                <div class="line">
                    <input
                        ref={field}
                        readonly=true
                        value={&link}
                        aria-label={text.get("share.link")}
                        data-testid="share-link"
                        onfocus={select}
                    />
                    if let Some(onclick) = &props.on_watch {
                        <Button label={text.get("replay.watch")} icon={Icon::EYE} test_id="watch" {onclick} />
                    }
                </div>
            }
            <span ref={message} class="unseen" aria-hidden="true" translate="no">{format!("{} {}", props.line, link)}</span>
        </div>
    }
}

fn style() -> StyleSource {
    css!(
        r#"
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: calc(0.3 * var(--u));

        &.unopened {
          display: contents;
        }

        .corner > .button.round {
          background: var(--gold);
          color: var(--dark, var(--ink));
        }

        .line {
          display: grid;
          grid-auto-flow: column;
          grid-template-columns: minmax(0, 1fr);
          gap: calc(0.4 * var(--u));
        }

        input {
          width: 100%;
          min-height: var(--target);
          padding: 0 calc(0.5 * var(--u));
          border: var(--outline);
          border-radius: calc(0.6 * var(--u));
          background: var(--card, #fff);
          color: var(--ink);
          font: inherit;
          scroll-margin-bottom: var(--u);
        }

        input,
        span.unseen {
          -webkit-user-select: text;
          user-select: text;
        }
        "#
    )
}
