//! Parses with the browser's `JSON.parse`. Of a repeated key, the last stands.

use super::value::Value;
use js_sys::wasm_bindgen::{JsCast, JsValue};
use js_sys::{Array, Error, JSON, Object, Reflect};

pub fn parse(text: &str) -> Result<Value, String> {
    JSON::parse(text).map(read).map_err(|error| error.unchecked_into::<Error>().message().into())
}

fn read(value: JsValue) -> Value {
    if let Some(number) = value.as_f64() {
        Value::number(number)
    } else if let Some(text) = value.as_string() {
        Value::Text(text)
    } else if Array::is_array(&value) {
        Value::List(value.unchecked_ref::<Array>().iter().map(read).collect())
    } else if value.is_object() {
        let entry = |key: JsValue| Some((key.as_string()?, read(Reflect::get(&value, &key).ok()?)));
        Value::Object(
            Object::keys(value.unchecked_ref::<Object>()).iter().filter_map(entry).collect(),
        )
    } else {
        value.as_bool().map_or(Value::Null, Value::Bool)
    }
}
