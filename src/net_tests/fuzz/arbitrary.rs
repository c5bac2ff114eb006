//! Makes up a value of any type that can be deserialised, with a liking for extremes.
//!
//! It is a serde deserialiser that reads from a random generator. So it reaches every variant and
//! every private field of a message, and a new message is fuzzed with no change here.

use crate::arena::GameRng;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::de::value::Error;
use serde::de::{
    DeserializeOwned, DeserializeSeed, Deserializer, EnumAccess, Error as _, IntoDeserializer,
    SeqAccess, VariantAccess, Visitor,
};

/// Plain, wide, combining, joining, invisible and control characters, and markup.
const CHARACTERS: &[char] = &[
    'a', 'Z', '9', ' ', '{', '$', 'あ', '🐍', '\u{301}', '\u{200d}', '\u{202e}', '\u{fdfa}', '\0',
    '\n', '\u{1b}',
];

pub fn arbitrary<T: DeserializeOwned>(rng: &mut GameRng) -> T {
    T::deserialize(RandomDeserializer(rng)).unwrap()
}

/// `None` if the type's own checks refuse what was made up.
pub fn try_arbitrary<T: DeserializeOwned>(rng: &mut GameRng) -> Option<T> {
    T::deserialize(RandomDeserializer(rng)).ok()
}

/// An integer of `bits` bits, in the low bits of the result. Small ones are common so that ids and
/// indices often name something, and so are those at which signed or unsigned arithmetic overflows.
fn random_integer(rng: &mut GameRng, bits: u32) -> u64 {
    let near_zero = rng.random_range(-2..=2_i64) as u64;
    let sign_bit = 1_u64 << (bits - 1);
    let of_any_magnitude = rng.random::<i64>() >> rng.random_range(64 - bits..64);
    match rng.random_range(0..6) {
        0 | 1 => rng.random_range(0..3),
        2 => near_zero,
        3 => sign_bit.wrapping_add(near_zero),
        _ => of_any_magnitude as u64,
    }
}

/// The length of a list or a text: mostly short, so that a message fits in a datagram.
fn random_length(rng: &mut GameRng) -> usize {
    if rng.random_ratio(1, 16) {
        rng.random_range(0..150)
    } else {
        rng.random_range(0..4)
    }
}

struct RandomDeserializer<'a>(&'a mut GameRng);

/// The elements of a list, or the fields of a tuple or a struct.
struct RandomElements<'a> {
    rng: &'a mut GameRng,
    remaining: usize,
}

/// One of an enum's variants.
struct RandomVariant<'a> {
    rng: &'a mut GameRng,
    index: usize,
}

macro_rules! deserialize_integers {
    ($($method:ident: $integer:ty => $visit:ident,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            visitor.$visit(random_integer(self.0, <$integer>::BITS) as $integer)
        }
    )*};
}

impl<'de> Deserializer<'de> for RandomDeserializer<'_> {
    type Error = Error;

    /// As for postcard, so that a type asks for the form that it has on the wire.
    fn is_human_readable(&self) -> bool {
        false
    }

    deserialize_integers! {
        deserialize_u8: u8 => visit_u8,
        deserialize_u16: u16 => visit_u16,
        deserialize_u32: u32 => visit_u32,
        deserialize_u64: u64 => visit_u64,
        deserialize_i8: i8 => visit_i8,
        deserialize_i16: i16 => visit_i16,
        deserialize_i32: i32 => visit_i32,
        deserialize_i64: i64 => visit_i64,
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_bool(self.0.random())
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let length = random_length(self.0);
        let text = (0..length).filter_map(|_| CHARACTERS.choose(self.0));
        visitor.visit_string(text.collect())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.0.random() {
            visitor.visit_some(self)
        } else {
            visitor.visit_none()
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        let length = random_length(self.0);
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_seq(RandomElements {
            rng: self.0,
            remaining: length,
        })
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _name: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &str,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(fields.len(), visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _name: &str,
        variants: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let index = self.0.random_range(0..variants.len());
        visitor.visit_enum(RandomVariant { rng: self.0, index })
    }

    fn deserialize_any<V: Visitor<'de>>(self, _visitor: V) -> Result<V::Value, Error> {
        Err(Error::custom(
            "the fuzzer cannot make up this kind of value",
        ))
    }

    serde::forward_to_deserialize_any! {
        f32 f64 char str bytes byte_buf unit unit_struct tuple_struct map identifier ignored_any
    }
}

impl<'de> SeqAccess<'de> for RandomElements<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        if self.remaining == 0 {
            return Ok(None);
        }
        self.remaining -= 1;
        seed.deserialize(RandomDeserializer(self.rng)).map(Some)
    }
}

impl<'de, 'a> EnumAccess<'de> for RandomVariant<'a> {
    type Error = Error;
    type Variant = RandomDeserializer<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(
        self,
        seed: S,
    ) -> Result<(S::Value, Self::Variant), Error> {
        let index = IntoDeserializer::<Error>::into_deserializer(self.index);
        Ok((seed.deserialize(index)?, RandomDeserializer(self.rng)))
    }
}

impl<'de> VariantAccess<'de> for RandomDeserializer<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(fields.len(), visitor)
    }
}
