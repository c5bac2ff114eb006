//! A replay's timeline: the time, the speed, and a track that is marked with its deaths and a clip.

use super::action::ReplayAction;
use super::trim::{ClipTrim, TimelineDrag};
use crate::arena::{Owner, TICKS_PER_SECOND};
use crate::draw::{Color, Rect};
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Component, Drag, Highlight, Response, RowMemory, Ui};
use crate::input::{InputEvent, Nav};
use crate::playback::Playback;
use crate::replay::RecordedDeath;
use crate::text::Align;
use crate::view::hud::format_clock;
use glam::{Vec2, vec2};
use std::ops::Range;
use std::rc::Rc;

const CLOCK_WIDTH_POINTS: f32 = 124.0;
const SPEED_WIDTH_POINTS: f32 = 56.0;
/// A narrower timeline has the time and the speed over its track, and not beside it.
const MIN_ONE_LINE_WIDTH_POINTS: f32 = 520.0;
const WORDS_HEIGHT_POINTS: f32 = 22.0;
const TRACK_HEIGHT_POINTS: f32 = 6.0;
const KNOB_RADIUS_POINTS: f32 = 8.0;
const MARK_SIZE_POINTS: [f32; 2] = [3.0, 20.0];
/// The track is divided into this many places, each with at most one mark.
const MARK_PLACES: usize = 300;
/// A clip's handle. Its band on the track is as tall.
const HANDLE_SIZE_POINTS: Vec2 = vec2(10.0, 24.0);

/// Left and Right skip, Confirm plays or pauses, and the pointer drags.
pub struct Timeline {
    marks: DeathMarks,
    /// In ticks, as `shown` and `clip` are.
    moment: f64,
    end: f64,
    /// The part of the replay that the track stands for.
    shown: Range<f64>,
    clip: Option<Range<f64>>,
    seconds: u32,
    total_seconds: u32,
    speed: f32,
}

/// The mark at each place of a replay's track. Finding them takes a walk through all its deaths.
#[derive(Clone)]
pub struct DeathMarks(Rc<[Option<DeathMark>]>);

/// What a mark stands for. Where several fall together, the later variant shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum DeathMark {
    OutOfSight,
    Seen,
    ViewerDied,
    ViewerKilled,
}

impl DeathMark {
    fn of(death: &RecordedDeath, viewer: Option<Owner>) -> DeathMark {
        if viewer.is_some() && death.killer() == viewer {
            DeathMark::ViewerKilled
        } else if viewer == Some(death.victim.into()) {
            DeathMark::ViewerDied
        } else if death.seen.is_some() {
            DeathMark::Seen
        } else {
            DeathMark::OutOfSight
        }
    }

    /// Its colour, and where it stands: above the track at -1, and below it at 1.
    fn look(self) -> (Color, f32) {
        match self {
            DeathMark::OutOfSight => (theme::MUTED.faded(0.35), 0.0),
            DeathMark::Seen => (theme::TEXT, 0.0),
            DeathMark::ViewerDied => (theme::DANGER, 1.0),
            DeathMark::ViewerKilled => (theme::SUCCESS, -1.0),
        }
    }
}

impl DeathMarks {
    pub fn of(playback: &Playback) -> DeathMarks {
        let summary = playback.summary();
        let viewer = summary.viewer().map(Owner::Player);
        let mut marks = vec![None; MARK_PLACES + 1];
        for death in &summary.notes.deaths {
            let place = (f64::from(death.tick) / playback.transport.end() * MARK_PLACES as f64)
                .round() as usize;
            marks[place] = marks[place].max(Some(DeathMark::of(death, viewer)));
        }

        DeathMarks(marks.into())
    }
}

impl Timeline {
    pub fn new(marks: DeathMarks, playback: &Playback, trim: Option<&ClipTrim>) -> Timeline {
        let transport = &playback.transport;
        let total_seconds = playback.summary().seconds() as u32;
        Timeline {
            marks,
            moment: transport.moment(),
            end: transport.end(),
            shown: trim.map_or(0.0..transport.end(), ClipTrim::shown),
            clip: trim.map(ClipTrim::clip),
            seconds: (transport.moment() as u32 / TICKS_PER_SECOND as u32).min(total_seconds),
            total_seconds,
            speed: transport.speed,
        }
    }

    fn ticks_per_point(&self, track: Rect) -> f64 {
        (self.shown.end - self.shown.start) / f64::from(track.width())
    }

    /// The place on the track for a moment.
    fn place_of(&self, moment: f64, track: Rect) -> Vec2 {
        let points = (moment - self.shown.start) / self.ticks_per_point(track);
        vec2(track.min.x + points as f32, track.centre().y)
    }

