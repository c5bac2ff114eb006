//! Every change that can be made to a stage, and what else must change to keep it valid.

use super::geometry::{place_of, point_at, within_field};
use super::piece::{add_pieces, change_piece, fit_pieces_into_field, remove_pieces};
use super::texts::{TextKey, retyped};
use super::{EditRefusal, FieldPiece, NumberKey, Symmetry};
use crate::arena::{
    BossRules, Goal, GoalRequirement, Item, Par, Point, Rules, Shrink, TeamCount, Twist,
};
use crate::assets::stage_limits::{MAX_LESSONS, is_in_field};
use crate::assets::{GoalKind, Language, Lesson, LessonGoal, LocalizedText, Motif, Palette, Stage};
use crate::draw::Color;
use glam::Vec2;
use strum::VariantArray;

const NEW_BOSS: BossRules = BossRules {
    segments: 200,
    lives: 3,
    escort: 2,
};
const NEW_TIME_LIMIT_SECONDS: u16 = 180;
/// How far from the centre a new finish is, as a share of the field's radius.
const NEW_FINISH_PERCENT: i32 = 70;

/// One change, which one undo takes back.
#[derive(Clone, Debug, PartialEq)]
pub enum StageEdit {
    /// Adds these and their copies. A finish makes the stage a race.
    AddPieces(Vec<FieldPiece>, Symmetry),
    /// Changes the piece with this index in [`FieldPiece::all_of`], and its copies with it.
    ChangePiece(usize, FieldPiece, Symmetry),
    /// Removes the pieces with these indices, and their copies. A race ends with its finish.
    RemovePieces(Vec<usize>, Symmetry),
    /// Sets a start point for each of this many teams, or with none clears them.
    SetStarts(TeamCount, Vec<Vec2>),
    SetNumber(NumberKey, i32),
    SetFlag(FlagKey, bool),
    /// Without a language, for both. With one, the other follows unless the author has written it.
    SetText(TextKey, Option<Language>, String),
    SetGoal(Option<GoalKind>),
    SetPar(Option<ParKind>),
    SetTwist(Option<Twist>),
    SetColor(ColorKey, Color),
    SetMotif(Motif),
    AddLesson,
    RemoveLesson(usize),
    SetLessonGoal(usize, LessonGoal),
}

/// Something that a stage has or has not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlagKey {
    Shrink,
    Respawn,
    Venom,
    Refill,
    ItemKind(Item),
    Boss,
    TimeLimit,
}

/// A colour of a palette.
#[derive(Clone, Copy, Debug, Default, PartialEq, VariantArray)]
pub enum ColorKey {
    #[default]
    Ground,
    Ink,
    Light,
}

/// What earns more stars.
#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum ParKind {
    Seconds,
    Score,
}

impl StageEdit {
    pub(super) fn apply(&self, stage: &mut Stage) -> Result<(), EditRefusal> {
        let rules = &mut stage.rules;
        match *self {
            StageEdit::AddPieces(ref pieces, symmetry) => {
                let finish = rules.places.finish;
                add_pieces(pieces, symmetry, rules)?;
                if rules.places.finish != finish {
                    // The crowd of an open arena would block the corridors.
                    if rules.goal.is_none() {
                        rules.population = 1;
                    }
                    set_goal(Some(GoalKind::Reach), stage);
                }
            }
            StageEdit::ChangePiece(index, to, symmetry) => change_piece(index, to, symmetry, rules),
            StageEdit::RemovePieces(ref indices, symmetry) => {
                let was_race = rules.finish().is_some();
                remove_pieces(indices, symmetry, rules);
                if was_race && rules.finish().is_none() {
                    set_goal(None, stage);
                }
            }
            StageEdit::SetStarts(count, ref places) => set_starts(count, places, rules),
            StageEdit::SetNumber(key, value) => {
                key.set(value, stage);
                fit_into_field(stage);
            }
            StageEdit::SetFlag(key, is_on) => key.set(is_on, rules)?,
            StageEdit::SetText(key, language, ref text) => set_text(key, language, text, stage)?,
            StageEdit::SetGoal(kind) => set_goal(kind, stage),
            StageEdit::SetPar(kind) => stage.par = rules.goal.and(kind).map(ParKind::new_par),
            StageEdit::SetTwist(twist) => rules.twists = twist.into(),
            StageEdit::SetColor(key, color) => *key.slot(&mut stage.palette) = color,
            StageEdit::SetMotif(motif) => stage.palette.motif = motif,
            StageEdit::AddLesson => add_lesson(&mut stage.lessons)?,
            StageEdit::RemoveLesson(index) => {
                if index < stage.lessons.len() {
                    stage.lessons.remove(index);
                }
            }
            StageEdit::SetLessonGoal(index, until) => {
                if let Some(lesson) = stage.lessons.get_mut(index) {
                    lesson.until = until;
                }
            }
        }
        Ok(())
    }

