//! The on-screen keyboard, for players with only a mouse, a gamepad or a touch screen.

use super::theme::GAP;
use super::typed_line::TypedLine;
use super::{
    Button, Focus, Form, Highlight, KeyboardRequest, Layer, LayerEnvironment, Reply, Rows, Ui, kana,
};
use crate::input::{CaretMove, Device, Edit, InputEvent, Nav};
use glam::vec2;

const WIDTH_POINTS: f32 = 720.0;
const KEYS_PER_ROW: usize = 10;
/// On a narrow screen, so that each key is still large enough to touch.
const NARROW_KEYS_PER_ROW: usize = 5;

/// One set of characters that the keyboard can show.
struct KeyboardPage {
    /// The label of the key that leads to this page.
    name: &'static str,
    rows: [&'static str; 5],
    /// Whether the space bar gives way to the key that changes a kana's form.
    is_kana: bool,
}

impl KeyboardPage {
    /// The characters for a narrow screen: kana by their lines of five, and letters by the alphabet.
    fn narrow_order(&self) -> Vec<char> {
        let characters = self.rows.iter().flat_map(|row| row.chars());
        let mut numbered: Vec<(usize, char)> = characters.enumerate().collect();
        if self.is_kana {
            numbered.sort_by_key(|(index, _)| index % KEYS_PER_ROW);
        } else {
            numbered.sort_by_key(|&(_, character)| {
                (
                    !character.is_alphabetic(),
                    !character.is_numeric(),
                    character,
                )
            });
        }
        numbered
            .into_iter()
            .map(|(_, character)| character)
            .collect()
    }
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

/// A layer that edits one line, and answers with its text however it is closed.
pub struct OnScreenKeyboard<E: LayerEnvironment> {
    line: TypedLine,
    labels: KeyboardLabels,
    /// The index of the page that shows.
    page: usize,
    form: Form,
    /// False for half of a keyboard, whose letters must move over the keys on the screen.
    takes_typing: bool,
    on_close: Box<dyn Fn(String) -> Reply<E>>,
}

impl<E: LayerEnvironment> OnScreenKeyboard<E> {
    /// A keyboard whose text goes to `receive`, as the message with which a field tells of a change.
    pub fn new<Opener: Layer<E>, M: 'static>(
        request: KeyboardRequest<M>,
        labels: KeyboardLabels,
        receive: impl Fn(&mut Opener, M, &mut E::Context<'_>) -> Reply<E> + Copy + 'static,
    ) -> OnScreenKeyboard<E> {
        let KeyboardRequest { line, changed } = request;
        OnScreenKeyboard {
            line: *line,
            labels,
            page: 0,
            form: Form::new(),
            takes_typing: true,
            on_close: Box::new(move |text| Reply::answer(changed(text), receive)),
        }
    }

    /// Leaves the real keyboard to those who are playing with it.
    pub fn without_typing(mut self) -> OnScreenKeyboard<E> {
        self.takes_typing = false;
        self
    }

    /// The page's characters, and then a row of commands. A character's key is its place, so that
    /// the keys are the same on every page.
    fn rows(&self, ui: &Ui) -> Rows<OnScreenKey> {
        let page = &PAGES[self.page];
        let (characters, keys_per_row) = if ui.is_narrow() {
            (page.narrow_order(), NARROW_KEYS_PER_ROW)
        } else {
            (page.rows.concat().chars().collect(), KEYS_PER_ROW)
        };
        let keys = characters
            .into_iter()
            .map(|character| Button::new(character, OnScreenKey::Character(character)));

        let button = |label: &str, key| {
            if ui.is_narrow() {
                Button::small(label, key)
            } else {
                Button::new(label, key)
            }
        };
        let next_index = (self.page + 1) % PAGES.len();
        let next_page = button(PAGES[next_index].name, OnScreenKey::Page(next_index));
        let space_or_kana_form = if page.is_kana {
            button("゛ ゜ っ", OnScreenKey::NextKanaForm)
        } else {
            button(&self.labels.space, OnScreenKey::Character(' '))
        };

        let mut rows = Rows::new();
        rows.with_gap(key_gap(ui))
            .in_columns(keys_per_row, keys.enumerate())
            .footer("page", next_page)
            .beside("space", space_or_kana_form)
            .beside("delete", button(&self.labels.delete, OnScreenKey::Delete))
            .beside("done", button(&self.labels.done, OnScreenKey::Done));
        rows
    }

    fn press(&mut self, key: OnScreenKey, ui: &mut Ui) -> Reply<E> {
        match key {
            OnScreenKey::Character(character) => self.edit(&Edit::Insert(character.into()), ui),
            OnScreenKey::NextKanaForm => self.change_last_kana(ui),
            OnScreenKey::Delete => self.edit(&Edit::Delete(CaretMove::Back), ui),
            OnScreenKey::Page(index) => self.page = index,
            OnScreenKey::Done => return self.close(),
        }
        Reply::Stay
    }

    /// Replaces the line's last character with its next form, if it is a kana.
    fn change_last_kana(&mut self, ui: &mut Ui) {
        if let Some(last) = self.line.text().chars().last()
            && kana::is_kana(last)
        {
            self.edit(&Edit::Move(CaretMove::End), ui);
            self.edit(&Edit::Delete(CaretMove::Back), ui);
            self.edit(&Edit::Insert(kana::next_form(last).into()), ui);
        }
    }

    fn edit(&mut self, edit: &Edit, ui: &mut Ui) {
        self.line.edit(edit, ui);
    }

    fn close(&self) -> Reply<E> {
        (self.on_close)(self.line.text().to_owned())
    }
}

impl<E: LayerEnvironment> Layer<E> for OnScreenKeyboard<E> {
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
            InputEvent::Nav(Nav::Cancel) => self.close(),
            // A real keyboard still types into the field, and its Enter means "done".
            InputEvent::Nav(Nav::Confirm) if self.takes_typing && ui.device == Device::Keyboard => {
                self.close()
            }
            InputEvent::Edit(edit) => {
                self.edit(edit, ui);
                Reply::Stay
            }
            _ => match self.form.handle(&self.rows(ui), event, ui) {
                Some(key) => self.press(key, ui),
                None => Reply::Stay,
            },
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let ui = E::ui(cx);
        let rows = self.rows(ui);
        let field_height = ui.target_size() + key_gap(ui);
        let frame = vec2(0.0, field_height) + 2.0 * ui.panel_margin();
        let panel = rows.fitted_in(ui.screen, WIDTH_POINTS, frame, ui);
        ui.dim(0.6);
        let mut area = ui.panel(panel);

        // The field shows its caret, but the glow belongs to the focused key.
        let highlight = Highlight {
            has_focus: true,
            ..Highlight::default()
        };
        self.line
            .draw_line(area.cut_top(ui.target_size()), highlight, ui);

        area.cut_top(key_gap(ui));
        self.form.draw(&rows, area, ui);
    }
}

fn key_gap(ui: &Ui) -> f32 {
    if ui.is_compact() { GAP / 2.0 } else { GAP }
}
