//! Reads a struct by overwriting its default, field by field.
//!
//! It accepts the objects that `#[serde(default)]` does.

use serde::de::{DeserializeSeed, Deserializer, Error, Visitor};
use std::fmt;

/// Implements `Deserialize`. `Ignore` or `Refuse` says what becomes of unknown keys. Every field
/// must be listed, as `field`, or as `field = "key"` if its key has another name. After
/// `needs N`, an object that lacks one of the first N fields is refused.
#[deprecated(note = "derive `serde::Deserialize`, with `#[serde(default)]`")]
#[macro_export]
macro_rules! read_over_default {
    ($type:ty, $unknown:ident $(, needs $needed:literal)?: $($field:ident $(= $key:literal)?),+ $(,)?) => {
        #[allow(deprecated)]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                use $crate::fields::{Keys, Unknown};

                #[allow(non_camel_case_types)]
                enum Field { $($field),+ }
                struct Reader;

                impl<'de> serde::de::Visitor<'de> for Reader {
                    type Value = $type;

                    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                        f.write_str("an object")
                    }

                    fn visit_map<A: serde::de::MapAccess<'de>>(self, mut map: A) -> Result<$type, A::Error> {
                        const NAMES: &[&str] = &[$([$($key,)? stringify!($field)][0]),+];
                        let mut keys = Keys { names: NAMES, unknown: Unknown::$unknown, seen: 0 };
                        type Whole = $type;
                        let mut value = Whole::default();
                        let Whole { $($field),+ } = &mut value;
                        while let Some(place) = map.next_key_seed(&mut keys)? {
                            match place {
                                $(_ if place == Field::$field as usize => *$field = map.next_value()?,)+
                                _ => drop(map.next_value::<serde::de::IgnoredAny>()?),
                            }
                        }
                        $(keys.insist_on_first::<A::Error>($needed)?;)?
                        Ok(value)
                    }
                }

                from.deserialize_map(Reader)
            }
        }
    };
}
pub use read_over_default;

#[doc(hidden)]
pub enum Unknown {
    Ignore,
    Refuse,
}

/// Turns each key of one object into its place among `names`, or a place past their end.
#[doc(hidden)]
pub struct Keys {
    /// At most 32.
    pub names: &'static [&'static str],
    pub unknown: Unknown,
    /// A bit for each name that has come.
    pub seen: u32,
}

impl Keys {
    pub fn insist_on_first<E: Error>(&self, needed: u32) -> Result<(), E> {
        match self.seen.trailing_ones() {
            come if come < needed => Err(E::missing_field(self.names[come as usize])),
            _ => Ok(()),
        }
    }
}

impl<'de> DeserializeSeed<'de> for &mut Keys {
    type Value = usize;

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<usize, D::Error> {
        from.deserialize_identifier(self)
    }
}

impl Visitor<'_> for &mut Keys {
    type Value = usize;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<usize, E> {
        match (self.names.iter().position(|name| *name == key), &self.unknown) {
            (Some(place), _) if self.seen >> place & 1 == 1 => {
                Err(E::duplicate_field(self.names[place]))
            }
            (Some(place), _) => {
                self.seen |= 1 << place;
                Ok(place)
            }
            (None, Unknown::Ignore) => Ok(self.names.len()),
            (None, Unknown::Refuse) => Err(E::unknown_field(key, self.names)),
        }
    }
}
