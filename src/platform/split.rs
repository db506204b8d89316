//! Marks where a release build is cut into parts that are downloaded later.

#[cfg(debug_assertions)]
pub use arcade_unsplit::wasm_split;
pub use wasm_split_helpers::SplitLoaderError;
#[cfg(not(debug_assertions))]
pub use wasm_split_helpers::wasm_split;
