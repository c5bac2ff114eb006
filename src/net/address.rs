//! A server's address as a player types or pastes it.
//!
//! Parsing is lenient about spaces, full-width characters, a URL's scheme and a missing port, and
//! each error says what to correct.

use super::DEFAULT_PORT;
use crate::typed;
use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

const MAX_HOST_NAME_BYTES: usize = 300;
/// Leaves room for full-width characters, which shrink when they are folded.
const MAX_TYPED_BYTES: usize = 4 * MAX_HOST_NAME_BYTES;

/// A server's IP address or name, and its port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub(super) host: AddressHost,
    pub(super) port: u16,
}

/// The part of an address before the port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum AddressHost {
    Ip(IpAddr),
    /// A computer's name, or an IPv6 address with a zone, which the system's lookup understands.
    Name(String),
}

/// Why an address cannot be parsed or resolved.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    #[error("type the address shown on the host's screen")]
    Empty,
    #[error("the port {0:?} is not a number from 1 to 65535")]
    Port(String),
    #[error("{0} is too large: each number of an address is at most 255")]
    NumberTooLarge(String),
    #[error("an address has four numbers, such as 192.168.1.20")]
    NotFourNumbers,
    #[error(
        "that is where a host listens, not where to join: \
         type the address shown on the host's screen"
    )]
    Unspecified,
    #[error("that is neither an address nor a computer's name")]
    Malformed,
    #[error("no computer named {0:?} was found")]
    UnknownName(String),
    #[error("--bind keeps this game on this machine, and that address is elsewhere")]
    Confined,
}

impl Address {
    /// What friends can type to join a server on `port` of a computer with these `ips`.
    pub fn for_guests(ips: &[IpAddr], port: u16) -> Vec<String> {
        ips.iter()
            .map(|&ip| Address::from(SocketAddr::new(ip, port)).to_string())
            .collect()
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Address {
        Address {
            host: AddressHost::Ip(address.ip()),
            port: address.port(),
        }
    }
}

/// The shortest form that parses back to the same address.
impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let host = match &self.host {
            AddressHost::Ip(ip) => ip.to_string(),
            AddressHost::Name(name) => name.clone(),
        };
        match self.port {
            DEFAULT_PORT => write!(formatter, "{host}"),
            port if host.contains(':') => write!(formatter, "[{host}]:{port}"),
            port => write!(formatter, "{host}:{port}"),
        }
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Address, AddressError> {
        if text.len() > MAX_TYPED_BYTES {
            return Err(AddressError::Malformed);
        }
        // A Japanese keyboard types its own full stop.
        let folded = typed::fold(text).replace('。', ".");
        let (host, port) = split_port(strip_url_parts(&folded))?;
        Ok(Address {
            host: parse_host(host.trim())?,
            port: parse_port(port.trim())?,
        })
    }
}

/// Removes the scheme and the last slashes of an address that was pasted as a URL.
fn strip_url_parts(text: &str) -> &str {
    let without_scheme = text.split_once("://").map_or(text, |(_, rest)| rest);
    without_scheme.trim_end_matches('/')
}

/// Splits `[host]:port`, `host:port` or `host port`. The port is empty if there is none.
fn split_port(text: &str) -> Result<(&str, &str), AddressError> {
    if let Some(bracketed) = text.strip_prefix('[') {
        let (host, rest) = bracketed.split_once(']').ok_or(AddressError::Malformed)?;
        return Ok((host, rest.trim().trim_start_matches(':')));
    }
    // More than one colon makes it an IPv6 address.
    if let Some((host, port)) = text.split_once(':')
        && !port.contains(':')
    {
        return Ok((host, port));
    }
    // A space after a dot is inside the address, as in "10. 0. 0. 2".
    if let Some((host, port)) = text.rsplit_once(' ')
        && !host.trim_end().ends_with('.')
    {
        return Ok((host, port));
    }
    Ok((text, ""))
}

fn parse_port(text: &str) -> Result<u16, AddressError> {
    if text.is_empty() {
        return Ok(DEFAULT_PORT);
    }
    match text.parse() {
        Ok(0) | Err(_) => Err(AddressError::Port(text.into())),
        Ok(port) => Ok(port),
    }
}

fn parse_host(text: &str) -> Result<AddressHost, AddressError> {
    if text.is_empty() {
        return Err(AddressError::Empty);
    }
    let ip = if is_digits_and_dots(text) {
        IpAddr::V4(parse_ipv4(text)?)
    } else if let Ok(ipv6) = text.parse::<Ipv6Addr>() {
        ipv6.to_canonical()
    } else {
        return parse_host_name(text);
    };

    if ip.is_unspecified() {
        return Err(AddressError::Unspecified);
    }
    Ok(AddressHost::Ip(ip))
}

