//! A button with one of a media player's signs, whose name shows above it while it has the focus.

use crate::draw::{Color, Rect};
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{Button, Component, Highlight, Response, RowMemory, Ui};
use crate::input::InputEvent;
use crate::text::Text;
use glam::{Vec2, vec2};

/// Half the height of a sign.
const SIGN_RADIUS_POINTS: f32 = 8.0;
const STROKE_POINTS: f32 = 3.0;
/// The room that a name needs over the bar.
pub const NAME_HEIGHT_POINTS: f32 = LINE_HEIGHT + GAP;

/// What a button shows.
#[derive(Clone, Copy)]
pub enum TransportIcon {
    Play,
    Pause,
    StepBack,
    StepForward,
    Earlier,
    Next,
    Slower,
    Faster,
}

/// One shape of a sign, with its middle's offset to the right in points.
enum SignPart {
    /// A triangle that points right at 1 and left at -1.
    Triangle {
        offset: f32,
        direction: f32,
    },
    Chevron {
        offset: f32,
        direction: f32,
    },
    Bar {
        offset: f32,
    },
    Dash,
}

pub struct IconButton<M> {
    button: Button<M>,
    icon: TransportIcon,
    name: Text,
    /// The name floats over the bar, whose top is this far above the button.
    bar_above_points: f32,
}

impl<M> IconButton<M> {
    pub fn new(
        icon: TransportIcon,
        name: String,
        bar_above_points: f32,
        message: M,
    ) -> IconButton<M> {
        IconButton {
            button: Button::new("", message),
            icon,
            name: Text::new(name, theme::SMALL).centred(),
            bar_above_points,
        }
    }

    fn draw_name(&self, area: Rect, ui: &mut Ui) {
        let size = vec2(
            ui.measure(&self.name, f32::MAX).x + 3.0 * GAP,
            LINE_HEIGHT + GAP / 2.0,
        );
        let room = ui.screen.inset_by(size.x / 2.0 + GAP, 0.0);
        let centre = vec2(
            area.centre().x.min(room.max.x).max(room.min.x),
            area.min.y - self.bar_above_points - NAME_HEIGHT_POINTS / 2.0,
        );
        let label = Rect::around(centre, size);
        ui.backing(label);
        ui.text(&self.name, label);
    }
}

impl<M: Clone> Component<M> for IconButton<M> {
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
        self.button.draw(area, highlight, memory, ui);
        for part in self.icon.parts() {
            part.draw(
                area.centre(),
                theme::TEXT.mix(theme::BACKGROUND, highlight.glow),
                ui,
            );
        }
        if highlight.has_focus {
            self.draw_name(area, ui);
        }
    }
}

impl TransportIcon {
    fn parts(self) -> Vec<SignPart> {
        use SignPart::{Bar, Chevron, Dash, Triangle};
        match self {
            TransportIcon::Play => vec![Triangle {
                offset: 1.0,
                direction: 1.0,
            }],
            TransportIcon::Pause => vec![Bar { offset: -4.0 }, Bar { offset: 4.0 }],
            TransportIcon::StepBack => vec![Chevron {
                offset: 0.0,
                direction: -1.0,
            }],
            TransportIcon::StepForward => vec![Chevron {
                offset: 0.0,
                direction: 1.0,
            }],
            TransportIcon::Earlier => vec![
                Bar { offset: -7.0 },
                Triangle {
                    offset: 1.0,
                    direction: -1.0,
                },
            ],
            TransportIcon::Next => vec![
                Triangle {
                    offset: -1.0,
                    direction: 1.0,
                },
                Bar { offset: 7.0 },
            ],
            TransportIcon::Slower => vec![Dash],
            TransportIcon::Faster => vec![Dash, Bar { offset: 0.0 }],
        }
    }
}

impl SignPart {
    fn draw(self, centre: Vec2, color: Color, ui: &mut Ui) {
        let length = 2.0 * SIGN_RADIUS_POINTS;
        match self {
            SignPart::Triangle { offset, direction } => {
                let middle = centre + vec2(offset, 0.0);
                let corners = [vec2(-0.8, -1.0), vec2(0.9, 0.0), vec2(-0.8, 1.0)];
                let corners =
                    corners.map(|corner| middle + corner * direction * SIGN_RADIUS_POINTS);
                ui.list.polygon(middle, &corners, color);
            }
            SignPart::Chevron { offset, direction } => {
                ui.list.chevron(
                    centre + vec2(offset, 0.0),
                    length,
                    vec2(direction, 0.0),
                    color,
                );
            }
            SignPart::Bar { offset } => {
                ui.list.rounded(
                    Rect::around(centre + vec2(offset, 0.0), vec2(STROKE_POINTS, length)),
                    1.0,
                    color,
                );
            }
            SignPart::Dash => ui.list.rounded(
                Rect::around(centre, vec2(length, STROKE_POINTS)),
                1.0,
                color,
            ),
        }
    }
}
