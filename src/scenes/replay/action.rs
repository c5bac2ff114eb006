//! What can be asked of the replay player.

use super::trim::{ClipEdge, TimelineDrag};

/// What the controls answer with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayAction {
    PlayOrPause,
    Drag(TimelineDrag),
    SkipBack,
    SkipForward,
    StepBack,
    StepForward,
    EarlierKill,
    NextKill,
    Slower,
    Faster,
    NextSnake,
    Director,
    Roam,
    Keep,
    /// Begins to set a clip's start and end.
    TrimClip,
    /// Puts that end of the clip at the present moment.
    SetClipEdge(ClipEdge),
    SaveClip,
    CancelClip,
    Back,
}
