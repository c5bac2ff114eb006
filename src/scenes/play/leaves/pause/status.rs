//! How this life is going: its numbers, the active effects, and a plot of its length.

use crate::assets::Msg;
use crate::client::{PredictedSnake, PredictedState, Session};
use crate::draw::Rect;
use crate::gui::theme::{self, LINE_HEIGHT, PAD, ROW_HEIGHT};
use crate::gui::{Focus, Form, Layer, Reply, Rows, Space, plot};
use crate::input::InputEvent;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::play::seat::RunHistory;
use crate::scenes::resources::Presenter;
use crate::scenes::widgets::{Statistic, draw_statistics};
use crate::text::Align;
use crate::view::KeyHint;
use crate::view::hud::{draw_effects, format_clock};
use glam::{Vec2, vec2};

const PAGE_SIZE: Vec2 = vec2(760.0, 500.0);

const STATISTICS_HEIGHT: f32 = 60.0;
/// A narrow page has this many numbers in its first line, and the others in a second.
const NARROW_LINE_COUNT: usize = 3;
/// With its label.
const MIN_PLOT_HEIGHT: f32 = 76.0;

/// The main menu's Status page.
pub struct StatusPage {
    form: Form,
}

impl StatusPage {
    pub fn new() -> StatusPage {
        StatusPage { form: Form::new() }
    }
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for StatusPage {
    fn focus(&self) -> Focus {
        Focus::menu("status")
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let presenter = &mut cx.resources.presenter;
        match self.form.handle(&rows(presenter), event, &mut presenter.ui) {
            Some(()) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut InArena) {
        let presenter = &mut cx.resources.presenter;
        let area = presenter.draw_page(presenter.translate(Msg::Status), PAGE_SIZE);
        self.form.draw(&rows(presenter), area, &mut presenter.ui);
        presenter.draw_hints(&[KeyHint::CANCEL.labelled(Msg::Back)]);

        let seat = &cx.game.seats[cx.seat];
        let session = seat.client.session();
        presenter.draw_in(&self.form, "life", |area, presenter| {
            if let Some(snake) = session.state().own()
                && let Some(life) = seat.events.life()
            {
                draw_life(session, snake, life, area, presenter);
            } else {
                let note = presenter.text(Msg::NotInArena, theme::BODY.colored(theme::MUTED));
                presenter.ui.text(&note.centred().wrapped(), area);
            }
        });
    }
}

/// The only thing to choose is to go back.
fn rows(presenter: &Presenter) -> Rows<()> {
    let lines = if presenter.ui.is_narrow() { 2.0 } else { 1.0 };
    let mut rows = Rows::new();
    rows.row(
        "life",
        Space::at_least(lines * STATISTICS_HEIGHT + ROW_HEIGHT),
    )
    .footer("back", presenter.back_button(()))
    .on_cancel(());
    rows
}

/// The plot has whatever room is left, if that is enough.
fn draw_life(
    session: &Session,
    snake: &PredictedSnake,
    life: &RunHistory,
    mut area: Rect,
    presenter: &mut Presenter,
) {
    let statistics = statistics(session, snake, life);
    let line_count = if presenter.ui.is_narrow() {
        NARROW_LINE_COUNT
    } else {
        statistics.len()
    };
    for line in statistics.chunks(line_count) {
        draw_statistics(line, area.cut_top(STATISTICS_HEIGHT), presenter);
    }
    draw_active_effects(session.state(), area.cut_top(ROW_HEIGHT), presenter);
    if area.height() >= MIN_PLOT_HEIGHT {
        draw_length_plot(life, area, presenter);
    }
}

fn statistics(session: &Session, snake: &PredictedSnake, life: &RunHistory) -> [Statistic; 5] {
    let place = match session.roster.standings.place {
        Some(place) => place.to_string(),
        None => "-".to_owned(),
    };
    let seconds_alive = life.seconds_alive(session.state().tick);
    [
        Statistic::new(Msg::Length, snake.head.segments),
        Statistic::new(Msg::Score, snake.score),
        Statistic::new(Msg::Kills, snake.kills),
        Statistic::new(Msg::Place, place),
        Statistic::new(Msg::TimeAlive, format_clock(seconds_alive)),
    ]
}

fn draw_active_effects(state: &PredictedState, mut area: Rect, presenter: &mut Presenter) {
    let label = presenter.text(Msg::ActiveEffects, theme::NOTE);
    area.min.x = presenter.ui.text(&label, area).max.x + PAD;

    let has_effects = draw_effects(state, area, Align::Left, &mut presenter.ui);
    if !has_effects {
        let none = presenter.text(Msg::None, theme::SMALL);
        presenter.ui.text(&none, area);
    }
}

fn draw_length_plot(life: &RunHistory, mut area: Rect, presenter: &mut Presenter) {
    let label = presenter.text(Msg::LengthOverTime, theme::NOTE);
    presenter.ui.text(&label, area.cut_top(LINE_HEIGHT + 4.0));
    plot(life.lengths(), theme::SUCCESS, area, &mut presenter.ui);
}
