//! The Join screen: an address to type, the games found on the LAN, and recent addresses.

use crate::assets::{Art, Msg};
use crate::client::{FoundGame, ServerBrowser};
use crate::gui::{
    Cell, Column, Focus, Form, KeyboardRequest, Layer, Reply, RowKey, Rows, Table, TableRow,
    TextField, TextFieldMessages, theme,
};
use crate::input::InputEvent;
use crate::net::Address;
use crate::scenes::dialogs;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::failure::Failure;
use crate::scenes::plan::Joining;
use crate::scenes::resources::{MAX_FIELD_LETTERS, Presenter, Resources};
use crate::text::Align;
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(980.0, 500.0);
/// On a narrower screen, the fields have room for only a word or two of hint.
const LONG_HINTS_SCREEN_WIDTH: f32 = 800.0;

/// The ways out of the Join screen.
pub enum JoinExit {
    /// With both texts as typed.
    Join(Joining),
    Back,
}

/// What the Join screen's form answers with.
#[derive(Clone)]
enum JoinAction {
    EditAddress(String),
    EditPassword(String),
    OpenKeyboard(KeyboardRequest<JoinAction>),
    JoinTyped,
    /// With the address of the table's row.
    JoinListed(String),
    Back,
}

/// The Join screen.
pub struct JoinLeaf {
    /// With the address and the password as they are being typed.
    joining: Joining,
    /// Whether the password that the screen opened with has been refused.
    is_password_wrong: bool,
    form: Form,
    /// Dropped with the leaf, so that the LAN is probed only while someone is looking.
    /// `None` if its socket could not be opened.
    browser: Option<ServerBrowser>,
}

impl JoinLeaf {
    pub fn new(joining: Joining, resources: &Resources) -> JoinLeaf {
        let browser = ServerBrowser::open(resources.bind)
            .inspect_err(|error| log::warn!("cannot look for games: {error}"))
            .ok();
        JoinLeaf {
            joining,
            is_password_wrong: false,
            form: Form::typing_in("address"),
            browser,
        }
    }

    /// For another try: what is typed next replaces the password.
    pub fn focus_password(&mut self) {
        self.is_password_wrong = true;
        self.form.focus_on("password");
    }

    fn rows(&self, resources: &Resources) -> Rows<JoinAction> {
        let presenter = &resources.presenter;
        let [address_hint, password_hint] = if presenter.ui.screen.width() < LONG_HINTS_SCREEN_WIDTH
        {
            [Msg::AddressHintShort, Msg::PasswordHintShort]
        } else {
            [Msg::AddressHint, Msg::PasswordHint]
        };
        let address = text_field(
            [Msg::Address, address_hint],
            &self.joining.address,
            JoinAction::EditAddress,
            presenter,
        );
        let mut password = text_field(
            [Msg::Password, password_hint],
            &self.joining.password,
            JoinAction::EditPassword,
            presenter,
        );
        if self.is_password_wrong {
            password = password.starting_selected();
        }

        let mut rows = Rows::new();
        rows.row("address", address)
            .beside("password", password)
            .row("games", games_table(self.game_rows(resources), presenter))
            .footer("back", presenter.back_button(JoinAction::Back))
            .beside("join", presenter.button(Msg::Join, JoinAction::JoinTyped))
            .on_cancel(JoinAction::Back);
        rows
    }

