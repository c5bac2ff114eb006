//! A client on the test network, and the scripts that steer it.

use super::{LinkConditions, OrderedLink};
use crate::arena::{Angle, GameRng, Heading, Input, Steer};
use crate::bounded_text::ChatLine;
use crate::client::{Bot, Client, PredictedState};
use crate::game::RoundResult;
use crate::net::Datagram;
use crate::protocol::ServerEvent;
use rand::{RngExt, SeedableRng};
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

/// About 60 Hz, but not quite the server's rate, as on a real display.
const DEFAULT_FRAME_PERIOD: Duration = Duration::from_micros(16_670);

/// Stands in for a person: gives the input for each tick, or `None` for the autopilot.
pub type InputScript = Box<dyn FnMut(&PredictedState) -> Option<Input>>;

/// A client with its address, its link and its driver. A test may change any of them as it runs.
pub struct TestClient {
    pub client: Client,
    pub address: SocketAddr,
    pub link: LinkConditions,
    /// If there is one, it is used in the place of `link`.
    pub ordered_link: Option<OrderedLink>,
    /// With neither a bot nor a script, the autopilot steers.
    pub bot: Option<Bot>,
    pub script: Option<InputScript>,
    /// What a key that is held asks for. It is read in every frame, as a window's is.
    pub held: Option<Input>,
    /// Every event that it has received.
    pub events: Vec<ServerEvent>,
    pub frame_period: Duration,
    /// The last datagram that it sent.
    pub last_sent: Vec<u8>,
    pub(super) next_frame: Instant,
}

impl TestClient {
    pub fn new(
        client: Client,
        address: SocketAddr,
        link: LinkConditions,
        first_frame: Instant,
    ) -> TestClient {
        TestClient {
            client,
            address,
            link,
            ordered_link: None,
            bot: None,
            script: None,
            held: None,
            events: Vec::new(),
            frame_period: DEFAULT_FRAME_PERIOD,
            last_sent: Vec::new(),
            next_frame: first_frame,
        }
    }

    pub fn count_events(&self, is_counted: impl Fn(&ServerEvent) -> bool) -> usize {
        self.events.iter().filter(|event| is_counted(event)).count()
    }

    pub fn chat_lines(&self) -> Vec<ChatLine> {
        let mut lines = Vec::new();
        for event in &self.events {
            if let ServerEvent::Chat(_, line) = event {
                lines.push(line.clone());
            }
        }
        lines
    }

    pub fn round_results(&self) -> Vec<&RoundResult> {
        let mut results = Vec::new();
        for event in &self.events {
            if let ServerEvent::RoundEnded(result) = event {
                results.push(result);
            }
        }
        results
    }

    /// Does what the game does in one frame, and returns the datagrams to send.
    pub fn run_frame(&mut self, now: Instant) -> Vec<Datagram> {
        self.next_frame += self.frame_period;
        let new_ticks = self.client.advance(now);
        let inputs: Vec<Option<Input>> = (0..new_ticks).map(|_| self.next_input()).collect();
        if new_ticks == 0
            && let Some((held, session)) = self.held.zip(self.client.session_mut())
        {
            session.revise_steering(held.steer);
        }
        self.client.send_inputs(&inputs);

        if let Some(session) = self.client.session_mut() {
            if let Some(bot) = &mut self.bot {
                bot.update(session);
            }
            self.events.extend(session.take_events());
        }

        let datagrams: Vec<Datagram> = self.client.take_datagrams().collect();
        if let Some(last) = datagrams.last() {
            self.last_sent.clone_from(&last.bytes);
        }
        datagrams
    }

    fn next_input(&mut self) -> Option<Input> {
        let state = self.client.session()?.state();
        let from_bot = self.bot.as_mut().and_then(|bot| bot.drive(state));
        from_bot
            .or(self.held)
            .or_else(|| self.script.as_mut()?(state))
    }
}

/// The input that steers for `heading`, with no boost and no attack.
pub fn cruise(heading: impl Into<Heading>) -> Input {
    Input {
        steer: Steer {
            heading: heading.into(),
            boost: false,
        },
        attack: false,
    }
}

/// Whether a script holds the boost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScriptSpeed {
    Cruising,
    Boosting,
}

/// A script that picks a new heading within 90° about three times a second, and turns back from
/// the boundary.
pub fn wander(seed: u64, speed: ScriptSpeed) -> InputScript {
    const MAX_TURN: i32 = Angle::degrees(90);
    const MEAN_TICKS_BETWEEN_TURNS: u32 = 20;

    let mut rng = GameRng::seed_from_u64(seed);
    let mut input = Input::default();
    Box::new(move |state| {
        let head = state.own()?.head;
        if rng.random_ratio(1, MEAN_TICKS_BETWEEN_TURNS) {
            let random = head.facing.turned(rng.random_range(-MAX_TURN..=MAX_TURN));
            let to_centre = head.at.angle().turned(Angle::TURN / 2);
            let heading = if head.at.length() > state.field.radius / 2 {
                head.facing.toward(to_centre, MAX_TURN)
            } else {
                random
            };
            input.steer = Steer {
                heading: heading.into(),
                boost: speed == ScriptSpeed::Boosting,
            };
        }
        Some(input)
    })
}
