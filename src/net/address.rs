//! A server's address as a player types or pastes it.

use super::{Bind, DEFAULT_PORT};
use crate::typed;
use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::str::FromStr;

const MAX_LENGTH: usize = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    host: Host,
    port: u16,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Host {
    Ip(IpAddr),
    /// Also an IPv6 address with a zone, which the system's lookup understands.
    Name(String),
}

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
        "that is where a host listens, not where to join: type the address shown on the host's screen"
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
    /// Every address that the host has. A name can take seconds, so call this off the main thread.
    pub fn resolve(&self, bind: Bind) -> Result<Vec<SocketAddr>, AddressError> {
        let ips = match &self.host {
            Host::Ip(ip) => vec![*ip],
            Host::Name(name) if name == "localhost" => {
                vec![Ipv4Addr::LOCALHOST.into(), Ipv6Addr::LOCALHOST.into()]
            }
            Host::Name(_) if bind.is_loopback() => return Err(AddressError::Confined),
            Host::Name(name) => {
                let found = (name.as_str(), self.port).to_socket_addrs();
                return found
                    .map(Iterator::collect)
                    .map_err(|_| AddressError::UnknownName(name.clone()));
            }
        };
        if bind.is_loopback() && !ips.iter().all(IpAddr::is_loopback) {
            return Err(AddressError::Confined);
        }
        Ok(ips.into_iter().map(|ip| (ip, self.port).into()).collect())
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Address {
        Address {
            host: Host::Ip(address.ip()),
            port: address.port(),
        }
    }
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(typed: &str) -> Result<Address, AddressError> {
        if typed.len() > 4 * MAX_LENGTH {
            return Err(AddressError::Malformed);
        }
        // A Japanese keyboard types its own full stop.
        let folded = typed::fold(typed).replace('。', ".");
        let bare = folded
            .split_once("://")
            .map_or(folded.as_str(), |(_, rest)| rest)
            .trim_end_matches('/');
        let (host, port) = split_port(bare)?;
        let host = parse_host(host.trim())?;
        let port = match port.map(str::trim) {
            None | Some("") => DEFAULT_PORT,
            Some(port) => port
                .parse()
                .ok()
                .filter(|&port| port > 0)
                .ok_or_else(|| AddressError::Port(port.into()))?,
        };
        Ok(Address { host, port })
    }
}

fn split_port(text: &str) -> Result<(&str, Option<&str>), AddressError> {
    if let Some(bracketed) = text.strip_prefix('[') {
        let (host, rest) = bracketed.split_once(']').ok_or(AddressError::Malformed)?;
        return Ok((host, Some(rest.trim().trim_start_matches(':'))));
    }
    let parts = match text.matches(':').count() {
        1 => text.split_once(':'),
        _ => text
            .rsplit_once(' ')
            .filter(|(host, _)| !host.trim_end().ends_with('.')),
    };
    Ok(parts.map_or((text, None), |(host, port)| (host, Some(port))))
}

fn parse_host(host: &str) -> Result<Host, AddressError> {
    let is_name = |text: &str| {
        !text.is_empty()
            && text
                .chars()
                .all(|letter| letter.is_alphanumeric() || "-._".contains(letter))
    };
    let ip: IpAddr = if host.is_empty() {
        return Err(AddressError::Empty);
    } else if host
        .chars()
        .all(|letter| letter.is_ascii_digit() || ". ".contains(letter))
    {
        parse_four_numbers(host)?.into()
    } else if let Ok(v6) = host.parse::<Ipv6Addr>() {
        v6.to_canonical()
    } else {
        let zoned = host
            .split_once('%')
            .is_some_and(|(v6, zone)| v6.parse::<Ipv6Addr>().is_ok() && is_name(zone));
        return (host.len() <= MAX_LENGTH && (zoned || is_name(host)))
            .then(|| Host::Name(host.into()))
            .ok_or(AddressError::Malformed);
    };
    if ip.is_unspecified() {
        Err(AddressError::Unspecified)
    } else {
        Ok(Host::Ip(ip))
    }
}

/// Leading zeros are decimal here, as on the label of a router.
fn parse_four_numbers(host: &str) -> Result<Ipv4Addr, AddressError> {
    let number = |part: &str| match part.trim() {
        digits if digits.is_empty() || digits.contains(' ') => Err(AddressError::NotFourNumbers),
        digits => digits
            .parse::<u8>()
            .map_err(|_| AddressError::NumberTooLarge(digits.into())),
    };
    let parts: [&str; 4] = host
        .split('.')
        .collect::<Vec<_>>()
        .try_into()
        .map_err(|_| AddressError::NotFourNumbers)?;
    Ok(Ipv4Addr::new(
        number(parts[0])?,
        number(parts[1])?,
        number(parts[2])?,
        number(parts[3])?,
    ))
}

/// The shortest form that reads back as the same address.
impl fmt::Display for Address {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let host = match &self.host {
            Host::Ip(ip) => ip.to_string(),
            Host::Name(name) => name.clone(),
        };
        match self.port {
            DEFAULT_PORT => write!(out, "{host}"),
            port if host.contains(':') => write!(out, "[{host}]:{port}"),
            port => write!(out, "{host}:{port}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn leads_to(typed: &str) -> Result<String, AddressError> {
        let found = typed.parse::<Address>()?.resolve(Bind::LOOPBACK)?;
        Ok(found
            .iter()
            .map(SocketAddr::to_string)
            .collect::<Vec<_>>()
            .join(" "))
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
            assert_eq!(leads_to(typed).as_deref(), Ok("127.0.0.9:81"), "{typed}");
        }
        assert_eq!(leads_to("127. 0. 0. 9").as_deref(), Ok("127.0.0.9:10960"));
        assert_eq!(leads_to("::1").as_deref(), Ok("[::1]:10960"));
        assert_eq!(leads_to("[::1]:81").as_deref(), Ok("[::1]:81"));
        assert_eq!(leads_to("::1 81").as_deref(), Ok("[::1]:81"));
        assert_eq!(
            leads_to("LOCALhost:81").as_deref(),
            Ok("127.0.0.1:81 [::1]:81")
        );
    }

    #[test]
    fn each_mistake_is_named() {
        assert_eq!(leads_to(" "), Err(AddressError::Empty));
        assert_eq!(
            leads_to("127.0.0.1:65536"),
            Err(AddressError::Port("65536".into()))
        );
        assert_eq!(leads_to("127.0.0.1:0"), Err(AddressError::Port("0".into())));
        assert_eq!(
            leads_to("127.300.0.1"),
            Err(AddressError::NumberTooLarge("300".into()))
        );
        assert_eq!(leads_to("127.0.1"), Err(AddressError::NotFourNumbers));
        assert_eq!(leads_to("0.0.0.0:81"), Err(AddressError::Unspecified));
        assert_eq!(leads_to("what?"), Err(AddressError::Malformed));
        assert_eq!(leads_to("192.0.2.1"), Err(AddressError::Confined));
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