    fn perform(
        &mut self,
        action: JoinAction,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<JoinExit>> {
        let presenter = &mut resources.presenter;
        match action {
            JoinAction::EditAddress(address) => self.joining.address = address,
            JoinAction::EditPassword(password) => self.joining.password = password,
            JoinAction::OpenKeyboard(request) => {
                return Reply::open(dialogs::keyboard(request, Self::perform, presenter));
            }
            JoinAction::JoinTyped => return self.try_to_join(presenter),
            JoinAction::JoinListed(address) => {
                self.joining.address = address;
                return self.try_to_join(presenter);
            }
            JoinAction::Back => return Reply::End(JoinExit::Back),
        }
        Reply::Stay
    }

    fn found_games(&self) -> &[FoundGame] {
        self.browser.as_ref().map_or(&[], ServerBrowser::games)
    }

    fn found_game_at(&self, address: &str) -> Option<&FoundGame> {
        let mut games = self.found_games().iter();
        games.find(|game| address_of(game) == address)
    }

    /// With nothing typed and one game in sight, that game is the one meant.
    fn intended_address(&self) -> String {
        let typed = self.joining.address.clone();
        if typed.trim().is_empty()
            && let [only_game] = self.found_games()
        {
            return address_of(only_game);
        }
        typed
    }

    /// Leaves for the game, unless something is plainly missing or wrong.
    fn try_to_join(&mut self, presenter: &mut Presenter) -> Reply<MenuEnvironment<JoinExit>> {
        let address = self.intended_address();
        let game = self.found_game_at(&address);
        let needs_password = game.is_some_and(|game| game.info.locked);
        if needs_password && self.joining.password.trim().is_empty() {
            self.form.focus_on("password");
            presenter.toast(presenter.translate(Msg::NeedsPassword));
            return Reply::Stay;
        }
        if let Err(error) = address.parse::<Address>() {
            return Reply::open(dialogs::failure_notice(&Failure::Address(error), presenter));
        }
        Reply::End(JoinExit::Join(Joining {
            address,
            ..self.joining.clone()
        }))
    }

    /// The games in sight, and then the recent addresses that have none.
    fn game_rows(&self, resources: &Resources) -> Vec<TableRow<JoinAction>> {
        let mut rows = Vec::new();
        for game in self.found_games() {
            rows.push(self.game_row(game, &resources.presenter));
        }
        for address in &resources.preferences.settings().recent_addresses {
            if self.found_game_at(address).is_none() {
                rows.push(recent_address_row(address, &resources.presenter));
            }
        }
        rows
    }

    fn game_row(&self, game: &FoundGame, presenter: &Presenter) -> TableRow<JoinAction> {
        let info = &game.info;
        let mut cells = vec![
            Cell::Text(info.name.to_string()),
            Cell::Text(self.stage_label(game, presenter)),
            Cell::Text(address_of(game)),
            Cell::Number(format!("{}/{}", info.players, info.max_players)),
            Cell::Number(format!("{} ms", game.ping.as_millis())),
        ];
        if info.locked {
            cells.push(Cell::Icon(Art::Lock.into()));
        }
        let color = if game.is_compatible() {
            theme::TEXT
        } else {
            theme::DANGER
        };
        TableRow {
            key: RowKey::new(address_of(game)),
            cells,
            color,
            message: Some(JoinAction::JoinListed(address_of(game))),
        }
    }

    /// The name of the game's stage, or why the game cannot be joined.
    fn stage_label(&self, game: &FoundGame, presenter: &Presenter) -> String {
        if !game.is_compatible() {
            let version = [("theirs", game.version.into())];
            return presenter
                .translations
                .with(Msg::ListedOtherVersion, version);
        }
        game.info.stage_name.get(presenter.language()).into()
    }
}

impl Layer<MenuEnvironment<JoinExit>> for JoinLeaf {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<JoinExit>> {
        let rows = self.rows(resources);
        match self.form.handle(&rows, event, &mut resources.presenter.ui) {
            Some(action) => self.perform(action, resources),
            None => Reply::Stay,
        }
    }

    fn update(&mut self, _: &mut Resources) -> Reply<MenuEnvironment<JoinExit>> {
        if let Some(browser) = &mut self.browser {
            browser.poll();
        }
        Reply::Stay
    }

    fn draw(&mut self, resources: &mut Resources) {
        let rows = self.rows(resources);
        let presenter = &mut resources.presenter;
        let heading = presenter.translate(Msg::JoinHeading);
        presenter.draw_form_page(heading, &mut self.form, &rows, PAGE_SIZE);
    }
}

fn address_of(game: &FoundGame) -> String {
    Address::from(game.address).to_string()
}

fn text_field(
    [label, placeholder]: [Msg; 2],
    text: &str,
    changed: fn(String) -> JoinAction,
    presenter: &Presenter,
) -> TextField<JoinAction> {
    let actions = TextFieldMessages {
        changed,
        submitted: JoinAction::JoinTyped,
        needs_keyboard: JoinAction::OpenKeyboard,
    };
    TextField::new(presenter.translate(label), text, MAX_FIELD_LETTERS, actions)
        .with_placeholder(presenter.translate(placeholder))
}

fn games_table(games: Vec<TableRow<JoinAction>>, presenter: &Presenter) -> Table<JoinAction> {
    let column = |title, weight, align| Column::new(presenter.translate(title), weight, align);
    // With the details on a line of their own, the name has most of the first.
    let name_weight = if presenter.ui.is_narrow() { 4.0 } else { 2.9 };
    let columns = [
        column(Msg::Games, name_weight, Align::Left),
        column(Msg::Stage, 2.7, Align::Left).detail(),
        column(Msg::Address, 3.3, Align::Left).detail(),
        column(Msg::Players, 2.1, Align::Right),
        column(Msg::Ping, 1.6, Align::Right).detail(),
        // The padlock.
        Column::new(String::new(), 0.7, Align::Centre),
    ];
    Table::new(columns, games, presenter.translate(Msg::Searching))
}

fn recent_address_row(address: &str, presenter: &Presenter) -> TableRow<JoinAction> {
    let recent = presenter.translate(Msg::Recent);
    // A narrow table shows the first cell above the others.
    let texts = if presenter.ui.is_narrow() {
        [address.to_owned(), recent, String::new()]
    } else {
        [recent, String::new(), address.to_owned()]
    };
    TableRow {
        key: RowKey::new(address),
        cells: texts.map(Cell::Text).into(),
        color: theme::MUTED,
        message: Some(JoinAction::JoinListed(address.to_owned())),
    }
}
