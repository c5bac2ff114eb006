//! One replay on the screen: what each input does to it, and what is drawn over it.

use super::action::ReplayAction;
use super::controls::PlayerControls;
use super::request::OpenedReplay;
use super::title_card::draw_title_card;
use super::trim::ClipTrim;
use crate::arena::TICKS_PER_SECOND;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{Focus, Rows};
use crate::input::{Device, InputEvent, InputMode, Nav, PointerPhase, Shortcut};
use crate::playback::{CameraMode, ClipPlan, Playback};
use crate::replay::library::{self, Retention};
use crate::scenes::atlas_loader::AtlasLoader;
use crate::scenes::failure::{Failure, Task};
use crate::scenes::resources::{Background, Presenter, Resources};

use crate::scenes::worker::Worker;
use crate::sound::Cue;
use crate::store::local_minute;
use crate::view::{StageLook, ViewingDistance};
use glam::Vec2;
use std::path::PathBuf;

pub const CONTROLS_FOCUS: Focus = Focus::menu("replay");
/// The arrows, the stick and a finger move the camera.
pub const ROAMING_FOCUS: Focus = Focus {
    name: "roam",
    mode: InputMode::Canvas,
};

const ROAM_POINTS_PER_SECOND: f32 = 900.0;
/// A press that has moved further than this is a drag, and not a click.
const CLICK_SLACK_POINTS: f32 = 8.0;
const SKIP_TICKS: f64 = 5.0 * TICKS_PER_SECOND as f64;
const TRIMMING_SKIP_TICKS: f64 = TICKS_PER_SECOND as f64;
/// Any faster, and the sounds would be a din.
const MAX_AUDIBLE_SPEED: f32 = 2.0;
const TITLE_WIDTH_POINTS: f32 = 420.0;
const BOARD_WIDTH_POINTS: f32 = 250.0;
/// The board of a small screen has room for three snakes.
const COMPACT_BOARD_POINTS: Vec2 = Vec2::new(180.0, 3.0 * LINE_HEIGHT + 2.0 * GAP);

/// The player has gone back, or the replay cannot go on.
pub struct ScreeningEnd;

/// A replay with its art and its controls.
pub struct Screening {
    path: PathBuf,
    playback: Playback,
    art: AtlasLoader,
    controls: PlayerControls,
    retention: Retention,
    has_lost_parts: bool,
    /// Answers with where the replay is then, and whether it stays.
    keeper: Option<Worker<anyhow::Result<(PathBuf, Retention)>>>,
    /// Whether the arrows move the camera, and not the focus.
    is_steering_camera: bool,
    drag: Option<ArenaDrag>,
    /// The clip that is being trimmed, if one is.
    trim: Option<ClipTrim>,
}

/// A press on the arena, while it is held.
struct ArenaDrag {
    start: Vec2,
    last: Vec2,
    has_moved: bool,
}

impl Screening {
    pub fn new(opened: OpenedReplay) -> Screening {
        log::info!("replay={}", opened.path.display());
        let mut playback = Playback::new(opened.cursor);
        playback.transport.seek(opened.first_tick.into());

        Screening {
            path: opened.path,
            art: AtlasLoader::of_stage(playback.summary().stage.palette),
            controls: PlayerControls::new(&playback),
            playback,
            retention: opened.retention,
            has_lost_parts: opened.has_lost_parts,
            keeper: None,
            is_steering_camera: false,
            drag: None,
            trim: None,
        }
    }

    pub fn is_ready(&self) -> bool {
        !self.art.sprites().is_empty() || self.art.failure().is_some()
    }

    pub fn focus(&self) -> Focus {
        if self.is_steering_camera || self.drag.is_some() {
            ROAMING_FOCUS
        } else {
            CONTROLS_FOCUS
        }
    }

