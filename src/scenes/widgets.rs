//! Small parts that several screens share, such as stars, labelled numbers and a footer of buttons.

use super::fitting_button::fitting_button;
use super::resources::Presenter;
use crate::assets::{Art, Msg};
use crate::draw::Rect;
use crate::game::MAX_STARS;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{Cell, Component, Form, Height, Highlight, RowMemory, Rows, Space, Ui};
use crate::text::{Align, Style, Text};
use crate::view::line_height;
use crate::view::standings::draw_bumper_legend;
use glam::{Vec2, vec2};
use std::fmt::Debug;

/// A statistic has at least this width where room is not short.
const ROOMY_STATISTIC_WIDTH_POINTS: f32 = 96.0;
/// The width of a Back button that has its footer to itself.
const BACK_WIDTH_POINTS: f32 = 140.0;
/// How much wider than its neighbour the main button is, on a line with only one.
const MAIN_BUTTON_WEIGHT: f32 = 1.8;

/// A number with its label, such as a score.
pub struct Statistic {
    label: Msg,
    value: String,
}

impl Statistic {
    pub fn new(label: Msg, value: impl ToString) -> Statistic {
        Statistic {
            label,
            value: value.to_string(),
        }
    }
}

/// Draws numbers side by side, each under its label.
pub fn draw_statistics(statistics: &[Statistic], area: Rect, presenter: &mut Presenter) {
    let columns = area.columns(statistics.len(), GAP);
    for (statistic, mut column) in statistics.iter().zip(columns) {
        let label = presenter.text(statistic.label, theme::NOTE).centred();
        let ui = &mut presenter.ui;
        ui.text(&label, column.cut_top(LINE_HEIGHT));
        ui.number(&statistic.value, theme::LEAD, column, Align::Centre);
    }
}

/// A statistic among a form's rows.
struct StatisticTile {
    label: Text,
    value: String,
}

impl StatisticTile {
    fn value_style(ui: &Ui) -> Style {
        if ui.is_compact() {
            theme::BODY.bold()
        } else {
            theme::LEAD
        }
    }
}

impl<M> Component<M> for StatisticTile {
    fn draw(&self, mut area: Rect, _: Highlight, _: &mut RowMemory, ui: &mut Ui) {
        let style = StatisticTile::value_style(ui);
        ui.text(&self.label, area.cut_top(LINE_HEIGHT));
        ui.number(&self.value, style, area, Align::Centre);
    }

    fn min_width(&self, ui: &mut Ui) -> f32 {
        let style = StatisticTile::value_style(ui);
        let value_width = ui.text_cache.advance(&self.value, style);
        let width = value_width.max(ui.width_of(&self.label)) + GAP / 2.0;
        if ui.is_compact() {
            return width;
        }
        width.max(ROOMY_STATISTIC_WIDTH_POINTS)
    }

    fn height(&self, _width: f32, ui: &mut Ui) -> Height {
        Height::Fixed(LINE_HEIGHT + line_height(StatisticTile::value_style(ui)))
    }

    fn can_focus(&self, _: &mut RowMemory) -> bool {
        false
    }
}

/// Adds a row of numbers, each under its label. It breaks into lines where it has to.
pub fn add_statistics<M>(rows: &mut Rows<M>, statistics: &[Statistic], presenter: &Presenter) {
    let tiles = statistics.iter().map(|statistic| {
        let tile = StatisticTile {
            label: presenter.text(statistic.label, theme::NOTE).centred(),
            value: statistic.value.clone(),
        };
        (statistic.label, tile)
    });
    rows.in_columns(statistics.len(), tiles);
}

/// Draws the stars in the middle of `area`, as large as it is tall.
///
/// `lit` is how many are earned. A fraction shows the last one as it pops up.
pub fn draw_stars(lit: f32, area: Rect, ui: &mut Ui) {
    let radius = area.height() / 2.0;
    for index in 0..MAX_STARS {
        let from_middle = f32::from(index) - f32::from(MAX_STARS / 2);
        let centre = area.centre() + vec2(from_middle * area.height() * 1.1, 0.0);
        ui.list.star(centre, radius, theme::LINE);

        let growth = (lit - index as f32).min(1.0);
        if growth > 0.0 {
            // It overshoots its size a little on the way.
            let lit_radius = radius * growth * (2.6 - 1.6 * growth);
            ui.list.star(centre, lit_radius, theme::ACCENT);
        }
    }
}

