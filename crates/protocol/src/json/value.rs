//! What `serde_json` has parsed, with keys in their order and repeats kept.

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use std::fmt;

const MAX_DEPTH: u32 = 64;
/// Past this, an `f64` may not be the number that was written.
const MAX_EXACT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

pub enum Value {
    Null,
    Bool(bool),
    Whole(u64),
    Negative(i64),
    Fraction(f64),
    Text(String),
    List(Vec<Value>),
    Object(Vec<(String, Value)>),
}

/// Reads a value that is inside so many lists and objects.
#[derive(Clone, Copy)]
pub struct AtDepth(pub u32);

impl AtDepth {
    fn deeper<E: Error>(self) -> Result<Self, E> {
        (self.0 < MAX_DEPTH)
            .then_some(Self(self.0 + 1))
            .ok_or_else(|| E::custom("values are nested too deeply"))
    }
}

impl<'de> DeserializeSeed<'de> for AtDepth {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for AtDepth {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(Value::Bool(value))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Value, E> {
        Ok(Value::Whole(number))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Value, E> {
        Ok(Value::Negative(number))
    }

    /// Some back ends write every number with a fraction, as `45.0`.
    fn visit_f64<E>(self, number: f64) -> Result<Value, E> {
        Ok(if number.fract() != 0.0 || number.abs() >= MAX_EXACT {
            Value::Fraction(number)
        } else if number < 0.0 {
            Value::Negative(number as i64)
        } else {
            Value::Whole(number as u64)
        })
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let (inside, mut items) = (self.deeper()?, Vec::new());
        while let Some(item) = list.next_element_seed(inside)? {
            items.push(item);
        }
        Ok(Value::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Value, A::Error> {
        let (inside, mut entries) = (self.deeper()?, Vec::new());
        while let Some(key) = object.next_key()? {
            entries.push((key, object.next_value_seed(inside)?));
        }
        Ok(Value::Object(entries))
    }
}
