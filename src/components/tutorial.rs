use super::button::{Button, Look};
use super::icon::Icon;
use super::modal::Modal;
use crate::shell::context::{use_services, use_text};
use yew::prelude::*;

#[derive(PartialEq)]
pub struct Tip {
    pub picture: Html,
    /// Its key in the catalogue.
    pub caption: &'static str,
}

#[derive(PartialEq, Properties)]
pub struct TutorialProps {
    /// A moving picture of the game being played.
    pub children: Html,
    pub on_dismiss: Callback<()>,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    #[prop_or_default]
    pub tips: Vec<Tip>,
    /// Words that stand in place of tips, with the button under them.
    #[prop_or_default]
    pub explanation: Option<Html>,
}

#[component]
pub fn Tutorial(props: &TutorialProps) -> Html {
    let (text, services) = (use_text(), use_services());
    // Not in an effect, which on a slow phone may run after the key.
    use_memo((), |()| services.double_press.forget_key());
    let title = props.title.clone().unwrap_or_else(|| text.get("tutorial.title").into());
    let dismiss = html! {
        <Button
            look={Look::Main}
            label={text.get("tutorial.dismiss")}
            icon={Icon::CHECK}
            test_id="dismiss"
            onclick={&props.on_dismiss}
        />
    };
    html! {
        <Modal test_id="tutorial" {title} on_close={&props.on_dismiss}>
            if let Some(explanation) = props.explanation.clone() {
                <div class="halves">
                    {props.children.clone()}
                    <div class="stack">{explanation}{dismiss}</div>
                </div>
            } else {
                <div class="halves">
                    {props.children.clone()}
                    <ul class="tips">
                        for tip in &props.tips {
                            <li key={tip.caption}>
                                <div class="tip-picture">{tip.picture.clone()}</div>
                                <span>{text.get(tip.caption)}</span>
                            </li>
                        }
                    </ul>
                </div>
                {dismiss}
            }
        </Modal>
    }
}

/// A pointing hand, for demonstrations. Its fingertip is at its top left third.
pub fn hand() -> Html {
    const OUTLINE: &str = "M7 13V3.5a1.8 1.8 0 0 1 3.6 0V9q3.4-1.6 3.6 1 3.2-1.3 3.4 1.2 3-1 3 1.8v3q0 6.5-7 6.5-4 0-6-3L3.3 14q-.6-3 2.2-2z";
    html! { <div class="hand">{Icon(OUTLINE).view()}</div> }
}