    pub fn handle(
        &mut self,
        event: &InputEvent,
        resources: &mut Resources,
    ) -> Option<ScreeningEnd> {
        let presenter = &mut resources.presenter;
        let screen = presenter.ui.screen;
        self.controls.wake();

        // A gamepad's shoulders both zoom and turn pages, and here must do only one.
        let is_pad = presenter.ui.device == Device::Pad;
        let turns_page = matches!(event, InputEvent::Nav(Nav::PageBack | Nav::PageForward));
        let action = match *event {
            InputEvent::Shortcut(Shortcut::Space) => {
                self.play_or_pause();
                None
            }
            InputEvent::Zoom(_) if is_pad && !self.is_steering_camera => None,
            InputEvent::Nav(_) if turns_page && is_pad && self.is_steering_camera => None,
            InputEvent::Zoom(factor) => {
                self.playback.camera.setting.zoom_by(factor);
                None
            }
            InputEvent::Pan(points) => {
                self.playback.camera.pan(points, screen);
                None
            }
            InputEvent::Pointer(phase, at) if self.is_for_arena(phase, at) => {
                self.drag_arena(phase, at, screen);
                None
            }
            InputEvent::Nav(nav) if self.is_steering_camera && !turns_page => {
                self.steer_camera(nav, screen);
                None
            }
            _ => self
                .controls
                .handle(&self.rows(presenter), event, &mut presenter.ui),
        };
        self.perform(action?, resources)
    }

    pub fn update(&mut self, resources: &mut Resources) -> Option<ScreeningEnd> {
        let presenter = &mut resources.presenter;
        self.art
            .update(presenter, resources.graphics.device_generation);
        self.poll_keeper(presenter);
        if !self.is_ready() {
            return None;
        }

        let ui = &mut presenter.ui;
        let push = resources.input.mapper.cursor_push();
        let is_pushed = self.is_steering_camera && push != Vec2::ZERO;
        if is_pushed {
            self.playback.camera.pan(
                -push * ROAM_POINTS_PER_SECOND * ui.elapsed_seconds,
                ui.screen,
            );
        }

        let transport = &self.playback.transport;
        let is_moving = transport.is_playing() || is_pushed;
        let is_audible = transport.speed <= MAX_AUDIBLE_SPEED;
        match self.playback.update(ui.screen, presenter.translations, ui) {
            Ok(sounds) if is_audible => ui.sounds.extend(sounds),
            Ok(_) => {}
            Err(error) => {
                presenter.report(Failure::Replay(self.path.clone(), error));
                return Some(ScreeningEnd);
            }
        }

        if let Some(trim) = &mut self.trim {
            trim.confine(&mut self.playback.transport);
            self.controls.wake();
        }
        *presenter.cover = Some(if is_moving {
            Background::MovingArena
        } else {
            Background::StillArena
        });
        self.controls.update(&self.playback, &presenter.ui);
        None
    }

    pub fn draw(&mut self, resources: &mut Resources) {
        let look = StageLook {
            palette: self.playback.summary().stage.palette,
            sprites: self.art.sprites(),
            detail: resources.detail_level(),
        };
        let presenter = &mut resources.presenter;
        let (translations, ui) = (&presenter.translations, &mut presenter.ui);
        self.playback
            .draw(look, ViewingDistance::Near, translations, ui);
        if self.is_steering_camera && matches!(ui.device, Device::Keyboard | Device::Pad) {
            ui.list
                .arc(ui.screen.centre(), 14.0, 2.0, 1.0, theme::TEXT.faded(0.7));
        }

        let rows = self.rows(presenter);
        let free = self.controls.lay_out(&rows, presenter);
        self.draw_captions(free, presenter);
        self.controls
            .draw(&rows, self.is_steering_camera, presenter);
    }

