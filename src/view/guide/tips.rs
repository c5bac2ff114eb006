//! The rules that a new player needs, each with its words and its picture.

use super::sketch::{Sketch, SnakePose};
use crate::assets::{Msg, Skin};
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use crate::view::BodyPaint;
use glam::vec2;
use strum::VariantArray;

/// A turn so wide that it looks straight.
const STRAIGHT_RADIUS_UNITS: f32 = 100.0;

/// One rule of the game, in the order in which they are taught.
#[derive(Clone, Copy, Debug, VariantArray)]
pub enum Tip {
    Eat,
    CutOff,
    MindHead,
    RocksAndEdge,
    Boost,
    Venom,
}

impl Tip {
    pub fn title(self) -> Msg {
        match self {
            Tip::Eat => Msg::TipEat,
            Tip::CutOff => Msg::TipCutOff,
            Tip::MindHead => Msg::TipHead,
            Tip::RocksAndEdge => Msg::TipRocks,
            Tip::Boost => Msg::Boost,
            Tip::Venom => Msg::Attack,
        }
    }

    pub fn description(self) -> Msg {
        match self {
            Tip::Eat => Msg::TipEatAbout,
            Tip::CutOff => Msg::TipCutOffAbout,
            Tip::MindHead => Msg::TipHeadAbout,
            Tip::RocksAndEdge => Msg::TipRocksAbout,
            Tip::Boost => Msg::TipBoostAbout,
            Tip::Venom => Msg::TipVenomAbout,
        }
    }

    /// Draws its picture, in which the player's snake has their `own` paint.
    pub fn draw(self, own: BodyPaint, area: Rect, ui: &mut Ui) {
        let sketch = &mut Sketch::begin(area, ui);
        match self {
            Tip::Eat => sketch_eating(own, sketch),
            Tip::CutOff => sketch_cutting_off(own, sketch),
            Tip::MindHead => sketch_crash(own, sketch),
            Tip::RocksAndEdge => sketch_rock_and_edge(own, sketch),
            Tip::Boost => sketch_boost(own, sketch),
            Tip::Venom => sketch_venom(own, sketch),
        }
    }
}

/// A skin that cannot be taken for the player's.
pub(super) fn rival_of(own: BodyPaint) -> BodyPaint {
    let is_bluish = {
        let [red, _, blue, _] = own.glow().0;
        blue > red
    };
    BodyPaint::Drawn(if is_bluish {
        Skin::Tora
    } else {
        Skin::Seigaiha
    })
}

pub(super) fn swimming_right(x: f32, y: f32, length: f32) -> SnakePose {
    SnakePose {
        head: vec2(x, y),
        heading: 0.0,
        turn_radius: STRAIGHT_RADIUS_UNITS,
        wiggle: 0.6,
        length,
    }
}

fn swimming_up(x: f32) -> SnakePose {
    SnakePose {
        head: vec2(x, -3.5),
        heading: -60.0,
        turn_radius: 9.0,
        wiggle: 0.0,
        length: 8.8,
    }
}

fn sketch_eating(own: BodyPaint, sketch: &mut Sketch) {
    sketch.pellets(2.6, &[vec2(4.4, -0.4), vec2(6.4, -1.2), vec2(8.2, -2.6)]);
    let scattered = [
        vec2(7.6, 3.2),
        vec2(-6.5, -3.6),
        vec2(-1.0, -3.8),
        vec2(2.6, 3.8),
    ];
    sketch.pellets(1.6, &scattered);
    sketch.snake(own, &swimming_right(1.6, -0.3, 11.0));
}

fn sketch_cutting_off(own: BodyPaint, sketch: &mut Sketch) {
    let around = SnakePose {
        head: vec2(-0.4, -3.5),
        heading: 170.0,
        turn_radius: -3.7,
        wiggle: 0.0,
        length: 14.0,
    };
    sketch.snake(rival_of(own), &swimming_right(0.4, 0.0, 9.5));
    sketch.snake(own, &around);
    sketch.crash(vec2(2.6, 0.1), theme::ACCENT);
    sketch.good_sign(vec2(7.6, -3.2));
}

fn sketch_crash(own: BodyPaint, sketch: &mut Sketch) {
    sketch.snake(rival_of(own), &swimming_up(4.4));
    sketch.snake(own, &swimming_right(0.0, 0.4, 9.2));
    sketch.crash(vec2(2.2, 0.4), theme::DANGER);
    sketch.bad_sign(vec2(7.8, 3.2));
}

fn sketch_rock_and_edge(own: BodyPaint, sketch: &mut Sketch) {
    let past_rock = SnakePose {
        head: vec2(2.6, 0.6),
        heading: 60.0,
        turn_radius: 7.5,
        wiggle: 0.0,
        length: 13.0,
    };
    sketch.edge(8.0);
    sketch.rock(vec2(-3.4, 2.0), 2.6);
    sketch.snake(own, &past_rock);
    sketch.bad_sign(vec2(-6.4, 3.4));
    sketch.bad_sign(vec2(7.7, -2.6));
}

fn sketch_boost(own: BodyPaint, sketch: &mut Sketch) {
    let pose = SnakePose {
        wiggle: 0.25,
        ..swimming_right(7.2, -0.3, 11.0)
    };
    for step in 0..6 {
        let at = pose.behind_head(1.7 * step as f32);
        sketch.glow(at, 6.0, own.glow().faded(0.5));
    }
    for (front, length) in [(vec2(3.5, -3.0), 6.0), (vec2(1.5, 3.2), 7.0)] {
        let streak = [front, front - vec2(length, 0.0)];
        sketch.line(&streak, 0.3, theme::TEXT.faded(0.55));
    }
    sketch.pellets(1.4, &[vec2(-5.2, 0.4), vec2(-6.9, 0.2), vec2(-8.6, 0.5)]);
    sketch.snake(own, &pose);
}

fn sketch_venom(own: BodyPaint, sketch: &mut Sketch) {
    sketch.snake(rival_of(own), &swimming_up(7.2));
    sketch.pellets(1.6, &[vec2(8.4, 2.4), vec2(8.2, 4.2), vec2(4.2, 4.0)]);
    sketch.snake(own, &swimming_right(-3.4, 0.2, 6.2));
    sketch.venom(vec2(1.4, 0.2), 0.0);
}
