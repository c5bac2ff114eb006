//! From a plan to a connection, in the background.
//!
//! Solo, host and guest take one path: the first two start a server, and then all three join one.

use super::connected_game::ConnectedGame;
use super::evening::Evening;
use super::game_seats::GameSeats;
use super::game_server::GameServer;
use super::loaded_stage::LoadedStage;
use super::own_machine::OwnMachine;
use super::own_server;
use super::seat::{JoinedClient, Seat};
use crate::client::{ActiveStage, GivenPasswords, JoinRequest, OpenGamePolicy, SocketClient};
use crate::game::{Profile, Role};
use crate::input::SeatId;
use crate::net::{Address, ArrivalTiming, Bind, ClientSocket};
use crate::peer::{Peer, SocketPeer};
use crate::protocol::{Password, PlayerSecret, SeatGroup, TokenSeat};
use crate::scenes::failure::{Failure, Task};
use crate::scenes::plan::Plan;
use crate::scenes::resources::{PlatformKind, Resources};
use crate::scenes::worker::{WorkProgress, Worker};
use crate::server::Hosting;
use crate::store::Store;
use jiff::Timestamp;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

/// The progress that is shown at each step.
const SERVER_STARTED_PROGRESS: f32 = 0.2;
const HANDSHAKE_PROGRESS: f32 = 0.4;
const AWAITING_STAGE_PROGRESS: f32 = 0.8;

/// A connection that is being made. Dropping it gives up.
pub struct PendingConnection {
    plan: Plan,
    bind: Bind,
    store: Store,
    platform: PlatformKind,
    password_wait_seconds: Arc<AtomicU16>,
    worker: Worker<Result<Option<NewConnection>, Failure>>,
}

/// The seats that have joined and received their stage.
struct NewConnection {
    // Declared first, so that they say goodbye before the server stops.
    seats: Vec<JoinedSeat>,
    server: GameServer,
    stage: Arc<ActiveStage>,
    evening: Evening,
}

struct JoinedSeat {
    id: SeatId,
    profile: Profile,
    client: JoinedClient,
}

/// What the worker needs to know about this machine and the people at it.
struct Connector {
    seats: Vec<(SeatId, Profile)>,
    own_machine: OwnMachine,
    /// Where the worker says how long the server makes it wait. Zero if it does not.
    password_wait_seconds: Arc<AtomicU16>,
}

impl PendingConnection {
    pub fn start(plan: Plan, resources: &Resources) -> PendingConnection {
        let mut seats = Vec::new();
        for id in resources.seats.ids() {
            let profile = resources.seats.profile(id, resources.preferences);
            seats.extend(profile.map(|profile| (id, profile)));
        }
        // A TV has no snake, so nobody joins beside it.
        if plan.role() == Role::Tv {
            seats.truncate(1);
        }

        let host_name = seats.first().map(|(_, profile)| profile.name.clone());
        let connector = Connector {
            seats,
            own_machine: OwnMachine::new(host_name.unwrap_or_default(), resources),
            password_wait_seconds: Arc::default(),
        };
        PendingConnection {
            plan: plan.clone(),
            bind: resources.bind,
            store: resources.saved.store().clone(),
            platform: resources.platform,
            password_wait_seconds: Arc::clone(&connector.password_wait_seconds),
            worker: Worker::in_steps(async move |progress| connector.connect(plan, progress).await),
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.worker.progress()
    }

    /// While the server makes this player wait because of wrong passwords, for how much longer.
    pub fn password_wait_seconds(&self) -> Option<u16> {
        let seconds = self.password_wait_seconds.load(Ordering::Relaxed);
        (seconds > 0).then_some(seconds)
    }

    /// The game, as soon as it is connected.
    pub fn poll(&self) -> Result<Option<ConnectedGame>, Failure> {
        let Some(result) = self.worker.poll() else {
            return Ok(None);
        };
        let Some(connection) = result.map_err(|cause| Task::Loading.failed(cause))?? else {
            return Ok(None);
        };
        let joined = connection.seats.into_iter();
        let mut seats =
            joined.map(|seat| Seat::new(seat.id, seat.client, seat.profile, &self.store.folders));
        let Some(first) = seats.next() else {
            return Ok(None);
        };

        let joined_at = first.client.session().server_address();
        let own_server = (!connection.server.is_guest()).then_some(joined_at);
        let peer = Peer::new(first, seats.collect(), own_server);
        let mut game = ConnectedGame::new(
            GameSeats::new(SocketPeer::new(peer, self.bind)),
            connection.server,
            LoadedStage::new(connection.stage),
            self.platform.is_desktop().then(|| self.store.clone()),
        );
        game.evening = connection.evening;
        if game.server.hosting().is_some_and(Hosting::shares_game) {
            game.sharing.start();
        }
        Ok(Some(game))
    }
}

impl Connector {
    /// `Ok(None)` if nobody is at this machine.
    async fn connect(
        &self,
        plan: Plan,
        progress: &WorkProgress,
    ) -> Result<Option<NewConnection>, Failure> {
        match plan {
            Plan::Join(joining) => {
                let addresses = joining
                    .address
                    .parse::<Address>()?
                    .resolve(self.own_machine.bind)?;
                let passwords = GivenPasswords {
                    game: Password::new(&joining.password),
                    admin: Password::new(&joining.admin_password),
                    ..GivenPasswords::default()
                };
                let request =
                    self.join_request(addresses, passwords, joining.role, self.saved_secret());
                self.join(request, GameServer::Remote(joining), progress)
                    .await
            }
            Plan::Local(hosting) => {
                let (thread, address) = own_server::start(&hosting, &self.own_machine)?;
                progress.pause(SERVER_STARTED_PROGRESS).await;
                let passwords = GivenPasswords {
                    game: hosting.passwords().game,
                    if_open: OpenGamePolicy::Refuse,
                    ..GivenPasswords::default()
                };
                // Nobody comes back to a solo game, so it saves no secret.
                let secret = match hosting.kind.lan() {
                    Some(_) => self.saved_secret(),
                    None => PlayerSecret::random(),
                };
                let request = self.join_request(vec![address], passwords, hosting.role(), secret);
                self.join(request, GameServer::Local { hosting, thread }, progress)
                    .await
            }
        }
    }

