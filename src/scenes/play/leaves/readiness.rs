//! The buttons with which a guest says that they are ready, or that they sit out.
//!
//! Each says what to do until it is done. It is then a badge in another colour, which says what holds.

use crate::assets::Msg;
use crate::draw::{Color, Rect};
use crate::gui::theme::{self, CORNER_RADIUS, GAP};
use crate::gui::{Button, Component, Height, Highlight, Response, RowMemory, Ui};
use crate::input::InputEvent;
use crate::scenes::fitting_button::fitting_button;
use crate::scenes::play::connected_game::ConnectedGame;
use crate::scenes::resources::Presenter;
use crate::text::Text;
use glam::{Vec2, vec2};

const MARK_RADIUS: f32 = 10.0;
/// The mark, and the gap after it.
const MARK_WIDTH: f32 = 2.0 * MARK_RADIUS + GAP;
/// These are in a box from -1 to 1.
const TICK: &[Vec2] = &[vec2(-0.5, 0.0), vec2(-0.12, 0.4), vec2(0.52, -0.38)];
const DASH: &[Vec2] = &[vec2(-0.55, 0.0), vec2(0.55, 0.0)];

/// A button that turns into a badge. That keeps the focus, so a key that is tapped again does nothing new.
pub struct StateButton<M> {
    button: Button<M>,
    badge: Option<StateBadge>,
}

/// What a [`StateButton`] shows while its state holds.
struct StateBadge {
    label: Text,
    color: Color,
    mark: &'static [Vec2],
}

pub fn ready_button<M>(game: &ConnectedGame, presenter: &Presenter, message: M) -> StateButton<M> {
    let badge = StateBadge::new(Msg::YouAreReady, theme::SUCCESS, TICK, presenter);
    StateButton {
        button: presenter.button(Msg::Ready, message),
        badge: game.seats.are_all_ready().then_some(badge),
    }
}

pub fn sit_out_button<M>(
    game: &ConnectedGame,
    presenter: &Presenter,
    message: M,
) -> StateButton<M> {
    let badge = StateBadge::new(Msg::YouSitOut, theme::MUTED, DASH, presenter);
    StateButton {
        button: fitting_button(Msg::SitOut, message, presenter),
        badge: game.seats.are_all_sitting_out().then_some(badge),
    }
}

impl StateBadge {
    fn new(label: Msg, color: Color, mark: &'static [Vec2], presenter: &Presenter) -> StateBadge {
        let style = if presenter.ui.is_compact() {
            theme::SMALL
        } else {
            theme::BODY
        };
        StateBadge {
            label: presenter.text(label, style.bold().colored(color)),
            color,
            mark,
        }
    }

    fn width(&self, ui: &mut Ui) -> f32 {
        MARK_WIDTH + ui.width_of(&self.label) + 1.0
    }

    fn draw(&self, area: Rect, highlight: Highlight, ui: &mut Ui) {
        let fill = theme::BACKGROUND.mix(self.color, 0.16);
        ui.list.rounded(area, CORNER_RADIUS, fill);
        let border = self.color.faded(0.25 + 0.75 * highlight.glow);
        ui.list.border(area, CORNER_RADIUS, 2.0, border);

        let mut inside = area.centred(self.width(ui), area.height());
        let mark = inside.cut_left(MARK_WIDTH).left_part(2.0 * MARK_RADIUS);
        let centre = mark.centre();
        ui.list.disc(centre, MARK_RADIUS, self.color);
        let points = self.mark.iter().map(|&point| centre + point * MARK_RADIUS);
        let points: Vec<Vec2> = points.collect();
        ui.list.line(&points, MARK_RADIUS / 3.5, theme::BACKGROUND);
        ui.text(&self.label, inside);
    }
}

impl<M: Clone> Component<M> for StateButton<M> {
    fn handle(
        &self,
        event: &InputEvent,
        area: Rect,
        memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        self.button.handle(event, area, memory, ui)
    }

    fn draw(&self, area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        match &self.badge {
            Some(badge) => badge.draw(area, highlight, ui),
            None => self.button.draw(area, highlight, memory, ui),
        }
    }

    fn min_width(&self, ui: &mut Ui) -> f32 {
        match &self.badge {
            Some(badge) => badge.width(ui) + 2.0 * GAP,
            None => self.button.min_width(ui),
        }
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        match &self.badge {
            Some(_) => Height::Fixed(ui.target_size()),
            None => self.button.height(width, ui),
        }
    }
}