fn parse_host_name(text: &str) -> Result<AddressHost, AddressError> {
    let is_well_formed = is_name(text) || without_zone(text).is_some();
    if !is_well_formed || text.len() > MAX_HOST_NAME_BYTES {
        return Err(AddressError::Malformed);
    }
    Ok(AddressHost::Name(text.into()))
}

/// Unlike the standard parser, it allows spaces around the numbers, and reads leading zeros as
/// decimal, as on the label of a router.
fn parse_ipv4(text: &str) -> Result<Ipv4Addr, AddressError> {
    let numbers: Vec<&str> = text.split('.').map(str::trim).collect();
    let [a, b, c, d] = numbers[..] else {
        return Err(AddressError::NotFourNumbers);
    };
    Ok(Ipv4Addr::new(
        parse_octet(a)?,
        parse_octet(b)?,
        parse_octet(c)?,
        parse_octet(d)?,
    ))
}

fn parse_octet(digits: &str) -> Result<u8, AddressError> {
    if digits.is_empty() || digits.contains(' ') {
        return Err(AddressError::NotFourNumbers);
    }
    digits
        .parse()
        .map_err(|_| AddressError::NumberTooLarge(digits.into()))
}

fn is_digits_and_dots(text: &str) -> bool {
    text.chars()
        .all(|character| matches!(character, '0'..='9' | '.' | ' '))
}

fn is_name(text: &str) -> bool {
    let is_allowed = |character: char| character.is_alphanumeric() || "-._".contains(character);
    !text.is_empty() && text.chars().all(is_allowed)
}

/// The address in a text like `fe80::1%eth0`.
pub(super) fn without_zone(text: &str) -> Option<Ipv6Addr> {
    let (ip, zone) = text.split_once('%')?;
    if !is_name(zone) {
        return None;
    }
    ip.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::net::Bind;

    /// The socket addresses that `typed` stands for, with spaces between them.
    fn resolved(typed: &str) -> Result<String, AddressError> {
        let addresses = typed.parse::<Address>()?.resolve(Bind::LOOPBACK)?;
        let shown: Vec<String> = addresses.iter().map(SocketAddr::to_string).collect();
        Ok(shown.join(" "))
    }

    #[test]
    fn guests_of_a_loopback_game_are_told_loopback_and_its_port() {
        let ips = Bind::LOOPBACK.ips_for_guests();
        assert_eq!(Address::for_guests(&ips, 81), ["127.0.0.1:81"]);
    }

    #[test]
    fn every_way_of_typing_an_address_leads_to_it() {
        for typed in [
            "127.0.0.9:81",
            "\t127.0.0.9 : 81 ",
            "１２７。０。０。９：８１",
            "127.0.0.9　81",
            "TOGURO://127.0.0.9:81/",
            "127.000.000.009:81",
        ] {
            assert_eq!(resolved(typed).as_deref(), Ok("127.0.0.9:81"), "{typed}");
        }
        assert_eq!(resolved("127. 0. 0. 9").as_deref(), Ok("127.0.0.9:10960"));
        assert_eq!(resolved("::1").as_deref(), Ok("[::1]:10960"));
        assert_eq!(resolved("[::1]:81").as_deref(), Ok("[::1]:81"));
        assert_eq!(resolved("::1 81").as_deref(), Ok("[::1]:81"));
        assert_eq!(
            resolved("LOCALhost:81").as_deref(),
            Ok("127.0.0.1:81 [::1]:81")
        );
    }

    #[test]
    fn each_mistake_is_named() {
        assert_eq!(resolved(" "), Err(AddressError::Empty));
        assert_eq!(
            resolved("127.0.0.1:65536"),
            Err(AddressError::Port("65536".into()))
        );
        assert_eq!(resolved("127.0.0.1:0"), Err(AddressError::Port("0".into())));
        assert_eq!(
            resolved("127.300.0.1"),
            Err(AddressError::NumberTooLarge("300".into()))
        );
        assert_eq!(resolved("127.0.1"), Err(AddressError::NotFourNumbers));
        assert_eq!(resolved("0.0.0.0:81"), Err(AddressError::Unspecified));
        assert_eq!(resolved("what?"), Err(AddressError::Malformed));
        assert_eq!(resolved("192.0.2.1"), Err(AddressError::Confined));
    }

    #[test]
    fn a_shown_address_reads_back() {
        for shown in [
            "10.0.0.2",
            "10.0.0.2:81",
            "fd00::1",
            "[fd00::1]:81",
            "[fe80::1%eth0]:81",
            "den.local",
        ] {
            assert_eq!(shown.parse::<Address>().unwrap().to_string(), shown);
        }
    }
}