/// The cell of a run's name or number, with the bumpers' mark if the run had them.
pub fn run_cell(cell: Cell, had_bumpers: bool) -> Cell {
    cell.marked(had_bumpers.then_some(Art::Bumper))
}

/// Draws a panel without a heading in the middle of the screen, at most this wide and as tall as its rows.
pub fn draw_card<M>(form: &mut Form, rows: &Rows<M>, width: f32, presenter: &mut Presenter) {
    let room = presenter.content_area();
    let ui = &mut presenter.ui;
    let frame = Vec2::splat(2.0 * ui.panel_margin());
    let panel = rows.fitted_in(room, width, frame, ui);
    let inside = ui.panel(panel);
    form.draw(rows, inside, ui);
}

/// The style of the words that say how a game has ended.
pub fn verdict_style(ui: &Ui) -> Style {
    if ui.is_low() {
        theme::LEAD
    } else {
        theme::HEADING
    }
}

/// Adds a component to rows: at the start of a new row of their footer, or else beside the last.
type FooterPlacer<M> = Box<dyn FnOnce(&mut Rows<M>, bool)>;

/// A button of a footer. Its message is also its key.
pub struct FooterButton<M>(FooterPlacer<M>);

impl<M: Clone + Debug + 'static> FooterButton<M> {
    pub fn new(label: Msg, message: M, presenter: &Presenter) -> FooterButton<M> {
        FooterButton::of(message.clone(), fitting_button(label, message, presenter))
    }

    /// One with a look of its own, which answers with `message`.
    pub fn of(message: M, button: impl Component<M> + 'static) -> FooterButton<M> {
        FooterButton(Box::new(move |rows, starts_row| {
            if starts_row {
                rows.footer(message, button);
            } else {
                rows.beside(message, button);
            }
        }))
    }

    /// The one that opens a replay, with a shorter label where room is short.
    pub fn see_replay(message: M, presenter: &Presenter) -> FooterButton<M> {
        if presenter.ui.is_compact() {
            FooterButton::new(Msg::ReplayLabel, message, presenter)
        } else {
            FooterButton::new(Msg::SeeReplay, message, presenter)
        }
    }
}

/// Adds a footer with these buttons from left to right. The last is the main one, and has the focus.
pub fn add_footer<M>(rows: &mut Rows<M>, buttons: Vec<FooterButton<M>>, ui: &Ui) {
    if ui.is_narrow() {
        return add_stacked_footer(rows, buttons);
    }
    add_footer_row(rows, buttons);
    rows.focused();
}

/// The same for a narrow panel: the first and the last button are on a line under all the others.
pub fn add_stacked_footer<M>(rows: &mut Rows<M>, buttons: Vec<FooterButton<M>>) {
    let mut others = buttons.into_iter();
    let ends = [others.next(), others.next_back()];
    add_footer_row(rows, others);
    add_footer_row(rows, ends.into_iter().flatten());
    rows.weighted(MAIN_BUTTON_WEIGHT).focused();
}

fn add_footer_row<M>(rows: &mut Rows<M>, buttons: impl IntoIterator<Item = FooterButton<M>>) {
    for (index, FooterButton(place)) in buttons.into_iter().enumerate() {
        place(rows, index == 0);
    }
}

/// Adds the footer of a page of this width whose only button is Back, which Cancel presses too.
pub fn add_back_footer<M: Clone + 'static>(
    rows: &mut Rows<M>,
    back: M,
    page_width: f32,
    presenter: &Presenter,
) {
    let width = page_width.min(presenter.content_area().width());
    rows.footer("back", presenter.back_button(back.clone()))
        .beside("legend", Space::fixed(0.0))
        .weighted((width / BACK_WIDTH_POINTS - 1.0).max(1.0))
        .on_cancel(back);
}

/// Explains the bumpers' mark, beside the button of [`add_back_footer`].
pub fn draw_footer_legend(form: &Form, presenter: &mut Presenter) {
    presenter.draw_in(form, "legend", |mut area, presenter| {
        area.cut_left(GAP);
        draw_bumper_legend(presenter.translations, theme::NOTE, area, &mut presenter.ui);
    });
}