    fn saved_secret(&self) -> PlayerSecret {
        PlayerSecret::of_text(&self.own_machine.store.folders.player_secret())
    }

    /// Each seat puts its own number and profile into it.
    fn join_request(
        &self,
        servers: Vec<SocketAddr>,
        passwords: GivenPasswords,
        role: Role,
        secret: PlayerSecret,
    ) -> JoinRequest {
        JoinRequest {
            servers,
            link: ClientSocket::LINK,
            profile: Profile::default(),
            role,
            seats: SeatGroup::last_at(self.own_machine.nonce),
            passwords,
            secret,
            token_seat: TokenSeat::Window(0),
        }
    }

    /// Joins the seats one after another. The first asks for room for all of them.
    async fn join(
        &self,
        mut request: JoinRequest,
        server: GameServer,
        progress: &WorkProgress,
    ) -> Result<Option<NewConnection>, Failure> {
        let mut seats: Vec<JoinedSeat> = Vec::new();
        let mut stage = None;
        let bind = server.confine(self.own_machine.bind);
        for (id, profile) in self.seats.iter().cloned() {
            request.token_seat = TokenSeat::Window(seats.len());
            request.profile = profile.clone();
            request.seats.seats_to_follow = (self.seats.len() - seats.len() - 1) as u8;
            let Some(client) = self
                .join_seat(request.clone(), bind, &mut seats, progress)
                .await?
            else {
                return Ok(None);
            };

            request.servers = vec![client.session().server_address()];
            stage = client.session().active_stage().cloned();
            seats.push(JoinedSeat {
                id,
                profile,
                client,
            });
        }
        let mut evening = Evening::default();
        if server.is_host() {
            evening = Evening::of_saved(&self.own_machine.store.read(), Timestamp::now());
        }
        Ok(stage.map(|stage| NewConnection {
            seats,
            server,
            stage,
            evening,
        }))
    }

    /// Runs a client until it has its stage. The client's own time-outs bound the wait.
    async fn join_seat(
        &self,
        request: JoinRequest,
        bind: Bind,
        earlier: &mut [JoinedSeat],
        progress: &WorkProgress,
    ) -> Result<Option<JoinedClient>, Failure> {
        let mut socket_client = SocketClient::open(request, bind, ArrivalTiming::Exact)?;
        loop {
            socket_client.run_on_autopilot();
            for seat in earlier.iter_mut() {
                seat.client.run_on_autopilot();
            }
            if let Some(error) = socket_client.client.error() {
                return Err(error.clone().into());
            }

            let wait_seconds = socket_client.client.password_wait_seconds().unwrap_or(0);
            self.password_wait_seconds
                .store(wait_seconds, Ordering::Relaxed);

            let session = socket_client.client.session();
            if session.is_some_and(|session| session.active_stage().is_some()) {
                return Ok(JoinedClient::new(socket_client));
            }

            let fraction = if session.is_some() || !earlier.is_empty() {
                AWAITING_STAGE_PROGRESS
            } else {
                HANDSHAKE_PROGRESS
            };
            progress.wait(fraction).await;
        }
    }
}