    /// The edit for a name that is typed in a window of this language. `None` for a name that is left
    /// as it was, which keeps its translation.
    pub fn renaming(stage: &Stage, name: &str, language: Language) -> Option<StageEdit> {
        if name == stage.name.get(language) {
            return None;
        }
        // A Japanese window renames a stage that has one name, and does not translate it.
        let has_one_name = language == Language::Ja && stage.name.en == stage.name.ja;
        let language = (!has_one_name).then_some(language);
        Some(StageEdit::SetText(TextKey::Name, language, name.into()))
    }

    /// Whether it only goes on with `earlier`, as the next step of a slider does.
    pub(super) fn continues(&self, earlier: &StageEdit) -> bool {
        match (self, earlier) {
            (StageEdit::SetNumber(key, _), StageEdit::SetNumber(other, _)) => key == other,
            (StageEdit::SetColor(key, _), StageEdit::SetColor(other, _)) => key == other,
            _ => false,
        }
    }
}

impl FlagKey {
    pub fn get(self, rules: &Rules) -> bool {
        match self {
            FlagKey::Shrink => rules.shrink.is_some(),
            FlagKey::Respawn => rules.respawn,
            FlagKey::Venom => rules.venom,
            FlagKey::Refill => rules.refill,
            FlagKey::ItemKind(item) => rules.item_kinds.contains(&item),
            FlagKey::Boss => rules.boss.is_some(),
            FlagKey::TimeLimit => rules.time_limit_seconds.is_some(),
        }
    }

    fn set(self, is_on: bool, rules: &mut Rules) -> Result<(), EditRefusal> {
        if self.get(rules) == is_on {
            return Ok(());
        }
        match (self, rules.goal.and_then(Goal::requirement)) {
            (FlagKey::Respawn, Some(GoalRequirement::NoRespawn))
            | (FlagKey::Boss, Some(GoalRequirement::Boss)) => {
                return Err(EditRefusal::GoalNeedsIt);
            }
            (FlagKey::Shrink, _) => rules.shrink = is_on.then(|| new_shrink(rules)),
            (FlagKey::Respawn, _) => rules.respawn = is_on,
            (FlagKey::Venom, _) => rules.venom = is_on,
            (FlagKey::Refill, _) => rules.refill = is_on,
            (FlagKey::ItemKind(item), _) if is_on => rules.item_kinds.push(item),
            (FlagKey::ItemKind(item), _) => rules.item_kinds.retain(|&kind| kind != item),
            (FlagKey::Boss, _) => rules.boss = is_on.then_some(NEW_BOSS),
            (FlagKey::TimeLimit, _) => {
                let is_limited = is_on && rules.goal.is_some();
                rules.time_limit_seconds = is_limited.then_some(NEW_TIME_LIMIT_SECONDS);
            }
        }
        Ok(())
    }
}

fn set_text(
    key: TextKey,
    language: Option<Language>,
    typed: &str,
    stage: &mut Stage,
) -> Result<(), EditRefusal> {
    let typed = typed.replace(char::is_control, " ");
    let typed = typed.trim();
    let max_chars = key.max_chars();
    if typed.chars().count() > max_chars {
        return Err(EditRefusal::TextTooLong { max_chars });
    }

    let text = retyped(key.get(stage), language, typed);
    if key == TextKey::Name && text.en.is_empty() {
        return Err(EditRefusal::EmptyName);
    }
    key.set(text, stage);
    Ok(())
}

