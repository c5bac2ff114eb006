//! The first screen: the logo, your name and skin, and the way to everything else.

use crate::assets::Msg;
use crate::bounded_text::Name;
use crate::draw::Rect;
use crate::gui::theme::{GAP, MARGIN, PAD};
use crate::gui::{
    Button, Focus, Form, KeyboardRequest, Layer, Reply, Rows, Space, TextFieldMessages,
};
use crate::input::{Control, InputEvent};
use crate::scenes::dialogs;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::how_to_play::HowToPlayPage;
use crate::scenes::logo::{LOGO_HEIGHT, draw_logo};
use crate::scenes::panels::{SkinDesigner, name_field, skin_chooser};
use crate::scenes::resources::{Presenter, Resources};
use crate::server::Hosting;
use crate::view::{KeyHint, WornSkin, draw_skin_preview};
use glam::Vec2;

const WIDTH: f32 = 1040.0;
const MENU_WIDTH: f32 = 440.0;
const MIN_WIDTH_BESIDE_LOGO: f32 = 860.0;
/// The menu in one column is this many rows tall, with its preview and its margins.
const MENU_HEIGHT_ROWS: f32 = 11.4;
const TWO_PANES_WIDTH: f32 = 760.0;
const MIN_PANE_WIDTH: f32 = 270.0;
const PREVIEW_HEIGHT: f32 = 68.0;
const COMPACT_PREVIEW_HEIGHT: f32 = 52.0;
const MIN_LOGO_HEIGHT: f32 = 88.0;

/// The ways out of the title.
pub enum TitleExit {
    /// With the defaults of a solo or a hosted game.
    SelectStage(Box<Hosting>),
    Join,
    Ranking,
    Records,
    Replays,
    Settings,
    Quit,
}

/// A button of the title's menu.
#[derive(Clone, Copy, Debug, Default)]
pub enum TitleButton {
    #[default]
    Play,
    Host,
    Join,
    Ranking,
    Records,
    Replays,
    Settings,
    HowToPlay,
    Quit,
}

impl TitleButton {
    fn label(self) -> Msg {
        match self {
            TitleButton::Play => Msg::Play,
            TitleButton::Host => Msg::Host,
            TitleButton::Join => Msg::Join,
            TitleButton::Ranking => Msg::Ranking,
            TitleButton::Records => Msg::Records,
            TitleButton::Replays => Msg::Replays,
            TitleButton::Settings => Msg::Settings,
            TitleButton::HowToPlay => Msg::HowToPlay,
            TitleButton::Quit => Msg::Quit,
        }
    }

    fn press(self, resources: &Resources) -> Reply<MenuEnvironment<TitleExit>> {
        Reply::End(match self {
            TitleButton::Play => {
                let mut hosting = Hosting::solo(resources.saved.progress());
                hosting.return_to(resources.saved.picker_place(), resources.own_stages.all());
                hosting.options.difficulty = resources.preferences.settings().difficulty;
                TitleExit::SelectStage(Box::new(hosting))
            }
            TitleButton::Host => {
                let hosting =
                    Hosting::remembered(resources.saved.rules(), resources.own_stages.all());
                TitleExit::SelectStage(Box::new(hosting))
            }
            TitleButton::Join => TitleExit::Join,
            TitleButton::Ranking => TitleExit::Ranking,
            TitleButton::Records => TitleExit::Records,
            TitleButton::Replays => TitleExit::Replays,
            TitleButton::Settings => TitleExit::Settings,
            TitleButton::HowToPlay => return Reply::open(HowToPlayPage::new()),
            TitleButton::Quit => TitleExit::Quit,
        })
    }
}

/// What the title's form answers with.
#[derive(Clone)]
enum TitleAction {
    DesignSkin,
    ChooseSkin(WornSkin),
    EditName(String),
    FinishName,
    OpenKeyboard(KeyboardRequest<TitleAction>),
    Press(TitleButton),
}

/// Where the logo is, against the menu's panel.
#[derive(Clone, Copy, PartialEq)]
enum LogoPlace {
    Beside,
    Above,
    /// In a low window, where the panel has the logo and the player's snake in one pane, and the
    /// buttons in another.
    Inside,
}

impl LogoPlace {
    fn of(presenter: &Presenter) -> LogoPlace {
        let room = presenter.content_area().size();
        let menu_height = MENU_HEIGHT_ROWS * (presenter.ui.target_size() + GAP);
        if room.x >= MIN_WIDTH_BESIDE_LOGO && room.y >= menu_height {
            LogoPlace::Beside
        } else if room.x > room.y {
            LogoPlace::Inside
        } else {
            LogoPlace::Above
        }
    }
}

/// The title screen.
pub struct TitleLeaf {
    /// The name as it is being typed, before it is tidied.
    name: String,
    form: Form,
}

impl TitleLeaf {
    pub fn new(focused: TitleButton, resources: &Resources) -> TitleLeaf {
        let mut form = Form::new();
        form.focus_on(focused);
        TitleLeaf {
            name: resources.preferences.given_name().to_string(),
            form,
        }
    }

    fn rows(&self, resources: &Resources) -> Rows<TitleAction> {
        let place = LogoPlace::of(&resources.presenter);
        let mut rows = Rows::new();
        if place == LogoPlace::Inside {
            rows.pane(MIN_PANE_WIDTH, 1.0)
                .row("logo", Space::at_least(MIN_LOGO_HEIGHT));
        }
        self.add_profile(&mut rows, resources);

        if place == LogoPlace::Inside {
            rows.pane(MIN_PANE_WIDTH, 1.0);
        }
        add_buttons(&mut rows, place, &resources.presenter);
        rows.on_cancel(TitleAction::FinishName);
        rows
    }

