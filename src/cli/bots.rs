//! Real clients that play and respawn by themselves.

use super::arguments::BotOptions;
use super::output::{print, rounded};
use super::process::Stop;
use crate::client::{Bot, ConnectionError, JoinRequest, SocketClient};
use crate::net::{Address, Bind};
use crate::protocol::{Name, Nonce, Password, Profile, ServerEvent};
use serde::Serialize;
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use std::{io, thread};

const FRAME: Duration = Duration::from_micros(16_667);

#[derive(Default, Serialize)]
pub struct Report {
    pub joined: u32,
    pub refused: u32,
    pub dropped: u32,
    deaths: u32,
    checksums: u64,
    pub mismatches: u64,
    pub down_bytes_per_client_second: f64,
    #[serde(skip)]
    first_ending: Option<ConnectionError>,
}

pub struct Flock {
    bots: Vec<(SocketClient, Bot)>,
    deaths: u32,
    /// Summed over the bots, while each was connected.
    connected: Duration,
}

pub fn run(
    options: &BotOptions,
    name: Option<&str>,
    bind: Bind,
    stop: &Stop,
) -> anyhow::Result<()> {
    let servers = options.address.parse::<Address>()?.resolve(bind)?;
    let mut flock = Flock::join(
        &servers,
        options.count,
        name.unwrap_or("Bot"),
        &options.password,
    )?;
    flock.play(Duration::from_secs(options.seconds.into()), |_| {
        !stop.is_asked()
    });
    let report = flock.report();
    drop(flock);
    print(&serde_json::to_value(&report)?, "", options.format)?;
    report.first_ending.map_or(Ok(()), |ending| {
        Err(anyhow::anyhow!("not every bot joined and stayed: {ending}"))
    })
}

impl Flock {
    pub fn join(
        servers: &[SocketAddr],
        count: u16,
        name: &str,
        password: &str,
    ) -> io::Result<Flock> {
        let bot = |number: u16| {
            let profile = Profile {
                name: Name::new(name).numbered(number.into()),
                skin: number as u8,
            };
            let ticket = JoinRequest {
                servers: servers.to_vec(),
                nonce: Nonce(rand::random()),
                profile,
                password: Password::new(password),
            };
            Ok((SocketClient::open(ticket)?, Bot::new(number.into())))
        };
        Ok(Flock {
            bots: (1..=count).map(bot).collect::<io::Result<_>>()?,
            deaths: 0,
            connected: Duration::ZERO,
        })
    }

    /// Plays for `span`, and then for as long as a bot still waits for its answer. `proceed` is
    /// told the share of the time that has passed.
    pub fn play(&mut self, span: Duration, mut proceed: impl FnMut(f32) -> bool) {
        let (began, mut last) = (Instant::now(), Instant::now());
        while proceed(began.elapsed().div_duration_f32(span)) {
            let (elapsed, mut playing, mut knocking) = (
                std::mem::replace(&mut last, Instant::now()).elapsed(),
                false,
                false,
            );
            for (connection, bot) in self
                .bots
                .iter_mut()
                .filter(|(connection, _)| connection.client.error().is_none())
            {
                connection.update(|picture| bot.drive(picture));
                let Some(session) = connection.client.session_mut() else {
                    knocking = true;
                    continue;
                };
                bot.update(session);
                self.deaths += session
                    .take_events()
                    .iter()
                    .filter(|news| matches!(news, ServerEvent::RunEnded(_, Some(_))))
                    .count() as u32;
                (self.connected, playing) = (self.connected + elapsed, true);
            }
            if !knocking && (!playing || began.elapsed() >= span) {
                return;
            }
            thread::sleep(FRAME.saturating_sub(last.elapsed()));
        }
    }

    pub fn report(&self) -> Report {
        let (mut report, mut bytes) = (
            Report {
                deaths: self.deaths,
                ..Report::default()
            },
            0,
        );
        for client in self.bots.iter().map(|(connection, _)| &connection.client) {
            report.first_ending = report.first_ending.or(client.error().cloned());
            let Some(traffic) = client.session().map(|session| session.traffic()) else {
                report.refused += u32::from(client.error().is_some());
                continue;
            };
            report.joined += 1;
            report.dropped += u32::from(client.error().is_some());
            report.checksums += traffic.checksums;
            report.mismatches += traffic.mismatches;
            bytes += traffic.down_bytes;
        }
        Report {
            down_bytes_per_client_second: rounded(
                bytes as f64 / self.connected.as_secs_f64().max(1e-3),
            ),
            ..report
        }
    }
}
