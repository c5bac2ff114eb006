//! What can be asked of the replay player.

/// What the controls answer with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReplayAction {
    PlayOrPause,
    /// To this share of the replay, from 0 to 1.
    Seek(f32),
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
    SaveClip,
    Back,
}
