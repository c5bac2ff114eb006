//! What the editor calls each tool, page and key of a stage.

use super::action::EditorPage;
use crate::assets::stage_limits::{
    MAX_LANTERNS, MAX_LESSONS, MAX_PLACED_FOOD, MAX_ROCKS, MAX_WALLS,
};
use crate::assets::{GoalKind, LessonGoal, Motif, Msg, Translations};
use crate::editor::{
    ColorKey, EditRefusal, FlagKey, MarkerKind, NumberKey, ParKind, TextKey, Tool,
};
use crate::view::item_messages;

/// A tool's name, and how it is used.
pub fn tool_messages(tool: Tool) -> (Msg, Msg) {
    match tool {
        Tool::Move => (Msg::ToolMove, Msg::ToolMoveHow),
        Tool::Rock => (Msg::ToolRock, Msg::ToolRockHow),
        Tool::Wall => (Msg::ToolWall, Msg::ToolWallHow),
        Tool::Arc => (Msg::ToolArc, Msg::ToolArcHow),
        Tool::Freehand => (Msg::ToolFreehand, Msg::ToolFreehandHow),
        Tool::Erase => (Msg::ToolErase, Msg::ToolEraseHow),
        Tool::Place => (Msg::ToolPlace, Msg::ToolPlaceHow),
    }
}

/// A marker's name, and what it does.
pub fn marker_messages(kind: MarkerKind) -> (Msg, Msg) {
    match kind {
        MarkerKind::Start => (Msg::MarkerStart, Msg::MarkerStartHow),
        MarkerKind::Finish => (Msg::Finish, Msg::MarkerFinishHow),
        MarkerKind::Pellet => (Msg::MarkerPellet, Msg::MarkerPelletHow),
        MarkerKind::Item(_) => (Msg::MarkerItem, Msg::MarkerItemHow),
        MarkerKind::Lantern => (Msg::MarkerLantern, Msg::MarkerLanternHow),
        MarkerKind::Goal(_) => (Msg::MarkerGoals, Msg::MarkerGoalsHow),
    }
}

pub fn page_name(page: EditorPage) -> Msg {
    match page {
        EditorPage::Draw => Msg::PageDraw,
        EditorPage::Field => Msg::PageField,
        EditorPage::Snakes => Msg::PageSnakes,
        EditorPage::Food => Msg::PageFood,
        EditorPage::Boss => Msg::PageBoss,
        EditorPage::Goal => Msg::PageGoal,
        EditorPage::Look => Msg::PageLook,
        EditorPage::Texts => Msg::PageTexts,
        EditorPage::Lessons => Msg::PageLessons,
        EditorPage::File => Msg::PageFile,
    }
}

pub fn number_name(key: NumberKey) -> Msg {
    match key {
        NumberKey::Radius => Msg::EditRadius,
        NumberKey::ShrinkTo => Msg::EditShrinkTo,
        NumberKey::ShrinkAfter => Msg::EditShrinkAfter,
        NumberKey::ShrinkSeconds => Msg::EditShrinkSeconds,
        NumberKey::Population => Msg::EditPopulation,
        NumberKey::Grazers => Msg::EditGrazers,
        NumberKey::Scavengers => Msg::EditScavengers,
        NumberKey::Hunters => Msg::EditHunters,
        NumberKey::LeastSegments => Msg::EditLeastSegments,
        NumberKey::MostSegments => Msg::EditMostSegments,
        NumberKey::Pellets => Msg::EditPellets,
        NumberKey::Items => Msg::Items,
        NumberKey::Prey => Msg::EditPrey,
        NumberKey::BossSegments => Msg::Length,
        NumberKey::BossLives => Msg::EditBossLives,
        NumberKey::BossEscort => Msg::EditBossEscort,
        NumberKey::GoalTarget => Msg::EditTarget,
        NumberKey::TimeLimit => Msg::EditSeconds,
        NumberKey::ParForTwoStars => Msg::EditTwoStars,
        NumberKey::ParForThreeStars => Msg::EditThreeStars,
    }
}