impl ColorKey {
    pub fn get(self, mut palette: Palette) -> Color {
        *self.slot(&mut palette)
    }

    fn slot(self, palette: &mut Palette) -> &mut Color {
        match self {
            ColorKey::Ground => &mut palette.ground,
            ColorKey::Ink => &mut palette.ink,
            ColorKey::Light => &mut palette.light,
        }
    }
}

impl ParKind {
    pub fn of(par: Par) -> ParKind {
        match par {
            Par::Seconds(_) => ParKind::Seconds,
            Par::Score(_) => ParKind::Score,
        }
    }

    fn new_par(self) -> Par {
        match self {
            ParKind::Seconds => Par::Seconds([120, 80]),
            ParKind::Score => Par::Score([500, 1000]),
        }
    }
}

fn new_shrink(rules: &Rules) -> Shrink {
    Shrink {
        to_units: rules.radius_units / 2,
        after_seconds: 30,
        seconds: 120,
    }
}

fn set_starts(count: TeamCount, places: &[Vec2], rules: &mut Rules) {
    let points = places
        .iter()
        .map(|&at| point_at(within_field(at, rules.radius_units)));
    rules.starts.set(count, points.collect());
}

/// Gives up whatever a smaller field has no room for, and moves its start points inside.
fn fit_into_field(stage: &mut Stage) {
    for key in [
        NumberKey::ShrinkTo,
        NumberKey::Population,
        NumberKey::Pellets,
        NumberKey::Items,
    ] {
        if let Some(value) = key.get(stage) {
            key.set(value, stage);
        }
    }

    let rules = &mut stage.rules;
    let radius = rules.radius_units;
    fit_pieces_into_field(rules);
    for start in rules.starts.points_mut() {
        if !is_in_field(*start, radius) {
            *start = point_at(within_field(place_of(*start), radius));
        }
    }
}

/// A goal brings what it needs, and takes that away again when it goes.
fn set_goal(kind: Option<GoalKind>, stage: &mut Stage) {
    let rules = &mut stage.rules;
    if rules.goal.map(GoalKind::of) == kind {
        return;
    }
    match rules.goal.and_then(Goal::requirement) {
        Some(GoalRequirement::NoRespawn) => rules.respawn = true,
        Some(GoalRequirement::Boss) if rules.boss == Some(NEW_BOSS) => rules.boss = None,
        Some(GoalRequirement::Finish) => rules.places.finish = None,
        Some(GoalRequirement::Boss) | None => {}
    }

    rules.goal = kind.map(|kind| match kind {
        GoalKind::Length => Goal::Length(60),
        GoalKind::Kills => Goal::Kills(3),
        GoalKind::Score => Goal::Score(500),
        GoalKind::Survive => Goal::Survive(90),
        GoalKind::LastAlive => Goal::LastAlive,
        GoalKind::Lead => Goal::Lead(20),
        GoalKind::Boss => Goal::Boss,
        GoalKind::Reach => Goal::Reach,
    });

    match rules.goal.and_then(Goal::requirement) {
        Some(GoalRequirement::NoRespawn) => rules.respawn = false,
        Some(GoalRequirement::Boss) => rules.boss = rules.boss.or(Some(NEW_BOSS)),
        Some(GoalRequirement::Finish) => {
            let near_top = Point::units(0, -(rules.radius_units as i32) * NEW_FINISH_PERCENT / 100);
            rules.places.finish.get_or_insert(near_top);
        }
        None => {}
    }
    if kind.is_none() {
        rules.time_limit_seconds = None;
        stage.par = None;
    }
}

fn add_lesson(lessons: &mut Vec<Lesson>) -> Result<(), EditRefusal> {
    if lessons.len() == MAX_LESSONS {
        return Err(EditRefusal::TooManyLessons);
    }
    lessons.push(Lesson {
        until: LessonGoal::Steer,
        text: LocalizedText::default(),
    });
    Ok(())
}
