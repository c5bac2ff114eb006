//! The on-screen keyboard, for players with only a mouse, a gamepad or fingers.

use super::theme::{GAP, MARGIN, ROW};
use super::{Button, Focus, Form, Highlight, Layer, LayerHost, Reply, Shared, TextField};
use crate::input::{CaretMove, Device, Edit, InputEvent, Nav};
use unicode_normalization::UnicodeNormalization;

/// Each with the label of the key that leads to it.
const PAGES: [(&str, [&str; 5]); 4] = [
    (
        "abc",
        [
            "1234567890",
            "qwertyuiop",
            "asdfghjkl:",
            "zxcvbnm,.-",
            "[]/_@!?'()",
        ],
    ),
    (
        "ABC",
        [
            "1234567890",
            "QWERTYUIOP",
            "ASDFGHJKL:",
            "ZXCVBNM,.-",
            "#%&*+=<>;~",
        ],
    ),
    (
        "かな",
        [
            "あかさたなはまやらわ",
            "いきしちにひみゆりを",
            "うくすつぬふむよるん",
            "えけせてねへめゃれー",
            "おこそとのほもゅろょ",
        ],
    ),
    (
        "カナ",
        [
            "アカサタナハマヤラワ",
            "イキシチニヒミユリヲ",
            "ウクスツヌフムヨルン",
            "エケセテネヘメャレー",
            "オコソトノホモュロョ",
        ],
    ),
];
const FIRST_KANA_PAGE: usize = 2;

pub struct KeyboardLabels {
    pub space: String,
    pub delete: String,
    pub done: String,
}

#[derive(Clone, Copy)]
enum Key {
    Letter(char),
    /// Voices the last kana, or makes it small.
    Vary,
    Delete,
    Page(usize),
    Done,
}

/// Edits a field that its screen shares with it.
pub struct OnScreenKeyboard<M> {
    field: Shared<TextField<M>>,
    labels: KeyboardLabels,
    keys: Form<Key>,
}

impl<M> OnScreenKeyboard<M> {
    pub fn new(field: Shared<TextField<M>>, labels: KeyboardLabels) -> OnScreenKeyboard<M> {
        OnScreenKeyboard {
            keys: keys(0, &labels),
            field,
            labels,
        }
    }
}

fn keys(page: usize, labels: &KeyboardLabels) -> Form<Key> {
    let mut form = Form::new();
    for (column, letter) in PAGES[page].1.iter().flat_map(|row| row.chars().enumerate()) {
        let key = Button::new(letter, Key::Letter(letter));
        form = if column == 0 {
            form.row(key)
        } else {
            form.beside(key)
        };
    }
    let next = (page + 1) % PAGES.len();
    form.row(Button::new(PAGES[next].0, Key::Page(next)))
        .beside(if page < FIRST_KANA_PAGE {
            Button::new(&labels.space, Key::Letter(' '))
        } else {
            Button::new("゛ ゜ っ", Key::Vary)
        })
        .beside(Button::new(&labels.delete, Key::Delete))
        .beside(Button::new(&labels.done, Key::Done))
}

/// The next form of a kana: か to が and back, は to ば to ぱ, つ to っ to づ.
fn varied(kana: char) -> char {
    let shifted =
        |kana: char, by: i32| char::from_u32((kana as u32).wrapping_add_signed(by)).unwrap_or(kana);
    let plain = if "ぁぃぅぇぉっァィゥェォッ".contains(kana) {
        shifted(kana, 1)
    } else {
        std::iter::once(kana).nfd().next().unwrap_or(kana)
    };
    let small = "あいうえおつアイウエオツ"
        .contains(plain)
        .then(|| shifted(plain, -1));
    let voiced = ['\u{3099}', '\u{309a}']
        .into_iter()
        .filter_map(|mark| unicode_normalization::char::compose(plain, mark));
    let forms: Vec<char> = std::iter::once(plain).chain(small).chain(voiced).collect();
    forms
        .iter()
        .position(|&form| form == kana)
        .map_or(kana, |place| forms[(place + 1) % forms.len()])
}

impl<H: LayerHost, M> Layer<H> for OnScreenKeyboard<M> {
    fn focus(&self) -> Focus {
        Focus::TEXT
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut H::Context<'_>) -> Reply<H> {
        let (ui, mut field) = (H::ui(cx), self.field.borrow_mut());
        let edits = match event {
            InputEvent::Nav(Nav::Cancel) => return Reply::Close,
            InputEvent::Nav(Nav::Confirm) if ui.device == Device::Keyboard => return Reply::Close,
            InputEvent::Edit(edit) => vec![edit.clone()],
            _ => match self.keys.handle(event, ui) {
                Some(Key::Letter(letter)) => vec![Edit::Insert(letter.into())],
                Some(Key::Delete) => vec![Edit::Delete(CaretMove::Back)],
                Some(Key::Vary) => {
                    let kana = field
                        .text()
                        .chars()
                        .last()
                        .filter(|last| ('ぁ'..='ヶ').contains(last));
                    kana.map_or(vec![], |kana| {
                        vec![
                            Edit::Move(CaretMove::End),
                            Edit::Select(CaretMove::Back),
                            Edit::Insert(varied(kana).into()),
                        ]
                    })
                }
                Some(Key::Page(page)) => {
                    self.keys.replace(keys(page, &self.labels));
                    vec![]
                }
                Some(Key::Done) => return Reply::Close,
                None => vec![],
            },
        };
        edits.iter().for_each(|edit| _ = field.edit(edit, ui));
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut H::Context<'_>) {
        let ui = H::ui(cx);
        ui.dim(0.6);
        let mut area = ui.panel(
            ui.screen
                .centred(720.0, self.keys.height() + ROW + 2.0 * GAP + 2.0 * MARGIN),
        );
        self.field.borrow_mut().draw_line(
            area.cut_top(ROW),
            Highlight {
                has_focus: true,
                ..Highlight::default()
            },
            ui,
        );
        area.cut_top(2.0 * GAP);
        self.keys.draw(area, ui);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn kana_go_round_their_forms() {
        let cycle = |first: char| {
            std::iter::successors(Some(first), |&kana| Some(super::varied(kana)))
                .take(4)
                .collect::<String>()
        };
        assert_eq!(
            ['は', 'ツ', 'か', 'ん'].map(cycle),
            ["はばぱは", "ツッヅツ", "かがかが", "んんんん"]
        );
    }
}
