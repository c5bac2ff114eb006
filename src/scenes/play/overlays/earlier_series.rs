//! The final tables of the evening's series, one at a time, with everyone's award.

use crate::assets::Msg;
use crate::gui::{Cell, Chooser, Column, Form, Layer, Reply, RowKey, Rows, Table, TableRow, theme};
use crate::input::InputEvent;
use crate::scenes::play::evening::{FinalPlace, Finisher};
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::resources::Presenter;
use crate::scenes::widgets::add_back_footer;
use crate::text::Align;
use crate::view::team_name;
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(820.0, 536.0);
/// How much wider an award is than a name.
const AWARD_WEIGHT: f32 = 1.7;

/// What the page's form answers with.
#[derive(Clone)]
enum EarlierSeriesAction {
    Show(usize),
    Back,
}

/// A page that opens on the latest series.
pub struct EarlierSeriesPage {
    form: Form,
    shown: usize,
}

impl EarlierSeriesPage {
    pub fn new(cx: &InArena) -> EarlierSeriesPage {
        EarlierSeriesPage {
            form: Form::new(),
            shown: cx.game.evening.series().len().saturating_sub(1),
        }
    }

    fn rows(&self, cx: &InArena) -> Rows<EarlierSeriesAction> {
        let presenter = &cx.resources.presenter;
        let all = cx.game.evening.series();
        let mode = all.get(self.shown).and_then(|series| series.mode);
        let numbers = (0..all.len()).map(|index| (format!("{} / {}", index + 1, all.len()), index));
        let chooser = Chooser::new(
            presenter.translate(mode.map_or(Msg::Series, |mode| mode.description().name)),
            numbers,
            &self.shown,
            EarlierSeriesAction::Show,
        );

        let columns = [
            Column::fixed(presenter.translate(Msg::Place), 3.3, Align::Right),
            Column::new(presenter.translate(Msg::Name), 1.0, Align::Left),
            Column::new(presenter.translate(Msg::Award), AWARD_WEIGHT, Align::Left).detail(),
            Column::fixed(presenter.translate(Msg::Points), 5.2, Align::Right),
        ];
        let places = all.get(self.shown).map_or(&[][..], |series| &series.places);
        let lines = places
            .iter()
            .enumerate()
            .map(|(index, place)| table_row(index, place, presenter));

        let mut rows = Rows::new();
        rows.header("series", chooser).focused();
        rows.row(
            "places",
            Table::new(columns, lines.collect::<Vec<_>>(), String::new()),
        );
        add_back_footer(&mut rows, EarlierSeriesAction::Back, PAGE_SIZE.x, presenter);
        rows
    }
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for EarlierSeriesPage {
    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let rows = self.rows(cx);
        match self
            .form
            .handle(&rows, event, &mut cx.resources.presenter.ui)
        {
            Some(EarlierSeriesAction::Show(index)) => self.shown = index,
            Some(EarlierSeriesAction::Back) => return Reply::Close,
            None => {}
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = self.rows(cx);
        let presenter = &mut cx.resources.presenter;
        let heading = presenter.translate(Msg::EarlierSeries);
        presenter.draw_form_page(heading, &mut self.form, &rows, PAGE_SIZE);
    }
}

fn table_row(
    index: usize,
    line: &FinalPlace,
    presenter: &Presenter,
) -> TableRow<EarlierSeriesAction> {
    let name = match &line.finisher {
        Finisher::Team(team) => presenter.translate(team_name(*team)),
        Finisher::Player(name) => name.to_string(),
    };
    let award = line
        .award
        .as_ref()
        .map(|award| award.describe(presenter.translations));
    TableRow {
        key: RowKey::new(index),
        cells: vec![
            Cell::number(line.place),
            Cell::Text(name),
            Cell::Text(award.unwrap_or_default()),
            Cell::number(line.points),
        ],
        color: if line.place == 1 {
            theme::ACCENT
        } else {
            theme::TEXT
        },
        message: None,
    }
}
