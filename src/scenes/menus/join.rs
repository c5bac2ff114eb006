//! The Join screen: an address to type, the games found on the LAN, and recent addresses.

use crate::assets::{Art, Msg, Stage};
use crate::client::{FoundGame, ServerBrowser};
use crate::gui::{
    Cell, Column, Focus, Form, Layer, Reply, Row, Shared, Table, TextField, TextFieldMessages,
    share, theme,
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
/// The password field's index in the form.
const PASSWORD_FIELD: usize = 1;

/// The ways out of the Join screen.
pub enum JoinExit {
    /// With both texts as typed.
    Join(Joining),
    Back,
}

/// What the Join screen's form answers with.
#[derive(Clone)]
enum JoinAction {
    Edit,
    OpenAddressKeyboard,
    OpenPasswordKeyboard,
    JoinTyped,
    /// With the address of the table's row.
    JoinListed(String),
    Back,
}

/// The Join screen.
pub struct JoinLeaf {
    /// What the screen was opened with. The two fields replace its address and its password.
    joining: Joining,
    address: Shared<TextField<JoinAction>>,
    password: Shared<TextField<JoinAction>>,
    games: Shared<Table<JoinAction>>,
    form: Form<JoinAction>,
    /// Dropped with the leaf, so that the LAN is probed only while someone is looking.
    /// `None` if its socket could not be opened.
    browser: Option<ServerBrowser>,
    /// For translating the names of the stages that games are on.
    built_in_stages: Vec<Stage>,
}

impl JoinLeaf {
    pub fn new(joining: Joining, resources: &Resources) -> JoinLeaf {
        let presenter = &resources.presenter;
        let address = text_field(
            Msg::Address,
            &joining.address,
            JoinAction::OpenAddressKeyboard,
            presenter,
        );
        let address = share(address.with_placeholder(presenter.translate(Msg::AddressHint)));
        let password = text_field(
            Msg::Password,
            &joining.password,
            JoinAction::OpenPasswordKeyboard,
            presenter,
        );
        let password = share(password.with_placeholder(presenter.translate(Msg::PasswordHint)));
        let games = share(games_table(presenter));

        let form = Form::new()
            .row(address.clone())
            .beside(password.clone())
            .row(games.clone())
            .row(presenter.button(Msg::Join, JoinAction::JoinTyped))
            .beside(presenter.button(Msg::Back, JoinAction::Back));
        let browser = ServerBrowser::open(resources.bind)
            .inspect_err(|error| log::warn!("cannot look for games: {error}"))
            .ok();
        JoinLeaf {
            joining,
            address,
            password,
            games,
            form,
            browser,
            built_in_stages: Stage::ids().filter_map(Stage::built_in).collect(),
        }
    }

    /// For another try: what is typed next replaces the password.
    pub fn focus_password(&mut self) {
        self.password.borrow_mut().select_all();
        self.form.set_focus(PASSWORD_FIELD);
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
        let typed = self.address.borrow().text().to_owned();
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
        let password = self.password.borrow().text().to_owned();

        let game = self.found_game_at(&address);
        let needs_password = game.is_some_and(|game| game.info.locked);
        if needs_password && password.trim().is_empty() {
            self.focus_password();
            presenter.toast(presenter.translate(Msg::NeedsPassword));
            return Reply::Stay;
        }
        if let Err(error) = address.parse::<Address>() {
            return Reply::open(dialogs::failure_notice(&Failure::Address(error), presenter));
        }
        Reply::End(JoinExit::Join(Joining {
            address,
            password,
            ..self.joining.clone()
        }))
    }

    fn game_row(&self, game: &FoundGame, presenter: &Presenter) -> Row<JoinAction> {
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
        Row {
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
        let id = game.info.stage.as_str();
        match self.built_in_stages.iter().find(|stage| stage.id == id) {
            Some(stage) => stage.name.get(presenter.language()).to_owned(),
            None => id.to_owned(),
        }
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
        let presenter = &mut resources.presenter;
        let Some(action) = presenter.handle_form(&mut self.form, event, JoinAction::Back) else {
            return Reply::Stay;
        };
        match action {
            JoinAction::Edit => Reply::Stay,
            JoinAction::OpenAddressKeyboard => dialogs::open_keyboard(&self.address, presenter),
            JoinAction::OpenPasswordKeyboard => dialogs::open_keyboard(&self.password, presenter),
            JoinAction::JoinTyped => self.try_to_join(presenter),
            JoinAction::JoinListed(address) => {
                self.address.borrow_mut().set_text(&address);
                self.try_to_join(presenter)
            }
            JoinAction::Back => Reply::End(JoinExit::Back),
        }
    }

    fn update(&mut self, resources: &mut Resources) -> Reply<MenuEnvironment<JoinExit>> {
        if let Some(browser) = &mut self.browser {
            browser.poll();
        }

        let mut rows = Vec::new();
        for game in self.found_games() {
            rows.push(self.game_row(game, &resources.presenter));
        }
        for address in &resources.preferences.settings().recent_addresses {
            if self.found_game_at(address).is_none() {
                rows.push(recent_address_row(address, &resources.presenter));
            }
        }
        self.games.borrow_mut().set_rows(rows);
        Reply::Stay
    }

    fn draw(&mut self, resources: &mut Resources) {
        let presenter = &mut resources.presenter;
        let heading = presenter.translate(Msg::JoinHeading);
        presenter.draw_form_page(heading, &mut self.form, PAGE_SIZE);
    }
}

fn address_of(game: &FoundGame) -> String {
    Address::from(game.address).to_string()
}

fn text_field(
    label: Msg,
    text: &str,
    open_keyboard: JoinAction,
    presenter: &Presenter,
) -> TextField<JoinAction> {
    let actions = TextFieldMessages {
        changed: JoinAction::Edit,
        submitted: JoinAction::JoinTyped,
        needs_keyboard: open_keyboard,
    };
    TextField::new(presenter.translate(label), text, MAX_FIELD_LETTERS, actions)
}

fn games_table(presenter: &Presenter) -> Table<JoinAction> {
    let columns = [
        Column::new(presenter.translate(Msg::Games), 2.8, Align::Left),
        Column::new(presenter.translate(Msg::Stage), 3.0, Align::Left),
        Column::new(presenter.translate(Msg::Address), 3.3, Align::Left),
        Column::new(presenter.translate(Msg::Players), 1.7, Align::Right),
        Column::new(presenter.translate(Msg::Ping), 1.5, Align::Right),
        // The padlock.
        Column::new(String::new(), 0.6, Align::Centre),
    ];
    Table::new(columns, presenter.translate(Msg::Searching))
}

fn recent_address_row(address: &str, presenter: &Presenter) -> Row<JoinAction> {
    Row {
        cells: vec![
            Cell::Text(presenter.translate(Msg::Recent)),
            Cell::Text(String::new()),
            Cell::Text(address.to_owned()),
        ],
        color: theme::MUTED,
        message: Some(JoinAction::JoinListed(address.to_owned())),
    }
}
