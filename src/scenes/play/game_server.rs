//! The server of a game, as this machine knows it. It tells solo, host and guest apart.

use crate::assets::Msg;
use crate::client::{ActiveStage, Session};
use crate::net::Bind;
use crate::protocol::ListedStage;
use crate::scenes::plan::{Joining, Plan};
use crate::server::{GameKind, HandoverControl, Hosting, Server, ServerThread, StageChoice};
use crate::site::Downloads;
use std::io;

/// Where the game runs.
pub enum GameServer {
    /// On a thread of this program, which ends when this is dropped.
    Local {
        hosting: Box<Hosting>,
        thread: ServerThread,
    },
    /// On someone else's machine.
    Remote(Joining),
}

impl GameServer {
    /// Gives this machine's server the stages of these choices, and waits until it has them, so
    /// that a command which follows can name them.
    pub fn add_stages(&self, hosting: &Hosting) {
        if let GameServer::Local { thread, .. } = self {
            let stages: Vec<_> = hosting.stages().filter_map(StageChoice::at_hand).collect();
            thread.ask(|server, _| {
                for stage in stages {
                    server.add_stage(stage);
                }
            });
        }
    }

    /// The choices that the server runs with. `None` for a guest.
    pub fn hosting(&self) -> Option<&Hosting> {
        match self {
            GameServer::Local { hosting, .. } => Some(hosting),
            GameServer::Remote(_) => None,
        }
    }

    /// The choices that the game is played by now, as the server has told them.
    pub fn present_rules(&self, stage: &ActiveStage, session: &Session) -> Hosting {
        let mut hosting = self.hosting().cloned().unwrap_or_else(Hosting::open);
        let choice = |listed: &ListedStage| {
            let own = hosting
                .stages()
                .find(|choice| choice.id() == listed.id.as_str());
            own.cloned().unwrap_or(StageChoice::Listed(listed.clone()))
        };
        let playlist: Vec<StageChoice> = stage.playlist.iter().map(choice).collect();
        hosting.set_playlist(playlist);
        hosting.options = stage.hosts_options;
        hosting.options.allows_bumpers = session.access.allows_bumpers;
        if let Some(lan) = hosting.kind.lan_mut() {
            lan.max_players = session.access.max_players;
        }
        hosting
    }

    /// What is left of `bind` for this game's sockets. A solo game keeps to loopback.
    pub fn confine(&self, bind: Bind) -> Bind {
        if self.is_solo() { Bind::LOOPBACK } else { bind }
    }

    /// Tells this machine's server whether its host is in a menu, for which it may pause the arena.
    pub fn set_host_in_menu(&self, is_in_menu: bool) {
        self.run(move |server| server.set_host_in_menu(is_in_menu));
    }

    /// Has this machine's server offer these files for download, or none.
    pub fn share(&mut self, downloads: Option<Downloads>) -> io::Result<()> {
        match self {
            GameServer::Local { thread, .. } => thread.share(downloads),
            GameServer::Remote(_) => Ok(()),
        }
    }

    /// Takes the choices with which the host has changed the rules. Passwords never travel, so the
    /// server is handed them here.
    pub fn set_hosting(&mut self, picked: Hosting) {
        let passwords = picked.passwords();
        self.run(|server| server.set_passwords(passwords));
        if let GameServer::Local { hosting, .. } = self {
            **hosting = picked;
        }
    }

    pub fn is_solo(&self) -> bool {
        self.hosting()
            .is_some_and(|hosting| hosting.kind.lan().is_none())
    }

    /// Whether this machine runs a game that others can join.
    pub fn is_host(&self) -> bool {
        self.hosting()
            .is_some_and(|hosting| hosting.kind.lan().is_some())
    }

    /// `None` unless this machine runs a game that others can join.
    pub fn handover(&self) -> Option<&HandoverControl> {
        match self {
            GameServer::Local { thread, .. } if self.is_host() => Some(thread.handover()),
            GameServer::Local { .. } | GameServer::Remote(_) => None,
        }
    }

    /// Whether this machine hosts, and has not heard from any other.
    pub fn is_unreached(&self) -> bool {
        match self {
            GameServer::Local { thread, .. } => self.is_host() && !thread.is_reached(),
            GameServer::Remote(_) => false,
        }
    }

    /// Whether this machine has taken a game over whose guests knock at its port.
    pub fn expects_knocks(&self) -> bool {
        matches!(self, GameServer::Local { thread, .. } if thread.expects_knocks())
    }

    /// `None` for a guest.
    pub fn kind(&self) -> Option<&GameKind> {
        self.hosting().map(|hosting| &hosting.kind)
    }

    pub fn is_trial(&self) -> bool {
        matches!(self.kind(), Some(GameKind::Trial))
    }

    /// Whether the picker of solo stages is a way out. A host has it among the rules.
    pub fn leads_to_picker(&self) -> bool {
        matches!(self.kind(), Some(GameKind::Solo))
    }

    /// Whether its runs, stars and replays are saved on this machine.
    pub fn is_recorded(&self) -> bool {
        self.kind().is_none_or(GameKind::is_recorded)
    }

    /// The label of a button that leaves the game: `usual`, unless that leads back to the editor.
    pub fn leave_label(&self, usual: Msg) -> Msg {
        if self.is_trial() {
            Msg::ToEditor
        } else {
            usual
        }
    }

    pub fn is_guest(&self) -> bool {
        self.hosting().is_none()
    }

    /// The plan that leads to this server.
    pub fn plan(&self) -> Plan {
        match self {
            GameServer::Local { hosting, .. } => Plan::Local(hosting.clone()),
            GameServer::Remote(joining) => Plan::Join(joining.clone()),
        }
    }

    /// Has the server of this machine do something. Does nothing for a guest.
    fn run(&self, task: impl FnOnce(&mut Server) + Send + 'static) {
        if let GameServer::Local { thread, .. } = self {
            thread.run(|server, _| task(server));
        }
    }
}