    fn draw_clip(&self, clip: &Range<f64>, track: Rect, ui: &mut Ui) {
        let [start, end] = [clip.start, clip.end].map(|edge| self.place_of(edge, track));
        let band = Rect::around(
            start.midpoint(end),
            HANDLE_SIZE_POINTS.with_x(end.x - start.x),
        );
        ui.list.fill(band, theme::ACCENT.faded(0.3));
        for edge in [start, end] {
            let handle = Rect::around(edge, HANDLE_SIZE_POINTS);
            ui.list
                .rounded(handle, HANDLE_SIZE_POINTS.x / 3.0, theme::ACCENT);
        }
    }

    fn draw_marks(&self, track: Rect, ui: &mut Ui) {
        let [width, height] = MARK_SIZE_POINTS;
        for (place, mark) in self.marks.0.iter().enumerate() {
            let moment = self.end * place as f64 / MARK_PLACES as f64;
            if let Some((color, side)) = mark.map(DeathMark::look)
                && (self.shown.start..=self.shown.end).contains(&moment)
            {
                let x = self.place_of(moment, track).x;
                let centre = vec2(
                    x,
                    track.centre().y + side * (height - TRACK_HEIGHT_POINTS) / 2.0,
                );
                ui.list.rounded(
                    Rect::around(centre, vec2(width, height)),
                    width / 2.0,
                    color,
                );
            }
        }
    }
}

impl Component<ReplayAction> for Timeline {
    fn handle(
        &self,
        event: &InputEvent,
        _: Rect,
        _: &mut RowMemory,
        _: &mut Ui,
    ) -> Response<ReplayAction> {
        match *event {
            InputEvent::Nav(Nav::Left) => Response::Message(ReplayAction::SkipBack),
            InputEvent::Nav(Nav::Right) => Response::Message(ReplayAction::SkipForward),
            InputEvent::Nav(Nav::Confirm) => Response::Message(ReplayAction::PlayOrPause),
            _ => Response::Ignored,
        }
    }

    fn drag(&self, drag: Drag, area: Rect, ui: &mut Ui) -> Response<ReplayAction> {
        let track = track_in(area);
        let ticks_in = |points: f32| f64::from(points) * self.ticks_per_point(track);
        let moment_at = |place: Vec2| {
            self.shown.start + ticks_in(place.x.min(track.max.x) - track.min.x).max(0.0)
        };
        Response::Message(ReplayAction::Drag(TimelineDrag {
            from: moment_at(drag.from),
            to: moment_at(drag.to),
            reach: ticks_in(ui.target_size() / 2.0),
        }))
    }

    fn draw(&self, area: Rect, highlight: Highlight, _: &mut RowMemory, ui: &mut Ui) {
        let mut inside = highlight.draw_row_background(area, ui);
        if area.width() < MIN_ONE_LINE_WIDTH_POINTS {
            inside = inside.cut_top(WORDS_HEIGHT_POINTS);
        }
        let clock = format!(
            "{} / {}",
            format_clock(self.seconds),
            format_clock(self.total_seconds)
        );
        ui.number(clock, theme::SMALL, inside, Align::Left);
        let speed_style = if self.speed == 1.0 {
            theme::NOTE
        } else {
            theme::SMALL.colored(theme::ACCENT)
        };
        ui.number(
            format!("×{}", self.speed),
            speed_style,
            inside.right_part(SPEED_WIDTH_POINTS),
            Align::Right,
        );

        let track = track_in(area);
        let knob = self.place_of(self.moment, track);
        ui.list
            .rounded(track, TRACK_HEIGHT_POINTS / 2.0, theme::BACKGROUND);
        match &self.clip {
            Some(clip) => self.draw_clip(clip, track, ui),
            None => {
                let played = track.left_part(knob.x - track.min.x);
                ui.list
                    .rounded(played, TRACK_HEIGHT_POINTS / 2.0, theme::ACCENT);
            }
        }
        self.draw_marks(track, ui);
        ui.list.disc(knob, KNOB_RADIUS_POINTS, theme::TEXT);
    }
}

fn track_in(area: Rect) -> Rect {
    let mut inside = area.inset_by(PAD, 0.0);
    if area.width() < MIN_ONE_LINE_WIDTH_POINTS {
        inside.cut_top(WORDS_HEIGHT_POINTS - GAP / 2.0);
    } else {
        inside.cut_left(CLOCK_WIDTH_POINTS + GAP);
        inside.cut_right(SPEED_WIDTH_POINTS + GAP);
    }
    inside.centred(inside.width(), TRACK_HEIGHT_POINTS)
}
