//! Tells from one picture to the next what has happened, and makes it seen and heard.

use super::SnakeLooks;
use super::camera::Camera;
use super::snake::{Drawn, Poise};
use super::sparks::Sparks;
use crate::arena::{Effect, Effects, Owner, SnakeId};
use crate::client::{PredictedSnake, PredictedState, to_vec2};
use crate::gui::theme;
use crate::sound::{Cue, Sound};
use glam::Vec2;

/// In seconds.
const DISSOLVE: f32 = 0.45;
const STREAK_GAP: f32 = 0.9;
/// Semitones of a pentatonic scale, climbed while the eating goes on.
const STREAK: [f32; 10] = [0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0, 19.0, 21.0];
/// In units.
const EARSHOT: f32 = 1100.0;

struct Known {
    figure: PredictedSnake,
    poise: Poise,
}

#[derive(Default)]
pub struct VisualEvents {
    living: Vec<Known>,
    dissolving: Vec<Known>,
    subject: Option<SnakeId>,
    venom: usize,
    streak: usize,
    since_eating: f32,
}

impl VisualEvents {
    pub fn follow(
        &mut self,
        picture: &PredictedState,
        cast: &SnakeLooks,
        camera: &Camera,
        eaten: bool,
        seconds: f32,
        sparks: &mut Sparks,
    ) -> Vec<Sound> {
        let visible = camera.visible(0.0);
        let placed = |cue: Cue, at: Vec2| {
            let offset = at - visible.centre();
            Sound {
                gain: (1.0 - offset.length() / EARSHOT).max(0.0).powi(2),
                pan: 0.8 * offset.x / (visible.width() / 2.0),
                ..cue.into()
            }
        };
        let mut sounds = Vec::new();
        // When the view jumps to another snake, those that go from it have not died.
        let subject = picture.round_state.subject.snake();
        let jumped = std::mem::replace(&mut self.subject, subject) != subject && subject.is_some();
        let mut before = std::mem::take(&mut self.living);
        for figure in &picture.snakes {
            let old = before
                .iter()
                .position(|known| known.figure.id == figure.id)
                .map(|index| before.swap_remove(index));
            let (had, boosted) = old.as_ref().map_or((Effects::default(), true), |old| {
                (old.figure.head.effects, old.figure.head.is_boosting())
            });
            let began =
                |effect| old.is_some() && figure.head.effects.has(effect) && !had.has(effect);
            if began(Effect::ChargeWarning) || began(Effect::VolleyWarning) {
                sounds.push(Cue::Warning.into());
            } else if began(Effect::Slowed) {
                sparks.burst(figure.at, 14, 60.0, theme::VENOM);
                sounds.push(placed(Cue::Sting, figure.at));
            } else if figure.owner == Owner::Boss && began(Effect::Ghost) {
                sparks.burst(figure.at, 60, 170.0, theme::VERMILION);
                sounds.push(Cue::Kill.into());
            }
            sounds.extend(
                (figure.head.is_boosting() && !boosted).then(|| placed(Cue::Boost, figure.at)),
            );
            self.living.push(Known {
                figure: figure.clone(),
                poise: settle(old.map(|old| old.poise), figure, seconds),
            });
        }
        self.dissolving.retain_mut(|known| {
            known.poise.opacity -= seconds / DISSOLVE;
            known.poise.opacity > 0.0
        });
        for dead in before.into_iter().filter(|known| {
            !jumped
                && known
                    .figure
                    .body
                    .iter()
                    .any(|&segment| visible.contains(to_vec2(segment)))
        }) {
            let color = cast.skin(dead.figure.owner).glow();
            sparks.burst(dead.figure.at, 18, 90.0, theme::PAPER);
            dead.figure
                .body
                .iter()
                .map(|&segment| to_vec2(segment))
                .filter(|&at| visible.contains(at))
                .for_each(|at| sparks.burst(at, 2, 35.0, color));
            sounds.push(placed(Cue::Burst, dead.figure.at));
            self.dissolving.push(Known {
                poise: Poise {
                    boost: 1.0,
                    ..dead.poise
                },
                ..dead
            });
        }
        if picture.venom.len() > std::mem::replace(&mut self.venom, picture.venom.len()) {
            sounds.extend(picture.venom.last().map(|&(at, _)| placed(Cue::Spit, at)));
        }
        sounds.extend(self.eat(eaten, seconds));
        sounds
    }

    /// In drawing order, with the subject on top.
    pub fn snakes(
        &self,
        picture: &PredictedState,
        cast: &SnakeLooks,
        high_effects: bool,
    ) -> Vec<Drawn> {
        let mut known: Vec<&Known> = self.dissolving.iter().chain(&self.living).collect();
        known.sort_by_key(|known| {
            (
                Some(known.figure.id) == picture.round_state.subject.snake(),
                known.figure.id,
            )
        });
        known
            .into_iter()
            .map(|known| {
                Drawn::of(
                    &known.figure,
                    known.poise,
                    cast.skin(known.figure.owner),
                    high_effects,
                )
            })
            .collect()
    }

    fn eat(&mut self, eaten: bool, seconds: f32) -> Option<Sound> {
        self.since_eating += seconds;
        eaten.then(|| {
            let unbroken = std::mem::take(&mut self.since_eating) < STREAK_GAP;
            self.streak = if unbroken { self.streak + 1 } else { 0 };
            // At the top it goes round the last few notes, which is kinder than one held high.
            let step = if self.streak < STREAK.len() {
                self.streak
            } else {
                STREAK.len() - 4 + self.streak % 4
            };
            Sound {
                pitch: (STREAK[step] / 12.0).exp2(),
                ..Cue::Eat.into()
            }
        })
    }
}

fn settle(old: Option<Poise>, figure: &PredictedSnake, seconds: f32) -> Poise {
    let head = &figure.head;
    let opacity = if head.is_solid() { 1.0 } else { 0.55 };
    let target = Poise {
        segments: head.segments.into(),
        laid: figure.body.len() as f32,
        boost: head.is_boosting().into(),
        opacity,
    };
    let Some(old) = old else { return target };
    let ease = |from: f32, to: f32, briskness: f32| to + (from - to) * (-briskness * seconds).exp();
    Poise {
        segments: ease(old.segments, target.segments, 3.0),
        // A body that is still streaming in is shown as it comes.
        laid: if target.laid - old.laid > 8.0 {
            target.laid
        } else {
            ease(old.laid.min(target.laid + 1.0), target.laid, 7.0)
        },
        boost: ease(old.boost, target.boost, 9.0),
        opacity: ease(old.opacity, opacity, 10.0),
    }
}