    /// Draws the title with the feed under it, and the board: beside them, or else between them.
    fn draw_captions(&self, mut area: Rect, presenter: &mut Presenter) {
        let board = if presenter.ui.is_narrow() {
            self.draw_title(&mut area, presenter);
            let row = area.cut_top(COMPACT_BOARD_POINTS.y);
            area.cut_top(GAP / 2.0);
            row.right_part(COMPACT_BOARD_POINTS.x)
        } else {
            let board = if presenter.ui.is_compact() {
                Rect::at(
                    area.cut_right(COMPACT_BOARD_POINTS.x).min,
                    COMPACT_BOARD_POINTS,
                )
            } else {
                area.cut_right(BOARD_WIDTH_POINTS)
            };
            area = area.left_part(TITLE_WIDTH_POINTS.min(area.width() - GAP));
            self.draw_title(&mut area, presenter);
            board
        };

        let (translations, ui) = (&presenter.translations, &mut presenter.ui);
        self.playback.draw_board(board, translations, ui);
        self.playback
            .draw_feed(area, ViewingDistance::Near, translations, ui);
    }

    fn rows(&self, presenter: &Presenter) -> Rows<ReplayAction> {
        match &self.trim {
            Some(trim) => self.controls.trimming_rows(&self.playback, trim, presenter),
            None => self
                .controls
                .rows(&self.playback, self.retention, presenter),
        }
    }

    fn play_or_pause(&mut self) {
        let transport = &mut self.playback.transport;
        match &mut self.trim {
            Some(trim) => trim.play_or_pause(transport),
            None => transport.play_or_pause(),
        }
    }

    fn perform(&mut self, action: ReplayAction, resources: &mut Resources) -> Option<ScreeningEnd> {
        let playback = &mut self.playback;
        let transport = &mut playback.transport;
        let mode = &mut playback.camera.setting.mode;
        self.is_steering_camera &=
            matches!(action, ReplayAction::EarlierKill | ReplayAction::NextKill);
        let skip_ticks = if self.trim.is_some() {
            TRIMMING_SKIP_TICKS
        } else {
            SKIP_TICKS
        };

        match action {
            ReplayAction::PlayOrPause => self.play_or_pause(),
            ReplayAction::Drag(drag) => match &mut self.trim {
                Some(trim) => trim.drag(drag, transport),
                None => transport.seek(drag.to),
            },
            ReplayAction::SkipBack => transport.seek(transport.moment() - skip_ticks),
            ReplayAction::SkipForward => transport.seek(transport.moment() + skip_ticks),
            ReplayAction::StepBack => transport.step_back(),
            ReplayAction::StepForward => transport.step_forward(),
            ReplayAction::Slower => transport.slow_down(),
            ReplayAction::Faster => transport.speed_up(),
            ReplayAction::EarlierKill => playback.jump_to_earlier_death(),
            ReplayAction::NextKill => {
                if !playback.jump_to_next_death() {
                    resources.presenter.ui.play(Cue::Refuse);
                }
            }
            ReplayAction::NextSnake => playback.follow_next_snake(),
            ReplayAction::Director if *mode == CameraMode::Director => {
                *mode = CameraMode::AsRecorded
            }
            ReplayAction::Director => *mode = CameraMode::Director,
            ReplayAction::Roam if *mode == CameraMode::Roaming => *mode = CameraMode::AsRecorded,
            ReplayAction::Roam => {
                *mode = CameraMode::Roaming;
                self.is_steering_camera = true;
            }
            ReplayAction::Keep => self.toggle_keeping(resources),
            ReplayAction::TrimClip => self.begin_trim(),
            ReplayAction::SetClipEdge(edge) => {
                if let Some(trim) = &mut self.trim {
                    trim.set(edge, transport.moment());
                }
            }
            ReplayAction::SaveClip => self.save_clip(resources),
            ReplayAction::CancelClip => self.end_trim(),
            ReplayAction::Back => return Some(ScreeningEnd),
        }
        None
    }

    fn is_for_arena(&self, phase: PointerPhase, at: Vec2) -> bool {
        self.drag.is_some() || (phase == PointerPhase::Press && !self.controls.covers(at))
    }

