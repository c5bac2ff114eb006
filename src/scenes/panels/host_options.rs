//! What a host may choose on top of the stage.

use crate::arena::{ArenaSize, Mode};
use crate::assets::Msg;
use crate::gui::{Chooser, Focus, Form, Layer, Reply, Shared, TextField, Toggle, share};
use crate::input::InputEvent;
use crate::scenes::leaf::Place;
use crate::scenes::root::RootNode;
use crate::sequence::Lent;
use crate::server::Hosting;
use crate::view::hud::clock_time;
use std::collections::BTreeSet;

const ROUND_SECONDS: [u16; 6] = [30, 60, 120, 180, 300, 600];
const PLAYER_LIMITS: [u16; 10] = [2, 4, 8, 12, 16, 24, 32, 64, 128, 256];

#[derive(Clone, Copy)]
enum Choice {
    Mode(Mode),
    RoundSeconds(u16),
    Size(ArenaSize),
    Classic(bool),
    MaxPlayers(u16),
    Edited,
    Keyboard,
    Done,
}

pub struct HostOptions {
    hosting: Shared<Box<Hosting>>,
    password: Shared<TextField<Choice>>,
    form: Form<Choice>,
}

pub fn mode_name(mode: Mode) -> Msg {
    match mode {
        Mode::Stage => Msg::ModeStage,
        Mode::Timed => Msg::ModeTimed,
        Mode::LastStanding => Msg::ModeLastStanding,
    }
}

/// The usual steps, and the present value if the command line gave another.
fn steps(usual: &[u16], present: u16) -> impl Iterator<Item = u16> + use<> {
    usual
        .iter()
        .copied()
        .chain([present])
        .collect::<BTreeSet<_>>()
        .into_iter()
}

impl HostOptions {
    /// `with_door` adds who may come in, which is settled once a game is open.
    pub fn new(hosting: Shared<Box<Hosting>>, with_door: bool, root: &RootNode) -> HostOptions {
        let Hosting {
            options,
            max_players,
            password,
            ..
        } = *hosting.borrow().clone();
        let modes = [Mode::Stage, Mode::Timed, Mode::LastStanding]
            .map(|mode| (root.say(mode_name(mode)), mode));
        let rounds = steps(&ROUND_SECONDS, options.round_seconds)
            .map(|seconds| (clock_time(seconds.into()), seconds));
        let sizes = [
            (Msg::SizeTight, ArenaSize::Tight),
            (Msg::Normal, ArenaSize::Normal),
            (Msg::SizeRoomy, ArenaSize::Roomy),
        ];
        let password = TextField::new(
            root.say(Msg::Password),
            &password,
            120,
            [Choice::Edited, Choice::Done, Choice::Keyboard],
        );
        let password = share(password.with_placeholder(root.say(Msg::NoPassword)));
        let mut form = Form::new()
            .row(Chooser::new(
                root.say(Msg::Mode),
                modes,
                &options.mode,
                Choice::Mode,
            ))
            .row(Chooser::new(
                root.say(Msg::RoundLength),
                rounds,
                &options.round_seconds,
                Choice::RoundSeconds,
            ))
            .row(Chooser::new(
                root.say(Msg::ArenaSize),
                sizes.map(|(name, size)| (root.say(name), size)),
                &options.size,
                Choice::Size,
            ))
            .row(Toggle::new(
                root.say(Msg::Classic),
                options.classic,
                Choice::Classic,
            ));
        if with_door {
            let limits = steps(&PLAYER_LIMITS, max_players).map(|limit| (limit.to_string(), limit));
            form = form
                .row(Chooser::new(
                    root.say(Msg::PlayerLimit),
                    limits,
                    &max_players,
                    Choice::MaxPlayers,
                ))
                .row(password.clone());
        }
        HostOptions {
            hosting,
            password,
            form: form.row(root.button(Msg::Done, Choice::Done)),
        }
    }
}

impl<N: Place> Layer<N> for HostOptions {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, lent: &mut Lent<'_, N>) -> Reply<N> {
        let (root, mut hosting) = (N::root(lent), self.hosting.borrow_mut());
        match root.choice(&mut self.form, event, Choice::Done) {
            Some(Choice::Mode(mode)) => hosting.options.mode = mode,
            Some(Choice::RoundSeconds(seconds)) => hosting.options.round_seconds = seconds,
            Some(Choice::Size(size)) => hosting.options.size = size,
            Some(Choice::Classic(classic)) => hosting.options.classic = classic,
            Some(Choice::MaxPlayers(limit)) => hosting.max_players = limit,
            Some(Choice::Keyboard) => return root.open_keyboard(&self.password),
            Some(Choice::Done) => {
                hosting.password = self.password.borrow().text().into();
                return Reply::Close;
            }
            Some(Choice::Edited) | None => {}
        }
        Reply::Stay
    }

    fn draw(&mut self, lent: &mut Lent<'_, N>) {
        let (root, height) = (N::root(lent), self.form.height() + 96.0);
        root.form_page(root.say(Msg::HostOptions), &mut self.form, 680.0, height);
    }
}
