//! What a player is told when what they have typed means no one stage.

use std::borrow::Cow;
use std::fmt;

/// What a player has typed for a stage, and what they could type instead. It displays as the former.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownStage {
    pub(super) typed: String,
    pub(super) choices: StageChoices,
}

/// The stages to tell the player of, each in words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum StageChoices {
    /// It can only have been meant as a path.
    None,
    /// No stage has the name.
    All {
        built_in: Vec<&'static str>,
        own: Vec<String>,
    },
    /// These all have the name.
    Namesakes(Vec<String>),
}

impl UnknownStage {
    /// Whether several stages have the name, and not none.
    pub fn is_ambiguous(&self) -> bool {
        matches!(self.choices, StageChoices::Namesakes(_))
    }

    pub(super) fn explanation(&self) -> String {
        let typed = &self.typed;
        match &self.choices {
            StageChoices::None => format!("\"{typed}\" is not a file"),
            StageChoices::All { built_in, own } => {
                let mut stages = built_in.join(", ");
                if !own.is_empty() {
                    stages += &format!("; your own: {}", own.join(", "));
                }
                format!("\"{typed}\" is neither a file nor one of the stages: {stages}")
            }
            StageChoices::Namesakes(stages) => format!(
                "several stages are called \"{typed}\", so type the id or the file of one: {}",
                stages.join(", ")
            ),
        }
    }
}

impl From<Cow<'_, str>> for UnknownStage {
    /// For a path that is not text, and so can be no stage's name.
    fn from(path: Cow<str>) -> UnknownStage {
        UnknownStage {
            typed: path.into(),
            choices: StageChoices::None,
        }
    }
}

impl fmt::Display for UnknownStage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.typed.fmt(formatter)
    }
}