    fn add_profile(&self, rows: &mut Rows<TitleAction>, resources: &Resources) {
        let presenter = &resources.presenter;
        let preferences = &resources.preferences;
        let name_actions = TextFieldMessages {
            changed: TitleAction::EditName,
            submitted: TitleAction::FinishName,
            needs_keyboard: TitleAction::OpenKeyboard,
        };
        let name = name_field(&self.name, name_actions, preferences, presenter);
        let design = Button::small(
            presenter.translate(Msg::DesignSkin),
            TitleAction::DesignSkin,
        );
        let skin = skin_chooser(
            preferences.skin(),
            TitleAction::ChooseSkin,
            preferences,
            presenter,
        );
        let preview_height = if presenter.ui.is_compact() {
            COMPACT_PREVIEW_HEIGHT
        } else {
            PREVIEW_HEIGHT
        };

        rows.row("preview", Space::fixed(preview_height))
            .row("design", design)
            .row("skin", skin)
            .row("name", name);
    }

    fn perform(
        &mut self,
        action: TitleAction,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<TitleExit>> {
        match action {
            TitleAction::DesignSkin => Reply::open(SkinDesigner::new()),
            TitleAction::ChooseSkin(skin) => {
                resources.preferences.choose_skin(skin);
                Reply::Stay
            }
            TitleAction::EditName(name) => {
                resources.preferences.rename(Name::new(&name));
                self.name = name;
                Reply::Stay
            }
            TitleAction::FinishName => {
                self.form.focus_on(TitleButton::Play);
                Reply::Stay
            }
            TitleAction::OpenKeyboard(request) => Reply::open(dialogs::keyboard(
                request,
                Self::perform,
                &resources.presenter,
            )),
            TitleAction::Press(button) => button.press(resources),
        }
    }

    fn draw_hints(&self, presenter: &mut Presenter) {
        if self.form.focus() == Focus::TEXT {
            presenter.draw_hints(&[KeyHint::Enter.labelled(Msg::HintConfirm)]);
        } else {
            presenter.draw_hints(&[
                KeyHint::Navigate.labelled(Msg::HintMove),
                KeyHint::CONFIRM.labelled(Msg::HintChoose),
                KeyHint::Control(Control::FullScreen).labelled(Msg::FullScreen),
            ]);
        }
    }
}

impl Layer<MenuEnvironment<TitleExit>> for TitleLeaf {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Reply<MenuEnvironment<TitleExit>> {
        let rows = self.rows(resources);
        match self.form.handle(&rows, event, &mut resources.presenter.ui) {
            Some(action) => self.perform(action, resources),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, resources: &mut Resources) {
        let rows = self.rows(resources);
        let skin = resources.preferences.skin();
        let presenter = &mut resources.presenter;

        let panel = draw_logo_and_place_panel(&rows, presenter);
        let inside = presenter.ui.panel(panel);
        self.form.draw(&rows, inside, &mut presenter.ui);
        presenter.draw_in(&self.form, "logo", draw_logo);
        self.form.draw_in("preview", &mut presenter.ui, |area, ui| {
            draw_skin_preview(skin, area.inset_by(PAD, 0.0), ui);
        });
        self.draw_hints(presenter);
    }
}

/// A small upright window has Host and Join side by side, to leave room for the logo.
fn add_buttons(rows: &mut Rows<TitleAction>, place: LogoPlace, presenter: &Presenter) {
    use TitleButton::{Host, HowToPlay, Join, Play, Quit, Ranking, Records, Replays, Settings};

    let large = |key: TitleButton| (key, presenter.button(key.label(), TitleAction::Press(key)));
    let fitting = |key: TitleButton| {
        (
            key,
            fitting_button(key.label(), TitleAction::Press(key), presenter),
        )
    };
    let is_short_of_room = place == LogoPlace::Above && presenter.ui.is_compact();

    rows.in_columns(1, [large(Play)])
        .in_columns(
            if is_short_of_room { 2 } else { 1 },
            [Host, Join].map(large),
        )
        .in_columns(3, [Ranking, Records, Replays].map(fitting))
        .in_columns(2, [Settings, HowToPlay].map(fitting))
        .in_columns(1, [fitting(Quit)]);
}

/// Draws the logo unless it is inside the panel, and returns the panel's area.
fn draw_logo_and_place_panel(rows: &Rows<TitleAction>, presenter: &mut Presenter) -> Rect {
    let room = presenter.content_area();
    let frame = Vec2::splat(2.0 * presenter.ui.panel_margin());
    let column = rows.fitted_in(room, MENU_WIDTH, frame, &mut presenter.ui);

    match LogoPlace::of(presenter) {
        LogoPlace::Inside => rows.fitted_in(room, TWO_PANES_WIDTH, frame, &mut presenter.ui),
        LogoPlace::Beside => {
            let mut area = room.centred(WIDTH, column.height());
            let panel = area.cut_right(MENU_WIDTH);
            area.cut_right(2.0 * MARGIN);
            draw_logo(area, presenter);
            panel
        }
        LogoPlace::Above => {
            let logo_height = LOGO_HEIGHT + 2.0 * MARGIN;
            let mut area = room.centred(column.width(), column.height() + logo_height);
            let panel = area.cut_bottom(column.height().min(area.height() - MIN_LOGO_HEIGHT));
            area.cut_bottom(GAP);
            draw_logo(area, presenter);
            panel
        }
    }
}
