//! The rules that few hosts change, and who may join.

use super::choices::{difficulty_chooser, stepped_chooser};
use crate::arena::Difficulty;
use crate::assets::Msg;
use crate::game::ArenaSize;
use crate::gui::{Focus, Form, Layer, Reply, Shared, TextField, TextFieldMessages, Toggle, share};
use crate::input::InputEvent;
use crate::scenes::dialogs;
use crate::scenes::environment::LendsPresenter;
use crate::scenes::resources::{MAX_FIELD_LETTERS, PAGE_FRAME_HEIGHT, Presenter};
use crate::server::Hosting;
use crate::view::hud::format_clock;
use glam::vec2;

const PAGE_WIDTH: f32 = 680.0;
const INTERMISSION_SECONDS: [u16; 6] = [5, 10, 15, 30, 60, 120];
const PLAYER_LIMITS: [u16; 10] = [2, 4, 8, 12, 16, 24, 32, 64, 128, 256];

/// Whether the panel offers the passwords.
#[derive(Clone, Copy, PartialEq)]
pub enum PasswordRows {
    Shown,
    Hidden,
}

/// What the panel's form answers with.
#[derive(Clone, Copy)]
enum HostOptionsAction {
    SetDifficulty(Difficulty),
    SetSize(ArenaSize),
    SetClassic(bool),
    SetIntermission(u16),
    SetGuestTvs(bool),
    SetMaxPlayers(u16),
    EditPassword,
    TypePassword,
    TypeAdminPassword,
    Done,
}

/// A panel that changes a [`Hosting`], and answers with it.
pub struct HostOptionsPanel<E: LendsPresenter> {
    hosting: Hosting,
    on_done: fn(Hosting) -> Reply<E>,
    password: Shared<TextField<HostOptionsAction>>,
    admin_password: Shared<TextField<HostOptionsAction>>,
    form: Form<HostOptionsAction>,
}

impl<E: LendsPresenter> HostOptionsPanel<E> {
    pub fn new(
        hosting: Hosting,
        password_rows: PasswordRows,
        presenter: &Presenter,
        on_done: fn(Hosting) -> Reply<E>,
    ) -> HostOptionsPanel<E> {
        let field = |label, text: &str, placeholder, needs_keyboard| {
            let actions = TextFieldMessages {
                changed: HostOptionsAction::EditPassword,
                submitted: HostOptionsAction::Done,
                needs_keyboard,
            };
            let field =
                TextField::new(presenter.translate(label), text, MAX_FIELD_LETTERS, actions);
            share(field.with_placeholder(presenter.translate(placeholder)))
        };
        let lan = hosting.kind.lan().cloned().unwrap_or_default();
        let password = field(
            Msg::Password,
            &lan.password,
            Msg::NoPassword,
            HostOptionsAction::TypePassword,
        );
        let admin_password = field(
            Msg::AdminPassword,
            &lan.admin_password,
            Msg::NoAdminPassword,
            HostOptionsAction::TypeAdminPassword,
        );

        let mut form = rules_form(&hosting, presenter);
        if password_rows == PasswordRows::Shown {
            form = form.row(password.clone()).row(admin_password.clone());
        }
        HostOptionsPanel {
            hosting,
            on_done,
            password,
            admin_password,
            form: form.row(presenter.button(Msg::Done, HostOptionsAction::Done)),
        }
    }
}

impl<E: LendsPresenter> Layer<E> for HostOptionsPanel<E> {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = E::presenter(cx);
        let on_cancel = HostOptionsAction::Done;
        let Some(action) = presenter.handle_form(&mut self.form, event, on_cancel) else {
            return Reply::Stay;
        };

        let hosting = &mut self.hosting;
        let options = &mut hosting.options;
        match action {
            HostOptionsAction::SetDifficulty(difficulty) => options.difficulty = difficulty,
            HostOptionsAction::SetSize(size) => options.size = size,
            HostOptionsAction::SetClassic(is_classic) => options.classic = is_classic,
            HostOptionsAction::SetIntermission(seconds) => options.intermission_seconds = seconds,
            HostOptionsAction::SetGuestTvs(is_allowed) => options.guest_tvs = is_allowed,
            HostOptionsAction::SetMaxPlayers(limit) => {
                if let Some(lan) = hosting.kind.lan_mut() {
                    lan.max_players = limit;
                }
            }
            // The passwords are read when the panel closes.
            HostOptionsAction::EditPassword => {}
            HostOptionsAction::TypePassword => {
                return dialogs::open_keyboard(&self.password, presenter);
            }
            HostOptionsAction::TypeAdminPassword => {
                return dialogs::open_keyboard(&self.admin_password, presenter);
            }
            HostOptionsAction::Done => {
                if let Some(lan) = hosting.kind.lan_mut() {
                    lan.password = self.password.borrow().text().to_owned();
                    lan.admin_password = self.admin_password.borrow().text().to_owned();
                }
                return (self.on_done)(hosting.clone());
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

fn size_name(size: ArenaSize) -> Msg {
    match size {
        ArenaSize::Tight => Msg::SizeTight,
        ArenaSize::Normal => Msg::Normal,
        ArenaSize::Roomy => Msg::SizeRoomy,
    }
}

fn rules_form(hosting: &Hosting, presenter: &Presenter) -> Form<HostOptionsAction> {
    let options = hosting.options;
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

    Form::new()
        .row(difficulty_chooser(
            options.difficulty,
            HostOptionsAction::SetDifficulty,
            presenter,
        ))
        .row(size)
        .row(classic)
        .row(intermission)
        .row(guest_tvs)
        .row(player_limit)
}
