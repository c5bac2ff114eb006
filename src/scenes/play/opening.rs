//! From a plan to a connection. All of it runs on a worker thread.

use crate::arena::{HostOptions, Tick};
use crate::assets::{CAMPAIGN, Stage, StageError};
use crate::client::{JoinRequest, Session, SocketClient};
use crate::net::{Address, Bind, Socket};
use crate::protocol::{Name, Nonce, Password, Profile, Run};
use crate::scenes::failure::Failure;
use crate::scenes::worker::Progress;
use crate::server::{HostKind, ServerConfig, ServerThread, StageSetup};
use crate::store::{self, RankingEntry, Store};
use jiff::Timestamp;
use std::thread;
use std::time::Duration;

#[derive(Clone)]
pub enum Plan {
    Own(Box<Hosting>),
    /// As typed, so that the Join screen can show it again.
    Join {
        address: String,
        password: String,
    },
}

/// A game on this machine's own server thread.
#[derive(Clone)]
pub struct Hosting {
    /// False for solo, which listens on loopback, on any port, for one player.
    pub is_open: bool,
    /// Solo starts on Watch instead of entering the arena.
    pub only_watches: bool,
    pub stage: StageChoice,
    pub options: HostOptions,
    pub seed: Option<u64>,
    pub port: Option<u16>,
    pub password: String,
    pub max_players: u16,
}

#[derive(Clone)]
pub enum StageChoice {
    Named(String),
    Loaded(Box<Stage>),
}

/// The connection is declared first, so that it says goodbye before the server stops.
pub struct GameConnection {
    pub connection: SocketClient,
    pub server: Option<ServerThread>,
}

impl GameConnection {
    pub fn session(&self) -> Option<&Session> {
        self.connection.client.session()
    }
}

impl StageChoice {
    pub fn id(&self) -> &str {
        match self {
            StageChoice::Named(id) => id,
            StageChoice::Loaded(stage) => &stage.id,
        }
    }
}

impl Hosting {
    pub const USUAL_MAX_PLAYERS: u16 = 64;

    pub fn open() -> Hosting {
        let stage = StageChoice::Named("endless-small".into());
        Hosting {
            is_open: true,
            only_watches: false,
            stage,
            options: HostOptions::default(),
            seed: None,
            port: None,
            password: String::new(),
            max_players: Hosting::USUAL_MAX_PLAYERS,
        }
    }

    /// On the first stage that is not cleared yet.
    pub fn solo(progress: &store::CampaignProgress) -> Hosting {
        let open = Hosting::open();
        let next = CAMPAIGN
            .iter()
            .map(|(id, _)| *id)
            .find(|id| progress.best(id).is_none());
        Hosting {
            is_open: false,
            stage: next.map_or(open.stage.clone(), |id| StageChoice::Named(id.into())),
            ..open
        }
    }

    pub fn config(&self, name: Name, keeper: HostKind) -> ServerConfig {
        let max_players = if self.is_open { self.max_players } else { 1 };
        ServerConfig {
            name,
            host_kind: keeper,
            password: Password::new(&self.password),
            max_players,
            seed: self.seed.unwrap_or_else(rand::random),
            first_tick: Tick(0),
        }
    }
}

/// Reads the stage and its ranking.
pub fn programme(hosting: &Hosting, store: &Store) -> Result<StageSetup, StageError> {
    let stage = match &hosting.stage {
        StageChoice::Named(name) => Stage::load(name)?,
        StageChoice::Loaded(stage) => (**stage).clone(),
    };
    let run = |entry: &RankingEntry| Run {
        name: Name::new(&entry.name),
        score: entry.score,
        kills: entry.kills,
        unix_time: entry.time.as_second(),
    };
    let ranking = store
        .ranking()
        .of_stage(&stage.id)
        .take(store::MAX_RANKED_RUNS)
        .map(run)
        .collect();
    Ok(StageSetup {
        stage,
        options: hosting.options,
        ranking,
    })
}

pub fn entry(stage: String, run: Run) -> RankingEntry {
    RankingEntry {
        stage,
        name: run.name.to_string(),
        score: run.score,
        kills: run.kills,
        time: Timestamp::from_second(run.unix_time).unwrap_or_default(),
    }
}

/// Passes a server's finished runs to the thread that writes files.
pub fn recorder(store: &Store) -> impl Fn(String, Run) + Send + 'static {
    let store = store.clone();
    move |stage, run| store.record_run(entry(stage, run))
}

/// `Ok(None)` if the player cancelled.
pub fn open(
    plan: &Plan,
    profile: Profile,
    bind: Bind,
    store: &Store,
    progress: &Progress,
) -> Result<Option<GameConnection>, Failure> {
    let nonce = Nonce(rand::random());
    let (server, servers, password) = match plan {
        Plan::Join { address, password } => {
            (None, address.parse::<Address>()?.resolve(bind)?, password)
        }
        Plan::Own(hosting) => {
            let programme = programme(hosting, store)?;
            if !progress.reach(0.2) {
                return Ok(None);
            }
            let (bind, port, keeper) = if hosting.is_open {
                (bind, hosting.port, HostKind::Host(nonce))
            } else {
                (Bind::LOOPBACK, Some(0), HostKind::Solo(nonce))
            };
            let server = ServerThread::start(
                Socket::listen(bind, port)?,
                hosting.config(profile.name.clone(), keeper),
                programme,
                recorder(store),
            )?;
            let own = (bind.own_address(), server.address().port()).into();
            (Some(server), vec![own], &hosting.password)
        }
    };
    let mut line = GameConnection {
        connection: SocketClient::open(JoinRequest {
            servers,
            nonce,
            profile,
            password: Password::new(password),
        })?,
        server,
    };
    // The connection's own time-outs end this.
    loop {
        line.connection.update(|_| None);
        if let Some(ending) = line.connection.client.error() {
            return Err(ending.clone().into());
        }
        match line.session() {
            Some(session) if session.active_stage().is_some() => return Ok(Some(line)),
            session if !progress.reach(if session.is_some() { 0.8 } else { 0.4 }) => {
                return Ok(None);
            }
            _ => thread::sleep(Duration::from_millis(2)),
        }
    }
}
