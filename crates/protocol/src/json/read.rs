//! From a tree to a type.
//!
//! Each method calls only the visitor's method for its own kind of value, so
//! that the others, which serde derives for every type, are not compiled in.

use super::error::Error;
use super::syntax::Value;
use serde::de::{self, DeserializeSeed, Deserializer, Visitor};

type Read<T> = Result<T, Error>;

fn expected(what: &str) -> Error {
    Error::new(format_args!("invalid type, expected {what}"))
}

impl Value {
    fn text(&self) -> Read<&str> {
        if let Self::Text(text) = self { Ok(text) } else { Err(expected("text")) }
    }

    fn list(&self) -> Read<Items<'_>> {
        if let Self::List(items) = self {
            Ok(Items { rest: items, key: "" })
        } else {
            Err(expected("a list"))
        }
    }

    fn object(&self) -> Read<Items<'_>> {
        if let Self::Object(items) = self {
            Ok(Items { rest: items, key: "" })
        } else {
            Err(expected("an object"))
        }
    }
}

/// Sends several of `Deserializer`'s methods to one, dropping their extra arguments.
macro_rules! same_as {
    ($target:ident: $($method:ident($($extra:ty),*))+) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $extra,)* visitor: V) -> Read<V::Value> {
            self.$target(visitor)
        }
    )+};
}

impl<'de> Deserializer<'de> for &Value {
    type Error = Error;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Text(text) => visitor.visit_str(text),
            Value::List(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
            _ => self.deserialize_u64(visitor),
        }
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match *self {
            Value::Natural(number) => visitor.visit_u64(number),
            Value::Negative(number) => visitor.visit_i64(number),
            _ => Err(expected("a whole number")),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if let Value::Bool(value) = self {
            visitor.visit_bool(*value)
        } else {
            Err(expected("true or false"))
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(self.text()?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let mut items = self.list()?;
        let value = visitor.visit_seq(&mut items)?;
        if items.rest.is_empty() { Ok(value) } else { Err(expected("a shorter list")) }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_map(self.object()?)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if let Value::Null = self { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(match self {
            Value::Object(items) if items.len() == 2 => {
                Variant { name: &items[0], content: &items[1] }
            }
            Value::Object(_) => return Err(expected("one key")),
            _ => Variant { name: self, content: &Value::Null },
        })
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    same_as!(deserialize_u64: deserialize_u8() deserialize_u16() deserialize_u32());
    same_as!(deserialize_u64: deserialize_i8() deserialize_i16() deserialize_i32() deserialize_i64());
    same_as!(deserialize_str: deserialize_string() deserialize_char() deserialize_identifier());
    same_as!(deserialize_seq: deserialize_tuple(usize) deserialize_tuple_struct(&str, usize));
    same_as!(deserialize_map: deserialize_struct(&str, &[&str]));
    serde::forward_to_deserialize_any!(f32 f64 bytes byte_buf unit unit_struct);
}

struct Items<'a> {
    rest: &'a [Value],
    /// The key whose value comes next.
    key: &'a str,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        self.rest.split_off_first().map(|item| seed.deserialize(item)).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some(key) = self.rest.split_off_first() else { return Ok(None) };
        self.key = key.text()?;
        seed.deserialize(key).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<S::Value> {
        let value = self.rest.split_off_first().unwrap_or(&Value::Null);
        seed.deserialize(value).map_err(|error| error.under(self.key))
    }
}

struct Variant<'a> {
    name: &'a Value,
    content: &'a Value,
}

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Error;
    type Variant = &'a Value;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<(S::Value, &'a Value)> {
        Ok((seed.deserialize(self.name)?, self.content))
    }
}

impl<'de> de::VariantAccess<'de> for &Value {
    type Error = Error;

    fn unit_variant(self) -> Read<()> {
        if let Value::Null = self { Ok(()) } else { Err(expected("text")) }
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<S::Value> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }
}