pub fn flag_name(key: FlagKey) -> Msg {
    match key {
        FlagKey::Shrink => Msg::EditShrink,
        FlagKey::Respawn => Msg::EditRespawn,
        FlagKey::Venom => Msg::EditVenom,
        FlagKey::Refill => Msg::EditRefill,
        FlagKey::ItemKind(item) => item_messages(item).name,
        FlagKey::Boss => Msg::EditBoss,
        FlagKey::TimeLimit => Msg::EditTimeLimit,
    }
}

pub fn text_name(key: TextKey) -> Msg {
    match key {
        TextKey::Name => Msg::Name,
        TextKey::About => Msg::EditAbout,
        TextKey::Ending => Msg::EditEnding,
        TextKey::Lesson(_) => Msg::EditLessonText,
    }
}

pub fn color_name(key: ColorKey) -> Msg {
    match key {
        ColorKey::Ground => Msg::EditGround,
        ColorKey::Ink => Msg::EditInk,
        ColorKey::Light => Msg::EditLight,
    }
}

pub fn motif_name(motif: Motif) -> Msg {
    match motif {
        Motif::Waves => Msg::MotifWaves,
        Motif::Hemp => Msg::MotifHemp,
        Motif::Rings => Msg::MotifRings,
        Motif::Sand => Msg::MotifSand,
        Motif::Shell => Msg::MotifShell,
    }
}

pub fn goal_name(kind: GoalKind) -> Msg {
    match kind {
        GoalKind::Length => Msg::Length,
        GoalKind::Kills => Msg::Kills,
        GoalKind::Score => Msg::Score,
        GoalKind::Survive => Msg::KindSurvive,
        GoalKind::LastAlive => Msg::KindLastAlive,
        GoalKind::Lead => Msg::KindLead,
        GoalKind::Boss => Msg::PageBoss,
        GoalKind::Reach => Msg::KindReach,
    }
}

pub fn par_name(kind: ParKind) -> Msg {
    match kind {
        ParKind::Seconds => Msg::EditSeconds,
        ParKind::Score => Msg::Score,
    }
}

pub fn lesson_goal_name(goal: LessonGoal) -> Msg {
    match goal {
        LessonGoal::Steer => Msg::Steer,
        LessonGoal::Eat => Msg::UntilEat,
        LessonGoal::Boost => Msg::Boost,
        LessonGoal::Menu => Msg::Menu,
        LessonGoal::Attack => Msg::Attack,
        LessonGoal::Kill => Msg::UntilKill,
        LessonGoal::Collect => Msg::UntilCollect,
        LessonGoal::UseItem => Msg::UntilUse,
    }
}

pub fn describe_refusal(refusal: &EditRefusal, translations: &Translations) -> String {
    let with_limit = |message, limit: usize| translations.with(message, [("n", limit.into())]);
    match refusal {
        EditRefusal::TooManyRocks => with_limit(Msg::TooManyRocks, MAX_ROCKS),
        EditRefusal::TooManyWalls => with_limit(Msg::TooManyWalls, MAX_WALLS),
        EditRefusal::TooMuchFood => with_limit(Msg::TooMuchFood, MAX_PLACED_FOOD),
        EditRefusal::TooManyLanterns => with_limit(Msg::TooManyLanterns, MAX_LANTERNS),
        EditRefusal::TooManyLessons => with_limit(Msg::TooManyLessons, MAX_LESSONS),
        EditRefusal::TextTooLong { max_chars } => with_limit(Msg::TextTooLong, *max_chars),
        EditRefusal::EmptyName => translations.get(Msg::NameIsEmpty),
        EditRefusal::GoalNeedsIt => translations.get(Msg::GoalNeedsIt),
        EditRefusal::File(error) => {
            let what = error.describe(translations);
            translations.with(Msg::EditRefused, [("what", what.into())])
        }
    }
}
