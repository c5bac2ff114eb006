//! Reads a TOML value as the type that its key takes, however it was written.

use super::misfit::{Misfit, owned};
use super::words::{fold, is_same_word};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, IntoDeserializer, Visitor};
use serde::forward_to_deserialize_any;
use toml::Value;

/// A deserialiser to which quotes make no difference: whatever is not a list or a table is a text.
///
/// So `"yes"` is a flag, `"Last Alive"` is the variant `last-alive`, and one item is a list. A
/// number is read from its text, by a type such as [`Within`](super::Within).
#[derive(Clone, Copy)]
pub struct Lenient<'a>(pub &'a Value);

impl Lenient<'_> {
    fn text(self) -> Option<String> {
        match self.0 {
            Value::Array(_) | Value::Table(_) => None,
            Value::String(text) => Some(text.clone()),
            other => Some(other.to_string()),
        }
    }

    /// Empty for a list or a table.
    fn word(self) -> String {
        fold(&self.text().unwrap_or_default())
    }
}

fn visit_items<'de, V: Visitor<'de>>(items: &[Value], visitor: V) -> Result<V::Value, Misfit> {
    visitor.visit_seq(SeqDeserializer::new(items.iter().map(Lenient)))
}

/// The one of `known` that `key` spells, or else `key`.
fn known_spelling<'a>(key: &'a str, known: &[&'a str]) -> &'a str {
    let folded = fold(key);
    let found = known.iter().find(|known| is_same_word(known, &folded));
    found.copied().unwrap_or(key)
}

fn singular(word: &str) -> &str {
    word.strip_suffix('s').unwrap_or(word)
}

impl<'de> Deserializer<'de> for Lenient<'_> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.0 {
            Value::Array(items) => visit_items(items, visitor),
            Value::Table(_) => self.deserialize_struct("", &[], visitor),
            _ => self.deserialize_string(visitor),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_string(self.text().ok_or(Misfit::Text)?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.word().as_str() {
            "true" | "yes" | "on" | "1" | "はい" | "オン" => visitor.visit_bool(true),
            "false" | "no" | "off" | "0" | "いいえ" | "オフ" => visitor.visit_bool(false),
            _ => Err(Misfit::Flag),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        let word = self.word();
        let is_meant = |variant: &&&str| is_same_word(singular(variant), singular(&word));
        match variants.iter().find(is_meant) {
            Some(&variant) => visitor.visit_enum(variant.into_deserializer()),
            None => Err(Misfit::Word(owned(variants))),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.0 {
            Value::Array(items) => visit_items(items, visitor),
            Value::Table(_) => Err(Misfit::List),
            item => visit_items(std::slice::from_ref(item), visitor),
        }
    }

    /// The files have no tuples but pairs of numbers.
    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        match self.0 {
            Value::Array(items) if items.len() == length => visit_items(items, visitor),
            _ => Err(Misfit::Pair),
        }
    }

    /// A list will do that has a value for each field, as in `[0, 400, 120]` for a rock.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        match self.0 {
            Value::Table(table) => {
                let entries = table.iter();
                let entries =
                    entries.map(|(key, value)| (known_spelling(key, fields), Lenient(value)));
                visitor.visit_map(MapDeserializer::new(entries))
            }
            Value::Array(items) if items.len() == fields.len() => visit_items(items, visitor),
            _ => Err(Misfit::Table(owned(fields))),
        }
    }

    forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct tuple_struct
        map identifier ignored_any
    }
}

impl IntoDeserializer<'_, Misfit> for Lenient<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
