use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SelectProps {
    pub label: AttrValue,
    pub options: Vec<String>,
    /// A place in `options`.
    pub chosen: usize,
    pub on_choose: Callback<usize>,
    pub test_id: AttrValue,
}

/// A labelled list to choose from.
#[component]
pub fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once the player has touched a list, its options' attributes no longer move it.
    use_effect_with((node.clone(), props.chosen), |(node, chosen)| {
        node.cast::<HtmlSelectElement>().inspect(|list| list.set_selected_index(*chosen as i32));
    });
    let onchange = props.on_choose.reform(|event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize
    });
    html! {
        <label class="select">
            <span>{&props.label}</span>
            <select ref={node} data-testid={&props.test_id} {onchange}>
                for (place, option) in props.options.iter().enumerate() {
                    <option key={place} selected={place == props.chosen}>{option}</option>
                }
            </select>
        </label>
    }
}
