//! `#[wasm_split]` for development builds, which stay in one piece.
//!
//! The real macro names an export after the function's byte offset in the crate. Nearly any edit
//! would rename some of those exports, and rustc would then generate most of the program again.

use proc_macro::{Ident, Span, TokenStream, TokenTree};

/// Makes the function `async`, as the real macro does, and nothing else.
#[proc_macro_attribute]
pub fn wasm_split(_part: TokenStream, function: TokenStream) -> TokenStream {
    let mut tokens: Vec<TokenTree> = function.into_iter().collect();
    let keyword = tokens.iter().position(|token| token.to_string() == "fn");
    let keyword = keyword.expect("`#[wasm_split]` belongs on a function");
    tokens.insert(keyword, Ident::new("async", Span::call_site()).into());
    tokens.into_iter().collect()
}
