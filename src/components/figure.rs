use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FigureProps {
    pub caption: AttrValue,
    /// The value.
    pub children: Html,
    #[prop_or("figure")]
    pub class: &'static str,
    #[prop_or_default]
    pub test_id: Option<&'static str>,
}

/// A figure under its caption.
#[component]
pub fn Figure(props: &FigureProps) -> Html {
    html! {
        <div class={props.class}>
            <small>{&props.caption}</small>
            <b translate="no" data-testid={props.test_id}>{props.children.clone()}</b>
        </div>
    }
}
