//! The page's loader, `site/boot/`, which fetches what the program needs.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = arcadeLoader)]
extern "C" {
    /// The catalogue in use: its `language`, `entries`, `plural` and `format`.
    pub fn catalogue() -> JsValue;

    /// A code and a name for each language on offer.
    pub fn languages() -> Array;

    /// Resolves once `catalogue` is in that language, and rejects if it cannot be fetched.
    #[wasm_bindgen(js_name = useLanguage)]
    pub fn use_language(code: &str) -> Promise;

    /// Whether the game's code and styles are here. Until they are, none of its functions may be called.
    #[wasm_bindgen(js_name = hasGame)]
    pub fn has_game(name: &str) -> bool;

    #[wasm_bindgen(js_name = loadGame)]
    pub fn load_game(name: &str) -> Promise;
}
