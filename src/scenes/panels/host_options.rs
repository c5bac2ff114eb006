//! What a host may choose on top of the stage.

use crate::arena::{ArenaSize, HostOptions, Mode};
use crate::assets::Msg;
use crate::gui::{
    Chooser, Focus, Form, Layer, Reply, Shared, TextField, TextFieldMessages, Toggle, share,
};
use crate::input::InputEvent;
use crate::scenes::dialogs;
use crate::scenes::environment::LendsPresenter;
use crate::scenes::resources::{PAGE_FRAME_HEIGHT, Presenter};
use crate::server::Hosting;
use crate::view::hud::format_clock;
use glam::vec2;
use std::collections::BTreeSet;

const PAGE_WIDTH: f32 = 680.0;
const ROUND_SECONDS: [u16; 6] = [30, 60, 120, 180, 300, 600];
const PLAYER_LIMITS: [u16; 10] = [2, 4, 8, 12, 16, 24, 32, 64, 128, 256];
const MAX_PASSWORD_LETTERS: usize = 120;

/// Whether the panel offers the player limit and the password.
#[derive(Clone, Copy, PartialEq)]
pub enum AdmissionRows {
    Shown,
    /// Who may join is settled once a game is open.
    Hidden,
}

/// What the panel's form answers with.
#[derive(Clone, Copy)]
enum HostOptionsAction {
    SetMode(Mode),
    SetRoundSeconds(u16),
    SetSize(ArenaSize),
    SetClassic(bool),
    SetMaxPlayers(u16),
    EditPassword,
    OpenKeyboard,
    Done,
}

/// A form that edits the [`Hosting`] of the stage picker under it.
pub struct HostOptionsPanel {
    hosting: Shared<Hosting>,
    password: Shared<TextField<HostOptionsAction>>,
    form: Form<HostOptionsAction>,
}

impl HostOptionsPanel {
    pub fn new(
        hosting: Shared<Hosting>,
        admission_rows: AdmissionRows,
        presenter: &Presenter,
    ) -> HostOptionsPanel {
        let password = share(password_field(&hosting.borrow().password, presenter));

        let mut form = rules_form(hosting.borrow().options, presenter);
        if admission_rows == AdmissionRows::Shown {
            let limit = player_limit_chooser(hosting.borrow().max_players, presenter);
            form = form.row(limit).row(password.clone());
        }
        form = form.row(presenter.button(Msg::Done, HostOptionsAction::Done));

        HostOptionsPanel {
            hosting,
            password,
            form,
        }
    }
}

impl<E: LendsPresenter> Layer<E> for HostOptionsPanel {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = E::presenter(cx);
        let on_cancel = HostOptionsAction::Done;
        let Some(action) = presenter.handle_form(&mut self.form, event, on_cancel) else {
            return Reply::Stay;
        };
        let mut hosting = self.hosting.borrow_mut();
        match action {
            HostOptionsAction::SetMode(mode) => hosting.options.mode = mode,
            HostOptionsAction::SetRoundSeconds(seconds) => hosting.options.round_seconds = seconds,
            HostOptionsAction::SetSize(size) => hosting.options.size = size,
            HostOptionsAction::SetClassic(is_classic) => hosting.options.classic = is_classic,
            HostOptionsAction::SetMaxPlayers(limit) => hosting.max_players = limit,
            // The password is read when the panel closes.
            HostOptionsAction::EditPassword => {}
            HostOptionsAction::OpenKeyboard => {
                return dialogs::open_keyboard(&self.password, presenter);
            }
            HostOptionsAction::Done => {
                hosting.password = self.password.borrow().text().to_owned();
                return Reply::Close;
            }
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = E::presenter(cx);
        let heading = presenter.translate(Msg::HostOptions);
        let size = vec2(PAGE_WIDTH, self.form.height() + PAGE_FRAME_HEIGHT);
        presenter.draw_form_page(heading, &mut self.form, size);
    }
}

pub fn mode_name(mode: Mode) -> Msg {
    match mode {
        Mode::Stage => Msg::ModeStage,
        Mode::Timed => Msg::ModeTimed,
        Mode::LastStanding => Msg::ModeLastStanding,
    }
}

fn size_name(size: ArenaSize) -> Msg {
    match size {
        ArenaSize::Tight => Msg::SizeTight,
        ArenaSize::Normal => Msg::Normal,
        ArenaSize::Roomy => Msg::SizeRoomy,
    }
}

/// The rows that change how a round is played.
fn rules_form(options: HostOptions, presenter: &Presenter) -> Form<HostOptionsAction> {
    let mode = presenter.chooser(
        Msg::Mode,
        mode_name,
        options.mode,
        HostOptionsAction::SetMode,
    );
    let round_lengths = steps_including(&ROUND_SECONDS, options.round_seconds)
        .into_iter()
        .map(|seconds| (format_clock(seconds.into()), seconds));
    let round_length = Chooser::new(
        presenter.translate(Msg::RoundLength),
        round_lengths,
        &options.round_seconds,
        HostOptionsAction::SetRoundSeconds,
    );
    let size = presenter.chooser(
        Msg::ArenaSize,
        size_name,
        options.size,
        HostOptionsAction::SetSize,
    );
    let classic = Toggle::new(
        presenter.translate(Msg::Classic),
        options.classic,
        HostOptionsAction::SetClassic,
    );
    Form::new()
        .row(mode)
        .row(round_length)
        .row(size)
        .row(classic)
}

fn player_limit_chooser(current: u16, presenter: &Presenter) -> Chooser<u16, HostOptionsAction> {
    let limits = steps_including(&PLAYER_LIMITS, current)
        .into_iter()
        .map(|limit| (limit.to_string(), limit));
    let label = presenter.translate(Msg::PlayerLimit);
    Chooser::new(label, limits, &current, HostOptionsAction::SetMaxPlayers)
}

fn password_field(password: &str, presenter: &Presenter) -> TextField<HostOptionsAction> {
    let actions = TextFieldMessages {
        changed: HostOptionsAction::EditPassword,
        submitted: HostOptionsAction::Done,
        needs_keyboard: HostOptionsAction::OpenKeyboard,
    };
    let label = presenter.translate(Msg::Password);
    TextField::new(label, password, MAX_PASSWORD_LETTERS, actions)
        .with_placeholder(presenter.translate(Msg::NoPassword))
}

/// A chooser's steps in order, with the current value too if the command line gave another.
fn steps_including(steps: &[u16], current: u16) -> BTreeSet<u16> {
    let mut steps: BTreeSet<u16> = steps.iter().copied().collect();
    steps.insert(current);
    steps
}
