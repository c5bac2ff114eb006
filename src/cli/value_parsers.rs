//! Parsers for the values of command-line options.

use crate::typed;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use std::fmt::Display;
use std::net::{AddrParseError, IpAddr};
use std::ops::RangeInclusive;
use std::str::FromStr;
use strum::VariantArray;

/// Parses an IP address, in characters of any width.
pub fn ip_address(text: &str) -> Result<IpAddr, AddrParseError> {
    typed::fold(text).parse()
}

/// A parser of a whole number in `range`, in digits of any width.
pub fn within<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| match typed::fold(text).parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!(
            "expected a whole number from {} to {}",
            range.start(),
            range.end()
        )),
    }
}

/// A parser of the name of one of an enum's variants.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + Copy + Send + Sync,
{
    let names = T::VARIANTS.iter().map(|&variant| variant.into());
    PossibleValuesParser::new(names).try_map(variant_named::<T>)
}

/// Like [`one_of`], but `--help` describes each variant.
pub fn one_of_described<T>(describe: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Into<&'static str> + Copy + Send + Sync,
{
    let described_names = T::VARIANTS
        .iter()
        .map(move |&variant| PossibleValue::new(variant.into()).help(describe(variant)));
    PossibleValuesParser::new(described_names).try_map(variant_named::<T>)
}

fn variant_named<T>(name: String) -> Result<T, &'static str>
where
    T: VariantArray + Into<&'static str> + Copy,
{
    T::VARIANTS
        .iter()
        .copied()
        .find(|&variant| name.eq_ignore_ascii_case(variant.into()))
        .ok_or("no such value")
}
