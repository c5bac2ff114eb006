//! `toguro bots`: real clients, on real sockets, that play and respawn by themselves.

use super::arguments::BotArgs;
use super::context::CommandContext;
use super::output::{print, rounded};
use crate::bounded_text::Name;
use crate::client::{
    Bot, Client, ConnectionError, GivenPasswords, JoinRequest, OpenGamePolicy, SocketClient,
};
use crate::game::{Profile, Role, RunEnding};
use crate::net::{Address, ArrivalTiming, Bind, LinkKind};
use crate::peer::{Peer, PeerSeat, SocketPeer, Willingness};
use crate::protocol::{Credential, Nonce, PlayerSecret, SeatGroup, ServerEvent, TokenSeat};
use serde::Serialize;
use std::net::SocketAddr;
use std::time::Duration;
use std::{io, thread};
use web_time::Instant;

/// Bots update as often as a window on a 60 Hz display.
const UPDATE_PERIOD: Duration = Duration::from_micros(16_667);
/// Keeps the rate of traffic finite when no bot ever joined.
const MIN_CONNECTED_SECONDS: f64 = 1e-3;

/// Plays, prints a report, and fails unless every bot joined and stayed.
pub fn run(args: &BotArgs, context: &CommandContext) -> anyhow::Result<()> {
    let servers = args.address.parse::<Address>()?.resolve(context.bind)?;
    let name = context.name.as_deref().unwrap_or("Bot");
    let secret = PlayerSecret::of_text(&context.folders.player_secret());
    let mut bots = BotGroup::join(
        &servers,
        args.count,
        name,
        &args.password,
        secret,
        context.bind,
    )?;

    let duration = Duration::from_secs(args.seconds.into());
    bots.play(duration, |_| !context.stop.is_requested());
    let report = bots.report();

    // The bots leave first, since printing may block.
    drop(bots);
    print(&serde_json::to_value(&report)?, "", args.format)?;

    if let Some(error) = report.first_error {
        anyhow::bail!("not every bot joined and stayed: {error}");
    }
    Ok(())
}

/// What a group of bots has seen, summed over all of them. The fields are the command's JSON keys.
#[derive(Default, Serialize)]
pub struct BotReport {
    pub joined: u32,
    /// The bots that gave up or were turned away before they joined.
    pub refused: u32,
    /// The bots that joined and then lost their connection.
    pub dropped: u32,
    deaths: u32,
    /// How many of the server's checksums were compared with a client's own state.
    checksums: u64,
    /// How many of those differed.
    pub mismatches: u64,
    pub down_bytes_per_client_second: f64,
    #[serde(skip)]
    first_error: Option<ConnectionError>,
}

/// Bots that play on one server, from one thread. Dropping the group disconnects them.
pub struct BotGroup {
    machine: SocketPeer<BotClient>,
    /// Whether they were given a password, and have not yet warned that the game has none.
    expects_password: bool,
}

/// A bot with its connection.
struct BotClient {
    connection: SocketClient,
    bot: Bot,
    deaths: u32,
    time_connected: Duration,
}

impl BotGroup {
    /// Starts to connect `count` bots, each called `name` with its own number.
    pub fn join(
        servers: &[SocketAddr],
        count: u16,
        name: &str,
        password: &str,
        secret: PlayerSecret,
        bind: Bind,
    ) -> io::Result<BotGroup> {
        let passwords = GivenPasswords::of_game(password, OpenGamePolicy::Accept);
        let machine = Nonce(rand::random());
        let mut bots = Vec::new();
        for number in 1..=count {
            let request = JoinRequest {
                link: LinkKind::Udp,
                servers: servers.to_vec(),
                profile: Profile {
                    name: Name::new(name).numbered(number.into()),
                    skin: number as u8,
                    custom_skin: None,
                },
                role: Role::Player,
                seats: SeatGroup::last_at(machine),
                passwords: passwords.clone(),
                secret,
                token_seat: TokenSeat::Bot(number),
            };
            bots.push(BotClient {
                connection: SocketClient::open(request, bind, ArrivalTiming::WhenRead)?,
                bot: Bot::new(number.into()),
                deaths: 0,
                time_connected: Duration::ZERO,
            });
        }
        let mut bots = bots.into_iter();
        let first = bots
            .next()
            .ok_or_else(|| io::Error::other("there must be a bot"))?;
        Ok(BotGroup {
            machine: SocketPeer::new(Peer::new(first, bots.collect(), None), bind),
            expects_password: passwords.is_any_set(),
        })
    }