    /// A drag moves the camera, and a click follows the snake under it.
    fn drag_arena(&mut self, phase: PointerPhase, at: Vec2, screen: Rect) {
        match (phase, &mut self.drag) {
            (PointerPhase::Press, _) => {
                self.drag = Some(ArenaDrag {
                    start: at,
                    last: at,
                    has_moved: false,
                })
            }
            (PointerPhase::Move, Some(drag)) => {
                drag.has_moved |= drag.start.distance(at) > CLICK_SLACK_POINTS;
                if drag.has_moved {
                    self.playback.camera.pan(at - drag.last, screen);
                    drag.last = at;
                }
            }
            (
                PointerPhase::Release,
                Some(ArenaDrag {
                    has_moved: false, ..
                }),
            ) => {
                self.drag = None;
                self.is_steering_camera &= !self.playback.follow_snake_at(at);
            }
            _ => self.drag = None,
        }
    }

    /// Confirm follows the snake in the middle. Either that or Cancel goes back to the controls.
    fn steer_camera(&mut self, nav: Nav, screen: Rect) {
        if nav == Nav::Confirm {
            self.playback.follow_snake_at(screen.centre());
        }
        self.is_steering_camera = !matches!(nav, Nav::Confirm | Nav::Cancel | Nav::Next);
    }

    fn toggle_keeping(&mut self, resources: &mut Resources) {
        if self.retention == Retention::Foreign || self.keeper.is_some() {
            return resources.presenter.ui.play(Cue::Refuse);
        }

        let folders = resources.saved.store().folders.clone();
        let intro = self.playback.summary().intro.clone();
        let (mut path, retention) = (self.path.clone(), self.retention);
        self.keeper = Some(Worker::start(move |_| {
            if retention == Retention::Elsewhere {
                path = library::import(&folders, &path, &intro)?;
            } else {
                library::set_kept(&folders, &path, retention != Retention::Kept)?;
            }
            let retention = library::ReplayShelf::read(&folders)?.retention(&path);
            Ok((path, retention))
        }));
    }

    fn poll_keeper(&mut self, presenter: &mut Presenter) {
        let Some(outcome) = self.keeper.as_ref().and_then(Worker::poll) else {
            return;
        };
        self.keeper = None;
        match outcome {
            Ok(Ok(kept)) => (self.path, self.retention) = kept,
            Ok(Err(error)) => {
                let why = [("what", error.to_string().into())];
                presenter.toast(presenter.translations.with(Msg::KeepFailed, why));
            }
            Err(cause) => presenter.report(Task::Replays.failed(cause)),
        }
    }

    fn save_clip(&mut self, resources: &mut Resources) {
        let Some(trim) = &self.trim else {
            return;
        };
        let plan = ClipPlan {
            from_second: trim.start_second(),
            seconds: trim.seconds(),
            camera: self.playback.camera.setting,
            language: resources.presenter.language(),
        };
        let folder = resources.saved.store().folders.clips();
        if !resources.clips.start(self.path.clone(), plan, folder) {
            resources.presenter.ui.play(Cue::Refuse);
            return;
        }
        self.end_trim();
    }

    fn begin_trim(&mut self) {
        let transport = &mut self.playback.transport;
        transport.pause();
        self.trim = Some(ClipTrim::around(transport.moment(), transport.end()));
        self.controls.focus_timeline();
    }

    fn end_trim(&mut self) {
        self.trim = None;
        self.controls.focus_timeline();
    }

    /// The stage, over the date, or what to do now, or why the arena looks empty.
    fn draw_title(&self, area: &mut Rect, presenter: &mut Presenter) {
        let summary = self.playback.summary();
        let is_roaming = self.playback.camera.setting.mode == CameraMode::Roaming;
        let note = if self.trim.is_some() {
            presenter.translate(Msg::ClipTrimming)
        } else if is_roaming && summary.viewer().is_some() {
            presenter.translate(Msg::ReplayPartial)
        } else {
            let label = presenter.translate(Msg::ReplayLabel);
            let mut note = format!("{label}  {}", local_minute(summary.intro.started));
            if self.has_lost_parts {
                note += &format!("  {}", presenter.translate(Msg::ReplayIncomplete));
            }
            note
        };
        let stage = summary.stage.name.get(presenter.language());
        draw_title_card(stage, note, area, &mut presenter.ui);
    }
}
