//! A web page's first screen: whose game this is, a name, and Play.

use super::visit::{Navigation, PageVisit};
use crate::assets::Msg;
use crate::bounded_text::Name;
use crate::client::{ConnectionError, HostAnswer, HostWatch};
use crate::game::Role;
use crate::gui::theme::{self, PAD};
use crate::gui::{
    Focus, Form, KeyboardRequest, Layer, Note, Reply, Rows, Space, TextField, TextFieldMessages,
};
use crate::input::{Device, InputEvent};
use crate::net::Address;
use crate::scenes::dialogs;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::failure::Failure;
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::how_to_play::HowToPlayPage;
use crate::scenes::logo::draw_logo;
use crate::scenes::panels::{SettingsPanel, name_field, skin_chooser};
use crate::scenes::plan::Joining;
use crate::scenes::resources::{MAX_FIELD_LETTERS, Presenter, Resources};
use crate::scenes::widgets::draw_card;
use crate::text::Text;
use crate::view::{KeyHint, WornSkin, draw_skin_preview};
use std::net::SocketAddr;

const WIDTH: f32 = 460.0;
const TWO_PANES_WIDTH: f32 = 760.0;
const MIN_PANE_WIDTH: f32 = 270.0;
const LOGO_HEIGHT: f32 = 104.0;
const PREVIEW_HEIGHT: f32 = 60.0;

/// Why the player is on this screen, and what they have brought.
pub struct Arrival {
    pub role: Role,
    pub password: String,
    /// Whether it joins as soon as the host answers, unless it lacks the password.
    pub joins_by_itself: bool,
    pub failure: Option<Failure>,
}

impl Arrival {
    pub fn asking(role: Role) -> Arrival {
        Arrival {
            role,
            password: String::new(),
            joins_by_itself: false,
            failure: None,
        }
    }

    pub fn returning(role: Role, password: String) -> Arrival {
        Arrival {
            password,
            joins_by_itself: true,
            ..Arrival::asking(role)
        }
    }
}

/// The way out of the first screen.
pub enum WelcomeExit {
    Join(Joining),
}

/// What the screen's form answers with.
#[derive(Clone)]
enum WelcomeAction {
    EditName(String),
    EditPassword(String),
    OpenKeyboard(KeyboardRequest<WelcomeAction>),
    ChooseSkin(WornSkin),
    Play,
    Settings,
    HowToPlay,
    GetTheApp,
}

type WelcomeReply = Reply<MenuEnvironment<WelcomeExit>>;

/// The first screen.
pub struct WelcomeLeaf {
    arrival: Arrival,
    host: SocketAddr,
    visit: PageVisit,
    /// `None` if its socket could not be opened.
    watch: Option<HostWatch>,
    /// The name as it is being typed, before it is tidied.
    name: String,
    form: Form,
}

impl WelcomeLeaf {
    pub fn new(
        arrival: Arrival,
        host: SocketAddr,
        visit: PageVisit,
        resources: &Resources,
    ) -> WelcomeLeaf {
        // A finger's first tap on the field is what brings a phone's keyboard up.
        let mut form = Form::new();
        if arrival.role == Role::Player && resources.presenter.ui.device != Device::Touch {
            form = Form::typing_in("name");
        }
        let watch = HostWatch::open(host, resources.bind)
            .inspect_err(|error| log::warn!("cannot ask the host: {error}"));
        let mut leaf = WelcomeLeaf {
            arrival,
            host,
            visit,
            watch: watch.ok(),
            name: resources.preferences.given_name().to_string(),
            form,
        };
        if leaf.was_password_wrong() {
            leaf.form.focus_on("password");
        }
        leaf
    }

