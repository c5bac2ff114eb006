//! The rules that few hosts change, and who may join.

use super::choices::{difficulty_chooser, stepped_chooser};
use crate::arena::Difficulty;
use crate::assets::Msg;
use crate::game::ArenaSize;
use crate::gui::{
    Focus, Form, KeyboardRequest, Layer, Reply, Rows, TextField, TextFieldMessages, Toggle,
};
use crate::input::InputEvent;
use crate::scenes::dialogs;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{MAX_FIELD_LETTERS, Presenter};
use crate::server::{Hosting, LanOptions};
use crate::view::hud::format_clock;

const PAGE_WIDTH: f32 = 1040.0;
const MIN_RULES_WIDTH: f32 = 400.0;
const MIN_GUESTS_WIDTH: f32 = 335.0;
const DONE_WIDTH: f32 = 380.0;
const INTERMISSION_SECONDS: [u16; 6] = [5, 10, 15, 30, 60, 120];
const PLAYER_LIMITS: [u16; 10] = [2, 4, 8, 12, 16, 24, 32, 64, 128, 256];

/// Whether the panel offers the passwords.
#[derive(Clone, Copy, PartialEq)]
pub enum PasswordRows {
    Shown,
    Hidden,
}

/// What the panel's form answers with.
#[derive(Clone)]
enum HostOptionsAction {
    SetDifficulty(Difficulty),
    SetSize(ArenaSize),
    SetClassic(bool),
    SetIntermission(u16),
    SetBumpers(bool),
    SetGuestTvs(bool),
    SetMaxPlayers(u16),
    SetPassword(String),
    SetAdminPassword(String),
    OpenKeyboard(KeyboardRequest<HostOptionsAction>),
    Done,
}

/// A panel that changes a [`Hosting`], and answers with it.
pub struct HostOptionsPanel<E: LendsResources> {
    hosting: Hosting,
    on_done: fn(Hosting) -> Reply<E>,
    password_rows: PasswordRows,
    form: Form,
}