    /// Plays for `duration`, or until no bot is left, but always until every bot has had the
    /// server's answer. `proceed` is told the share of the time that has passed, and stops the bots
    /// by returning false.
    pub fn play(&mut self, duration: Duration, mut proceed: impl FnMut(f32) -> bool) {
        let started = Instant::now();
        let mut last_update = started;

        while proceed(started.elapsed().div_duration_f32(duration)) {
            let now = Instant::now();
            let elapsed = now - last_update;
            last_update = now;

            self.machine.update(Willingness::Unwilling);
            let mut is_any_playing = false;
            let mut is_any_joining = false;
            for bot in self
                .machine
                .peer
                .seats_mut()
                .filter(|bot| !bot.has_failed())
            {
                bot.update(elapsed);
                is_any_playing |= bot.has_joined();
                is_any_joining |= !bot.has_joined();
            }

            self.warn_of_open_game();

            let is_over = !is_any_playing || started.elapsed() >= duration;
            if is_over && !is_any_joining {
                return;
            }
            thread::sleep(UPDATE_PERIOD.saturating_sub(last_update.elapsed()));
        }
    }

    /// Bots have nobody to ask whether to join a game that has not proved their password.
    fn warn_of_open_game(&mut self) {
        let mut sessions = self
            .machine
            .peer
            .seats()
            .filter_map(|bot| bot.connection.client.session());
        if self.expects_password
            && sessions.any(|session| session.credential() == Credential::Anonymous)
        {
            log::warn!("{}", ConnectionError::PasswordNotProved);
            self.expects_password = false;
        }
    }

    pub fn report(&self) -> BotReport {
        let mut report = BotReport::default();
        let mut down_bytes = 0;
        let mut time_connected = Duration::ZERO;

        for bot in self.machine.peer.seats() {
            let client = &bot.connection.client;
            if report.first_error.is_none() {
                report.first_error = client.error().cloned();
            }
            report.deaths += bot.deaths;
            time_connected += bot.time_connected;

            let Some(session) = client.session() else {
                report.refused += u32::from(bot.has_failed());
                continue;
            };
            let traffic = session.traffic();
            report.joined += 1;
            report.dropped += u32::from(bot.has_failed());
            report.checksums += traffic.checksums;
            report.mismatches += traffic.mismatches;
            down_bytes += traffic.down_bytes;
        }

        let client_seconds = time_connected.as_secs_f64().max(MIN_CONNECTED_SECONDS);
        report.down_bytes_per_client_second = rounded(down_bytes as f64 / client_seconds);
        report
    }
}

impl PeerSeat for BotClient {
    fn client(&self) -> &Client {
        &self.connection.client
    }

    fn client_mut(&mut self) -> &mut Client {
        &mut self.connection.client
    }
}

impl BotClient {
    fn has_joined(&self) -> bool {
        self.connection.client.session().is_some()
    }

    fn has_failed(&self) -> bool {
        self.connection.client.error().is_some()
    }

    fn update(&mut self, elapsed: Duration) {
        let new_ticks = self.connection.advance();
        let mut inputs = Vec::new();
        if let Some(session) = self.connection.client.session() {
            for _ in 0..new_ticks {
                inputs.push(self.bot.drive(session.state()));
            }
        }
        self.connection.send_inputs(&inputs);

        let Some(session) = self.connection.client.session_mut() else {
            return;
        };

        self.bot.update(session);
        for event in session.take_events() {
            if let ServerEvent::RunEnded(_, RunEnding::Died(_)) = event {
                self.deaths += 1;
            }
        }
        self.time_connected += elapsed;
    }
}
