//! One stage in the picker.

use crate::arena::Par;
use crate::assets::{Art, Msg, Stage, StageError, Translations};
use crate::draw::{Color, Rect};
use crate::game::{MAX_STARS, Mode, Objective};
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::gui::{RowKey, Tile, Ui};
use crate::scenes::widgets::draw_stars;
use crate::store::BestResult;
use crate::text::Text;
use crate::view::hud::format_clock;
use crate::view::{draw_stage_preview, unusual_rules};
use glam::{Vec2, vec2};

const LOCKED_OPACITY: f32 = 0.35;
const RATING_HEIGHT: f32 = 16.0;
/// A narrower card has its stars beside its preview, which leaves two lines for its name.
const ONE_LINE_NAME_WIDTH: f32 = 120.0;
const SMALL_STAR_RADIUS: f32 = 6.5;
const LOCK_SIZE: f32 = 36.0;
const BROKEN_MARK_RADIUS: f32 = 22.0;
/// In less height than this, the details leave out the stage's preview.
const MIN_PREVIEW_HEIGHT: f32 = 64.0;
/// Details that are wider than this have the preview beside their words.
const WIDE_DETAILS_WIDTH: f32 = 440.0;

/// A tile of a grid of stages.
pub enum StageTile<M> {
    Stage(Box<StageCard<M>>),
    /// A file that cannot be played. Its details say why.
    Broken {
        id: String,
        title: Text,
        why: String,
    },
}

impl<M> StageTile<M> {
    pub fn broken(id: String, error: &StageError, translations: &Translations) -> StageTile<M> {
        let what = error.describe(translations);
        let why = translations.with(Msg::StageBroken, [("what", what.into())]);
        let title = translations.get(Msg::BrokenFile);
        let title = Text::new(title, theme::BODY.bold().colored(theme::DANGER));
        StageTile::Broken {
            id,
            title: title.wrapped(),
            why,
        }
    }

    fn id(&self) -> &str {
        match self {
            StageTile::Stage(card) => &card.stage.id,
            StageTile::Broken { id, .. } => id,
        }
    }
}

impl<M> From<StageCard<M>> for StageTile<M> {
    fn from(card: StageCard<M>) -> StageTile<M> {
        StageTile::Stage(Box::new(card))
    }
}

impl<M: Clone> Tile for StageTile<M> {
    type Message = M;

    fn key(&self) -> RowKey {
        RowKey::new(self.id())
    }

    fn draw(&self, area: Rect, ui: &mut Ui) {
        match self {
            StageTile::Stage(card) => card.draw(area, ui),
            StageTile::Broken { id, .. } => {
                let mut inside = area.inset(GAP);
                let name = Text::new(id, theme::NOTE).centred().elided();
                ui.text(&name, inside.cut_bottom(LINE_HEIGHT));
                ui.list
                    .arc(inside.centre(), BROKEN_MARK_RADIUS, 2.5, 1.0, theme::DANGER);
                ui.text(
                    &Text::new("!", theme::LEAD.colored(theme::DANGER)).centred(),
                    inside,
                );
            }
        }
    }

    fn draw_details(&self, mut area: Rect, ui: &mut Ui) {
        match self {
            StageTile::Stage(card) => card.draw_details(area, ui),
            StageTile::Broken { title, why, .. } => {
                ui.paragraph(title, &mut area);
                area.cut_top(GAP);
                let why = ui.excerpt(why, theme::SMALL, area.size());
                ui.paragraph(&why, &mut area);
            }
        }
    }

    fn message(&self) -> Option<M> {
        match self {
            StageTile::Stage(card) => card.message.clone(),
            StageTile::Broken { .. } => None,
        }
    }
}

/// A tile with a stage's preview, name and stars, and its description as the details.
pub struct StageCard<M> {
    stage: Stage,
    stars: u8,
    name: String,
    goal: String,
    about: String,
    /// The par, the player's best result, and the name of an own stage's file.
    records: String,
    /// Shown in the place of the stars.
    caption: Option<Text>,
    /// `None` while the stage is locked.
    message: Option<M>,
}

impl<M> StageCard<M> {
    /// Without a `message` to answer with, the card is locked.
    pub fn new(
        stage: Stage,
        best: Option<BestResult>,
        message: Option<M>,
        translations: &Translations,
    ) -> StageCard<M> {
        let mut records = Vec::new();
        if let Some(par) = stage.par {
            records.push(par_line(par, translations));
        }
        if message.is_none() {
            records.push(translations.get(Msg::Locked));
        } else if let Some(best) = best {
            records.push(best_result_line(best, translations));
        }

        if !stage.is_built_in() {
            records.push(stage.id.clone());
        }

        StageCard {
            stars: best.map_or(0, |best| best.stars),
            name: stage.name.get(translations.language).into(),
            goal: goal_line(&stage, translations),
            about: stage.about.get(translations.language).into(),
            records: records.join("\n"),
            caption: None,
            message,
            stage,
        }
    }

    /// The card of a stage that only lends its field to a mode.
    pub fn played_in(mut self, mode: Mode, translations: &Translations) -> StageCard<M> {
        self.goal = translations.get(mode.description().rule);
        if self.message.is_some() {
            self.records.clear();
        }
        self
    }

    /// The card of today's daily stage, after `streak` days in a row on which one was cleared.
    pub fn of_the_day(mut self, streak: usize, translations: &Translations) -> StageCard<M> {
        self.name = translations.get(Msg::DailyStage);
        if streak > 0 {
            let days = translations.with(Msg::DailyStreak, [("days", streak.into())]);
            self.records = format!("{}\n{days}", self.records).trim_start().into();
        }
        self
    }

