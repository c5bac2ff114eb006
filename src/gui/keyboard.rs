//! The on-screen keyboard, for players with only a mouse, a gamepad or a touch screen.

use super::theme::{GAP, ROW_HEIGHT};
use super::{
    Button, Focus, Form, Highlight, Layer, LayerEnvironment, Reply, Shared, TextField, Ui, kana,
};
use crate::input::{CaretMove, Device, Edit, InputEvent, Nav};

const WIDTH_POINTS: f32 = 720.0;
/// The space between the text field and the keys.
const FIELD_GAP_POINTS: f32 = 2.0 * GAP;

/// One set of characters that the keyboard can show.
struct KeyboardPage {
    /// The label of the key that leads to this page.
    name: &'static str,
    rows: [&'static str; 5],
    /// Whether the space bar gives way to the key that changes a kana's form.
    is_kana: bool,
}

const PAGES: [KeyboardPage; 4] = [
    KeyboardPage {
        name: "abc",
        rows: [
            "1234567890",
            "qwertyuiop",
            "asdfghjkl:",
            "zxcvbnm,.-",
            "[]/_@!?'()",
        ],
        is_kana: false,
    },
    KeyboardPage {
        name: "ABC",
        rows: [
            "1234567890",
            "QWERTYUIOP",
            "ASDFGHJKL:",
            "ZXCVBNM,.-",
            "#%&*+=<>;~",
        ],
        is_kana: false,
    },
    KeyboardPage {
        name: "かな",
        rows: [
            "あかさたなはまやらわ",
            "いきしちにひみゆりを",
            "うくすつぬふむよるん",
            "えけせてねへめゃれー",
            "おこそとのほもゅろょ",
        ],
        is_kana: true,
    },
    KeyboardPage {
        name: "カナ",
        rows: [
            "アカサタナハマヤラワ",
            "イキシチニヒミユリヲ",
            "ウクスツヌフムヨルン",
            "エケセテネヘメャレー",
            "オコソトノホモュロョ",
        ],
        is_kana: true,
    },
];

/// The labels of the keys that are words, in the player's language.
pub struct KeyboardLabels {
    pub space: String,
    pub delete: String,
    pub done: String,
}

/// What a key of the on-screen keyboard does.
#[derive(Clone, Copy)]
enum OnScreenKey {
    Character(char),
    /// Voices the last kana, or makes it small.
    NextKanaForm,
    Delete,
    /// Shows the page with this index.
    Page(usize),
    Done,
}

/// A layer that edits a text field, which its screen shares with it.
pub struct OnScreenKeyboard<M> {
    field: Shared<TextField<M>>,
    labels: KeyboardLabels,
    keys: Form<OnScreenKey>,
    is_compact: bool,
    /// False for half of a keyboard, whose letters must move over the keys on the screen.
    takes_typing: bool,
}

impl<M> OnScreenKeyboard<M> {
    pub fn new(
        field: Shared<TextField<M>>,
        labels: KeyboardLabels,
        ui: &Ui,
    ) -> OnScreenKeyboard<M> {
        OnScreenKeyboard {
            keys: page_form(0, &labels, ui.is_compact()),
            field,
            labels,
            is_compact: ui.is_compact(),
            takes_typing: true,
        }
    }

    /// Leaves the real keyboard to those who are playing with it.
    pub fn without_typing(mut self) -> OnScreenKeyboard<M> {
        self.takes_typing = false;
        self
    }

    fn press<E: LayerEnvironment>(&mut self, key: OnScreenKey, ui: &mut Ui) -> Reply<E> {
        match key {
            OnScreenKey::Character(character) => self.edit(&Edit::Insert(character.into()), ui),
            OnScreenKey::NextKanaForm => self.change_last_kana(ui),
            OnScreenKey::Delete => self.edit(&Edit::Delete(CaretMove::Back), ui),
            OnScreenKey::Page(index) => {
                self.keys
                    .replace(page_form(index, &self.labels, self.is_compact))
            }
            OnScreenKey::Done => return Reply::Close,
        }
        Reply::Stay
    }

    /// Replaces the field's last character with its next form, if it is a kana.
    fn change_last_kana(&self, ui: &mut Ui) {
        let last = self.field.borrow().text().chars().last();
        if let Some(last) = last
            && kana::is_kana(last)
        {
            self.edit(&Edit::Move(CaretMove::End), ui);
            self.edit(&Edit::Select(CaretMove::Back), ui);
            self.edit(&Edit::Insert(kana::next_form(last).into()), ui);
        }
    }

    fn edit(&self, edit: &Edit, ui: &mut Ui) {
        self.field.borrow_mut().edit(edit, ui);
    }
}

impl<E: LayerEnvironment, M: 'static> Layer<E> for OnScreenKeyboard<M> {
    fn focus(&self) -> Focus {
        if self.takes_typing {
            Focus::TEXT
        } else {
            Focus::MENU
        }
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let ui = E::ui(cx);
        match event {
            InputEvent::Nav(Nav::Cancel) => Reply::Close,
            // A real keyboard still types into the field, and its Enter means "done".
            InputEvent::Nav(Nav::Confirm) if self.takes_typing && ui.device == Device::Keyboard => {
                Reply::Close
            }
            InputEvent::Edit(edit) => {
                self.edit(edit, ui);
                Reply::Stay
            }
            _ => match self.keys.handle(event, ui) {
                Some(key) => self.press(key, ui),
                None => Reply::Stay,
            },
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let ui = E::ui(cx);
        let field_gap = if self.is_compact {
            GAP
        } else {
            FIELD_GAP_POINTS
        };
        if !self.is_compact {
            ui.dim(0.6);
        }
        let height = self.keys.height() + ROW_HEIGHT + field_gap + 2.0 * ui.panel_margin();
        let mut area = ui.panel(ui.screen.centred(WIDTH_POINTS, height));

        // The field shows its caret, but the glow belongs to the focused key.
        let highlight = Highlight {
            has_focus: true,
            ..Highlight::default()
        };
        let mut field = self.field.borrow_mut();
        field.draw_line(area.cut_top(ROW_HEIGHT), highlight, ui);

        area.cut_top(field_gap);
        self.keys.draw(area, ui);
    }
}

/// The keys of one page: its rows of characters, and then a row of commands.
fn page_form(page_index: usize, labels: &KeyboardLabels, is_compact: bool) -> Form<OnScreenKey> {
    let button = |label: &str, key| Button::sized(label, key, is_compact);
    let page = &PAGES[page_index];
    let mut form = Form::new();
    for row in page.rows {
        for (column, character) in row.chars().enumerate() {
            let key = button(&character.to_string(), OnScreenKey::Character(character));
            form = if column == 0 {
                form.row(key)
            } else {
                form.beside(key)
            };
        }
    }

    let next_index = (page_index + 1) % PAGES.len();
    let next_page = button(PAGES[next_index].name, OnScreenKey::Page(next_index));
    let space_or_kana_form = if page.is_kana {
        button("゛ ゜ っ", OnScreenKey::NextKanaForm)
    } else {
        button(&labels.space, OnScreenKey::Character(' '))
    };
    form.row(next_page)
        .beside(space_or_kana_form)
        .beside(button(&labels.delete, OnScreenKey::Delete))
        .beside(button(&labels.done, OnScreenKey::Done))
}