    fn answer(&self) -> HostAnswer<'_> {
        self.watch
            .as_ref()
            .map_or(HostAnswer::Silent, HostWatch::answer)
    }

    fn was_password_wrong(&self) -> bool {
        let failure = &self.arrival.failure;
        matches!(
            failure,
            Some(Failure::Connection(ConnectionError::WrongPassword))
        )
    }

    /// The field stays while the player is in another app, to copy the password.
    fn is_locked(&self) -> bool {
        let was_locked = self.watch.as_ref().and_then(HostWatch::was_locked);
        was_locked.unwrap_or_else(|| self.was_password_wrong())
    }

    fn rows(&self, resources: &Resources) -> Rows<WelcomeAction> {
        let presenter = &resources.presenter;
        let has_two_panes = presenter.ui.is_low_and_wide();
        let mut rows = Rows::new();
        if has_two_panes {
            rows.pane(MIN_PANE_WIDTH, 1.0)
                .row("logo", Space::at_least(LOGO_HEIGHT));
        } else {
            rows.row("logo", Space::fixed(LOGO_HEIGHT));
        }
        rows.row(
            "status",
            Note::of_text(self.status(presenter).centred().wrapped()),
        );

        let is_player = self.arrival.role == Role::Player;
        if is_player {
            rows.row("preview", Space::fixed(PREVIEW_HEIGHT));
        }
        if has_two_panes {
            rows.pane(MIN_PANE_WIDTH, 1.0);
        }
        if is_player {
            self.add_profile(&mut rows, resources);
        }
        if self.is_locked() {
            rows.row("password", self.password_field(presenter));
        }
        self.add_buttons(&mut rows, presenter);
        rows
    }

    /// What the host runs, or why the player is not in its game.
    fn status(&self, presenter: &Presenter) -> Text {
        let translations = &presenter.translations;
        if let Some(failure) = &self.arrival.failure {
            return Text::new(
                failure.describe(translations),
                theme::SMALL.colored(theme::DANGER),
            );
        }
        match self.answer() {
            HostAnswer::Game(_, info) => {
                let arguments = [
                    ("name", info.name.to_string().into()),
                    ("n", info.players.into()),
                ];
                Text::new(translations.with(Msg::WelcomeGame, arguments), theme::NOTE)
            }
            HostAnswer::Silent => {
                presenter.text(Msg::WelcomeNoHost, theme::SMALL.colored(theme::ACCENT))
            }
            HostAnswer::Awaited | HostAnswer::OtherVersion => {
                presenter.text(Msg::WelcomeLooking, theme::NOTE)
            }
        }
    }

    fn add_profile(&self, rows: &mut Rows<WelcomeAction>, resources: &Resources) {
        let presenter = &resources.presenter;
        let preferences = &resources.preferences;
        let skin = skin_chooser(
            preferences.skin(),
            WelcomeAction::ChooseSkin,
            preferences,
            presenter,
        );
        let messages = field_messages(WelcomeAction::EditName);
        let name = name_field(&self.name, messages, preferences, presenter);
        rows.row("skin", skin).row("name", name.starting_selected());
    }

    fn password_field(&self, presenter: &Presenter) -> TextField<WelcomeAction> {
        let label = presenter.translate(Msg::Password);
        let messages = field_messages(WelcomeAction::EditPassword);
        TextField::new(label, &self.arrival.password, MAX_FIELD_LETTERS, messages)
            .starting_selected()
    }

    fn add_buttons(&self, rows: &mut Rows<WelcomeAction>, presenter: &Presenter) {
        let label = match self.arrival.role {
            Role::Player => Msg::WelcomePlay,
            Role::Tv => Msg::BigScreen,
        };
        let button = |label, action| fitting_button(label, action, presenter);
        rows.row("play", presenter.button(label, WelcomeAction::Play))
            .focused()
            .row("settings", button(Msg::Settings, WelcomeAction::Settings))
            .beside(
                "how to play",
                button(Msg::HowToPlay, WelcomeAction::HowToPlay),
            );
        if self.visit.has_downloads {
            rows.row("app", button(Msg::GetTheApp, WelcomeAction::GetTheApp));
        }
    }

    fn perform(&mut self, action: WelcomeAction, resources: &mut Resources) -> WelcomeReply {
        // A finger needs no focus, so that can go on marking the main button.
        let is_typing = self.form.focus() == Focus::TEXT;
        if resources.presenter.ui.device == Device::Touch && !is_typing {
            self.form.focus_on("play");
        }
        match action {
            WelcomeAction::EditName(name) => {
                resources.preferences.rename(Name::new(&name));
                self.name = name;
            }
            WelcomeAction::EditPassword(password) => {
                self.arrival.password = password;
                self.arrival.joins_by_itself = false;
            }
            WelcomeAction::OpenKeyboard(request) => {
                return Reply::open(dialogs::keyboard(
                    request,
                    Self::perform,
                    &resources.presenter,
                ));
            }
            WelcomeAction::ChooseSkin(skin) => resources.preferences.choose_skin(skin),
            WelcomeAction::Play => {
                self.arrival.joins_by_itself = true;
                if !self.lacks_password() {
                    self.arrival.failure = None;
                }
            }
            WelcomeAction::Settings => {
                return Reply::open(SettingsPanel::new(resources.preferences, || Reply::Close));
            }
            WelcomeAction::HowToPlay => return Reply::open(HowToPlayPage::new()),
            WelcomeAction::GetTheApp => self.visit.navigate(Navigation::Downloads),
        }
        Reply::Stay
    }

    fn lacks_password(&self) -> bool {
        self.is_locked() && self.arrival.password.trim().is_empty()
    }

    /// Where the browser must go before this page's game can be joined.
    fn needed_navigation(&self) -> Option<Navigation> {
        let is_stale = match self.answer() {
            HostAnswer::Awaited | HostAnswer::Silent => return None,
            HostAnswer::OtherVersion => true,
            HostAnswer::Game(id, _) => id.to_string() != self.visit.game,
        };
        if self.host != self.visit.host {
            return Some(Navigation::NewHost(self.host));
        }
        is_stale.then_some(Navigation::Reload)
    }

    /// Call once the host has answered.
    fn join(&mut self, presenter: &mut Presenter) -> WelcomeReply {
        if self.lacks_password() {
            self.arrival.joins_by_itself = false;
            self.form.focus_on("password");
            presenter.toast(presenter.translate(Msg::NeedsPassword));
            return Reply::Stay;
        }
        // The host may have taken its password off since this one was typed.
        if !self.is_locked() {
            self.arrival.password.clear();
        }
        Reply::End(WelcomeExit::Join(Joining {
            address: Address::from(self.host).to_string(),
            password: self.arrival.password.clone(),
            admin_password: String::new(),
            role: self.arrival.role,
        }))
    }
}