impl<E: LendsResources> HostOptionsPanel<E> {
    pub fn new(
        hosting: Hosting,
        password_rows: PasswordRows,
        on_done: fn(Hosting) -> Reply<E>,
    ) -> HostOptionsPanel<E> {
        HostOptionsPanel {
            hosting,
            on_done,
            password_rows,
            form: Form::new(),
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<HostOptionsAction> {
        let mut rows = rule_rows(&self.hosting, presenter);
        if self.password_rows == PasswordRows::Shown
            && let Some(lan) = self.hosting.kind.lan()
        {
            add_password_rows(&mut rows, lan, presenter);
        }
        rows.footer("done", presenter.button(Msg::Done, HostOptionsAction::Done))
            .no_wider_than(DONE_WIDTH)
            .on_cancel(HostOptionsAction::Done);
        rows
    }

    fn perform(&mut self, action: HostOptionsAction, cx: &mut E::Context<'_>) -> Reply<E> {
        let hosting = &mut self.hosting;
        let options = &mut hosting.options;
        match action {
            HostOptionsAction::SetDifficulty(difficulty) => options.difficulty = difficulty,
            HostOptionsAction::SetSize(size) => options.size = size,
            HostOptionsAction::SetClassic(is_classic) => options.classic = is_classic,
            HostOptionsAction::SetIntermission(seconds) => options.intermission_seconds = seconds,
            HostOptionsAction::SetBumpers(is_allowed) => options.allows_bumpers = is_allowed,
            HostOptionsAction::SetGuestTvs(is_allowed) => options.guest_tvs = is_allowed,
            HostOptionsAction::SetMaxPlayers(limit) => {
                change_lan(hosting, |lan| lan.max_players = limit)
            }
            HostOptionsAction::SetPassword(text) => change_lan(hosting, |lan| lan.password = text),
            HostOptionsAction::SetAdminPassword(text) => {
                change_lan(hosting, |lan| lan.admin_password = text)
            }
            HostOptionsAction::OpenKeyboard(request) => {
                return Reply::open(dialogs::keyboard(
                    request,
                    Self::perform,
                    &E::resources(cx).presenter,
                ));
            }
            HostOptionsAction::Done => return (self.on_done)(hosting.clone()),
        }
        Reply::Stay
    }
}

impl<E: LendsResources> Layer<E> for HostOptionsPanel<E> {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = &mut E::resources(cx).presenter;
        let rows = self.rows(presenter);
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(action) => self.perform(action, cx),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let heading = presenter.translate(Msg::HostOptions);
        let rows = self.rows(presenter);
        presenter.draw_fitted_page(heading, &mut self.form, &rows, PAGE_WIDTH);
    }
}

/// Changes who may join, if it is a game that others can.
fn change_lan(hosting: &mut Hosting, change: impl FnOnce(&mut LanOptions)) {
    if let Some(lan) = hosting.kind.lan_mut() {
        change(lan);
    }
}

fn size_name(size: ArenaSize) -> Msg {
    match size {
        ArenaSize::Tight => Msg::SizeTight,
        ArenaSize::Normal => Msg::Normal,
        ArenaSize::Roomy => Msg::SizeRoomy,
    }
}

fn rule_rows(hosting: &Hosting, presenter: &Presenter) -> Rows<HostOptionsAction> {
    let options = hosting.options;
    let difficulty = difficulty_chooser(
        options.difficulty,
        HostOptionsAction::SetDifficulty,
        presenter,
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
    let intermission = stepped_chooser(
        presenter.translate(Msg::Intermission),
        &INTERMISSION_SECONDS,
        options.intermission_seconds,
        |seconds| format_clock(seconds.into()),
        HostOptionsAction::SetIntermission,
    );
    let bumpers = Toggle::new(
        presenter.translate(Msg::AllowBumpers),
        options.allows_bumpers,
        HostOptionsAction::SetBumpers,
    );
    let guest_tvs = Toggle::new(
        presenter.translate(Msg::GuestTvs),
        options.guest_tvs,
        HostOptionsAction::SetGuestTvs,
    );
    let player_limit = stepped_chooser(
        presenter.translate(Msg::PlayerLimit),
        &PLAYER_LIMITS,
        hosting.max_players(),
        |limit| limit.to_string(),
        HostOptionsAction::SetMaxPlayers,
    );

    let mut rows = Rows::new();
    rows.pane(MIN_RULES_WIDTH, 1.0)
        .row("difficulty", difficulty)
        .row("size", size)
        .row("classic", classic)
        .row("intermission", intermission)
        .row("bumpers", bumpers)
        .pane(MIN_GUESTS_WIDTH, 2.0)
        .row("tvs", guest_tvs)
        .row("players", player_limit);
    rows
}

fn add_password_rows(rows: &mut Rows<HostOptionsAction>, lan: &LanOptions, presenter: &Presenter) {
    let [no_password, no_admin_password] = if presenter.ui.is_compact() {
        [Msg::None; 2]
    } else {
        [Msg::NoPassword, Msg::NoAdminPassword]
    };
    let field = |[label, placeholder]: [Msg; 2], text: &str, changed: fn(String) -> _| {
        let actions = TextFieldMessages {
            changed,
            submitted: HostOptionsAction::Done,
            needs_keyboard: HostOptionsAction::OpenKeyboard,
        };
        TextField::new(presenter.translate(label), text, MAX_FIELD_LETTERS, actions)
            .with_placeholder(presenter.translate(placeholder))
    };
    let password = field(
        [Msg::Password, no_password],
        &lan.password,
        HostOptionsAction::SetPassword,
    );
    let admin_password = field(
        [Msg::AdminPassword, no_admin_password],
        &lan.admin_password,
        HostOptionsAction::SetAdminPassword,
    );
    rows.row("password", password)
        .row("admin password", admin_password);
}
