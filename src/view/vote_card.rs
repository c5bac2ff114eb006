//! The face of one card of a mix's vote: a picture, the mode, its twist, the arena and the votes.

use super::guide::{TIP_PICTURE_ASPECT, draw_mode_picture};
use super::{BodyPaint, ViewingDistance, line_height};
use crate::assets::{Skin, Translations};
use crate::draw::Rect;
use crate::game::Mode;
use crate::gui::theme::GAP;
use crate::gui::{Ui, theme};
use crate::protocol::OfferedCard;
use crate::text::{Align, Style, Text};
use glam::{Vec2, vec2};

/// A card that is this many times as wide as it is tall has its picture beside its words.
const MIN_SIDEWAYS_ASPECT: f32 = 1.6;
/// The words need this width, and a smaller picture than this is left out. In multiples of the
/// size of small text.
const MIN_WORDS_WIDTH_EMS: f32 = 7.5;
const MIN_PICTURE_WIDTH_EMS: f32 = 3.5;
const BADGE_RADIUS_EMS: f32 = 0.8;

/// What a card shows, in the player's language.
pub struct VoteCardFace {
    mode: Mode,
    mode_name: String,
    twist_name: Option<String>,
    stage_name: String,
    votes: u16,
    distance: ViewingDistance,
}

impl VoteCardFace {
    pub fn new(
        card: &OfferedCard,
        distance: ViewingDistance,
        translations: &Translations,
    ) -> VoteCardFace {
        VoteCardFace {
            mode: card.deal.mode,
            mode_name: translations.get(card.deal.mode.description().name),
            twist_name: card
                .deal
                .twist
                .map(|twist| translations.get(twist.description().name)),
            stage_name: card.stage_name.get(translations.language).into(),
            votes: card.votes,
            distance,
        }
    }

    /// The height of a card that has only its words.
    pub fn min_height(distance: ViewingDistance) -> f32 {
        3.0 * line_height(distance.small()) + GAP
    }

    /// Draws it on a plate that is there already.
    pub fn draw(&self, area: Rect, ui: &mut Ui) {
        let small = self.distance.small();
        let em = f32::from(small.size);
        let mut words = area.inset_by(GAP / 4.0, GAP / 2.0);
        if let Some(picture) = cut_picture(&mut words, small) {
            draw_mode_picture(self.mode, BodyPaint::Drawn(Skin::Tora), picture, ui);
        }

        let mut name = Text::new(self.mode_name.as_str(), small.bold());
        if ui.width_of(&name) > words.width() {
            name = Text::new(
                self.mode_name.as_str(),
                self.distance.note().colored(theme::TEXT),
            );
        }
        let mut lines = vec![name];
        let twist = self.twist_name.as_ref();
        lines.extend(
            twist.map(|name| Text::new(format!("+ {name}"), small.bold().colored(theme::SUCCESS))),
        );
        lines.push(Text::new(self.stage_name.as_str(), self.distance.note()));
        let mut column = words.centred(words.width(), lines.len() as f32 * line_height(small));
        for line in lines {
            ui.text(&line.centred().elided(), column.cut_top(line_height(small)));
        }

        if self.votes > 0 {
            let radius = BADGE_RADIUS_EMS * em;
            let badge = Rect::at(area.min + GAP / 4.0, Vec2::splat(2.0 * radius));
            ui.list.disc(badge.centre(), radius, theme::ACCENT);
            ui.number(
                self.votes.min(99),
                small.bold().colored(theme::BACKGROUND),
                badge,
                Align::Centre,
            );
        }
    }
}

/// Cuts the picture's room off the left of `area`, or off its top, if the words can spare any.
fn cut_picture(area: &mut Rect, small: Style) -> Option<Rect> {
    let em = f32::from(small.size);
    let is_sideways = area.width() >= MIN_SIDEWAYS_ASPECT * area.height();
    let room = if is_sideways {
        vec2(area.width() - MIN_WORDS_WIDTH_EMS * em, area.height() - GAP)
    } else {
        vec2(
            area.width(),
            area.height() - 3.0 * line_height(small) - GAP / 2.0,
        )
    };
    let width = room.x.min(room.y * TIP_PICTURE_ASPECT);
    if width < MIN_PICTURE_WIDTH_EMS * em {
        return None;
    }

    let height = width / TIP_PICTURE_ASPECT;
    let part = if is_sideways {
        area.cut_left(width + GAP / 2.0)
    } else {
        area.cut_top(height + GAP / 2.0)
    };
    Some(part.centred(width, height))
}