impl Layer<MenuEnvironment<WelcomeExit>> for WelcomeLeaf {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, resources: &mut Resources) -> WelcomeReply {
        let rows = self.rows(resources);
        match self.form.handle(&rows, event, &mut resources.presenter.ui) {
            Some(action) => self.perform(action, resources),
            None => Reply::Stay,
        }
    }

    fn update(&mut self, resources: &mut Resources) -> WelcomeReply {
        // Settings has a field for the name too.
        let given = resources.preferences.given_name();
        if Name::new(&self.name) != given {
            self.name = given.to_string();
        }

        if let Some(watch) = &mut self.watch {
            watch.poll();
        }
        if let Some(navigation) = self.needed_navigation() {
            self.visit.navigate(navigation);
        } else if self.arrival.joins_by_itself && matches!(self.answer(), HostAnswer::Game(..)) {
            return self.join(&mut resources.presenter);
        }
        Reply::Stay
    }

    fn draw(&mut self, resources: &mut Resources) {
        let rows = self.rows(resources);
        let skin = resources.preferences.skin();
        let presenter = &mut resources.presenter;
        let width = if presenter.ui.is_low_and_wide() {
            TWO_PANES_WIDTH
        } else {
            WIDTH
        };
        draw_card(&mut self.form, &rows, width, presenter);
        presenter.draw_in(&self.form, "logo", draw_logo);
        self.form.draw_in("preview", &mut presenter.ui, |area, ui| {
            draw_skin_preview(skin, area.inset_by(PAD, 0.0), ui);
        });

        if self.form.focus() == Focus::TEXT {
            presenter.draw_hints(&[KeyHint::Enter.labelled(Msg::WelcomePlay)]);
        } else {
            presenter.draw_hints(&[
                KeyHint::Navigate.labelled(Msg::HintMove),
                KeyHint::CONFIRM.labelled(Msg::HintChoose),
            ]);
        }
    }
}

/// Enter in either field is Play.
fn field_messages(changed: fn(String) -> WelcomeAction) -> TextFieldMessages<WelcomeAction> {
    TextFieldMessages {
        changed,
        submitted: WelcomeAction::Play,
        needs_keyboard: WelcomeAction::OpenKeyboard,
    }
}