    /// The card of a stage that is not chosen to be played. `footnote` takes the records' place.
    pub fn captioned(mut self, caption: String, footnote: String) -> StageCard<M> {
        self.caption = Some(Text::new(caption, theme::NOTE).centred().elided());
        self.records = footnote;
        self
    }

    /// The stars earned, or an infinity sign for a stage that has no goal.
    fn draw_rating(&self, area: Rect, ui: &mut Ui) {
        if let Some(caption) = &self.caption {
            ui.text(caption, area.inset_by(0.0, -4.0));
        } else if self.stage.rules.goal.is_some() {
            draw_stars(self.stars.into(), area, ui);
        } else {
            let endless = Text::new("∞", theme::NOTE).centred();
            ui.text(&endless, area.inset_by(0.0, -4.0));
        }
    }

    fn draw(&self, area: Rect, ui: &mut Ui) {
        let palette = self.stage.palette;
        let ground = palette.ground.mix(palette.ink, 0.3);
        ui.list.rounded(area, theme::CORNER_RADIUS, ground);

        let margin = if ui.is_compact() { GAP / 2.0 } else { GAP };
        let mut inside = area.inset_by(GAP / 4.0, margin);
        let has_rating_beside = area.width() < ONE_LINE_NAME_WIDTH && self.caption.is_none();
        let name = if has_rating_beside {
            let room = vec2(inside.width(), 2.0 * LINE_HEIGHT);
            ui.excerpt(&self.name, theme::SMALL.bold(), room)
        } else {
            Text::new(&self.name, theme::SMALL.bold()).elided()
        };
        let name = name.centred();

        if !has_rating_beside {
            self.draw_rating(inside.cut_bottom(RATING_HEIGHT), ui);
        }
        let name_height = ui.measure(&name, inside.width()).y.max(LINE_HEIGHT);
        let name_area = inside.cut_bottom(name_height);
        let mut preview = inside.inset_by(GAP / 2.0, 2.0);
        if has_rating_beside {
            self.draw_upright_rating(preview.cut_left(RATING_HEIGHT), ui);
            preview.cut_right(RATING_HEIGHT);
        }

        let is_locked = self.message.is_none();
        let opacity = if is_locked { LOCKED_OPACITY } else { 1.0 };
        ui.faded(opacity, Vec2::ZERO, |ui| {
            draw_stage_preview(&self.stage, preview, ui);
        });
        let name_tint = if is_locked {
            theme::MUTED
        } else {
            Color::WHITE
        };
        ui.tinted_text(&name, name_area, name_tint);
        if is_locked {
            let size = LOCK_SIZE.min(0.6 * preview.height());
            ui.icon(Art::Lock, preview.centre(), size, theme::TEXT);
        }
    }

    /// The stars in a column, from the top of `area`. A stage that has no goal has none.
    fn draw_upright_rating(&self, mut area: Rect, ui: &mut Ui) {
        if self.stage.rules.goal.is_none() {
            return;
        }
        for index in 0..MAX_STARS {
            let color = if index < self.stars {
                theme::ACCENT
            } else {
                theme::LINE
            };
            let centre = area.cut_top(2.0 * SMALL_STAR_RADIUS).centre();
            ui.list.star(centre, SMALL_STAR_RADIUS, color);
        }
    }

    /// The name and the goal come first, then the records, and the description and the preview have the rest.
    fn draw_details(&self, mut area: Rect, ui: &mut Ui) {
        let is_wide = area.width() > WIDE_DETAILS_WIDTH;
        if is_wide {
            draw_stage_preview(&self.stage, area.cut_left(area.height()), ui);
            area.cut_left(PAD);
        }

        let (name_style, goal_style, gap) = if ui.is_compact() {
            (theme::BODY.bold(), theme::SMALL, GAP / 2.0)
        } else {
            (theme::LEAD, theme::BODY, GAP)
        };
        let heading = Text::new(&self.name, name_style).then(
            format!("\n{}", self.goal),
            goal_style.colored(theme::ACCENT),
        );
        ui.paragraph(&heading.wrapped(), &mut area);
        area.cut_top(gap);

        if !self.records.is_empty() {
            let records = ui.excerpt(&self.records, theme::SMALL, area.size());
            let height = ui.measure(&records, area.width()).y;
            ui.text(&records, area.cut_bottom(height));
            area.cut_bottom(gap);
        }
        let about = ui.excerpt(&self.about, theme::NOTE, area.size());
        ui.paragraph(&about, &mut area);

        if !is_wide && area.height() > MIN_PREVIEW_HEIGHT {
            draw_stage_preview(&self.stage, area.inset_by(gap, 1.5 * gap), ui);
        }
    }
}

/// With the stage's own twist, if it has one.
fn goal_line(stage: &Stage, translations: &Translations) -> String {
    let goal = Objective::of_stage(&stage.rules).text(translations);
    match unusual_rules(Mode::Stage, stage.rules.twists, translations) {
        Some(twist) => format!("{goal} · {twist}"),
        None => goal,
    }
}

/// What two stars and three stars take.
fn par_line(par: Par, translations: &Translations) -> String {
    match par {
        Par::Seconds([two, three]) => {
            let times = [
                ("two", format_clock(two).into()),
                ("three", format_clock(three).into()),
            ];
            translations.with(Msg::ParTime, times)
        }
        Par::Score([two, three]) => {
            let scores = [("two", two.into()), ("three", three.into())];
            translations.with(Msg::ParScore, scores)
        }
    }
}

fn best_result_line(best: BestResult, translations: &Translations) -> String {
    let arguments = [
        ("time", format_clock(best.seconds).into()),
        ("score", best.score.into()),
    ];
    translations.with(Msg::BestResult, arguments)
}
