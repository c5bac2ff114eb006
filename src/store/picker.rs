//! Where the player was in the picker of solo stages.

use super::json_file::JsonFile;
use serde::{Deserialize, Serialize};

/// The contents of `picker.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PickerPlace {
    /// The id of the selected stage. `None` follows the campaign.
    pub stage: Option<String>,
}

impl JsonFile for PickerPlace {
    const NAME: &str = "picker.json";
}
