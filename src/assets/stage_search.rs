//! Finds the stage files in a folder, and the stage that a player means by what they have typed.

use super::daily::DAILY_NAME;
use super::unknown_stage::StageChoices;
use super::{DailyStage, Language, Stage, StageError, UnknownStage};
use crate::typed;
use std::fs;
use std::path::{Path, PathBuf};

const QUOTES: [char; 10] = ['"', '\'', '“', '”', '‘', '’', '「', '」', '＂', '＇'];
/// What may stand between the words of a name, besides spaces.
const SEPARATORS: [char; 5] = ['-', '_', ',', '、', '・'];

/// Where the stage that a player means is.
pub enum FoundStage {
    BuiltIn(Box<Stage>),
    /// The file may not be a valid stage.
    File(PathBuf),
}

impl FoundStage {
    pub fn load(self) -> Result<Stage, StageError> {
        match self {
            FoundStage::BuiltIn(stage) => Ok(*stage),
            FoundStage::File(path) => Stage::read(&path),
        }
    }
}

impl Stage {
    /// Loads the stage that a player means by an id, a path or a name; see [`find_stage`].
    pub fn load(typed: &str, own_folder: &Path) -> Result<Stage, StageError> {
        let found = find_stage(typed, own_folder).map_err(StageError::Unknown)?;
        found.load()
    }
}

/// A stage that a name may mean, with its file unless it is built in.
struct NameCandidate {
    stage: Stage,
    path: Option<PathBuf>,
}

impl NameCandidate {
    fn names(&self) -> [&str; 2] {
        [Language::En, Language::Ja].map(|language| self.stage.name.get(language))
    }

    /// Such as `easy.toml (Rock pool)`.
    fn describe(&self) -> String {
        format!("{} ({})", self.stage.id, self.stage.name.en)
    }
}

/// The stage that a player means. The first of these wins: a built-in stage's id or `daily`, a path,
/// the name of a file in `own_folder`, and the name that the game shows in either language.
pub fn find_stage(typed: &str, own_folder: &Path) -> Result<FoundStage, UnknownStage> {
    let unquoted = typed.trim().trim_matches(QUOTES).trim();
    for reading in [typed, unquoted] {
        let today = DailyStage::today().id();
        let reading = if typed::fold(reading) == DAILY_NAME {
            &today
        } else {
            reading
        };
        if let Some(stage) = Stage::built_in(&Stage::id_of(reading)) {
            return Ok(FoundStage::BuiltIn(Box::new(stage)));
        }
        if let Some(path) = find_stage_file(reading, own_folder) {
            return Ok(FoundStage::File(path));
        }
    }
    find_by_shown_name(unquoted, own_folder)
}

fn find_by_shown_name(typed: &str, own_folder: &Path) -> Result<FoundStage, UnknownStage> {
    let daily = Stage::built_in(&DailyStage::today().id());
    let built_in = Stage::ids().filter_map(Stage::built_in).chain(daily);
    let mut stages: Vec<_> = built_in
        .map(|stage| NameCandidate { stage, path: None })
        .collect();
    let mut own = Vec::new();
    for path in stage_files(own_folder) {
        if let Ok(stage) = Stage::read(&path) {
            let path = Some(path);
            let candidate = NameCandidate { stage, path };
            own.push(candidate.describe());
            stages.push(candidate);
        }
    }

    stages.retain(|one| one.names().iter().any(|name| is_same_name(name, typed)));
    if stages.iter().any(|one| one.names().contains(&typed)) {
        stages.retain(|one| one.names().contains(&typed));
    }
    // Two copies of one file leave nothing to choose.
    stages.dedup_by(|one, other| other.path.is_some() && one.stage.source == other.stage.source);

    let choices = match <[NameCandidate; 1]>::try_from(stages) {
        Ok(
            [
                NameCandidate {
                    path: Some(path), ..
                },
            ],
        ) => return Ok(FoundStage::File(path)),
        Ok([NameCandidate { stage, .. }]) => return Ok(FoundStage::BuiltIn(Box::new(stage))),
        Err(stages) if stages.is_empty() => StageChoices::All {
            built_in: Stage::ids().chain([DAILY_NAME]).collect(),
            own,
        },
        Err(stages) => {
            StageChoices::Namesakes(stages.iter().map(NameCandidate::describe).collect())
        }
    };
    Err(UnknownStage {
        typed: typed.into(),
        choices,
    })
}

/// Whether two names of stages differ at most in letter case, width, spaces, quotes and hyphens.
pub fn is_same_name(one: &str, other: &str) -> bool {
    let letters = |name: &str| {
        let mut folded = typed::fold(name);
        folded.retain(|letter| {
            !letter.is_whitespace() && !QUOTES.contains(&letter) && !SEPARATORS.contains(&letter)
        });
        folded
    };
    one == other || (!letters(one).is_empty() && letters(one) == letters(other))
}

/// The file that a player means: the one at this path, or else the one of this name in `folder`.
/// A name may leave out `.toml`, and be in any letter case or width.
fn find_stage_file(name_or_path: &str, folder: &Path) -> Option<PathBuf> {
    let paths = [Path::new(name_or_path), Path::new(name_or_path.trim())];
    if let Some(path) = paths.into_iter().find(|path| path.is_file()) {
        return Some(path.into());
    }

    let name = typed::fold(name_or_path);
    let names = [format!("{name}.toml"), name];
    let mut matches = stage_files(folder);
    matches.retain(|path| names.contains(&folded_name(path)));

    // Of two that differ only in their letter case, the one that was typed wins.
    let typed_name = name_or_path.trim().trim_end_matches(".toml");
    matches.sort_by_key(|path| path.file_stem() != Some(typed_name.as_ref()));
    matches.into_iter().next()
}

/// Hidden files are left out, since editors and other systems leave their own beside a stage.
pub fn stage_files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    files.retain(|path| {
        let name = folded_name(path);
        name.ends_with(".toml") && !name.starts_with('.') && !path.is_dir()
    });
    files.sort_by_cached_key(|path| (folded_name(path), path.clone()));
    files
}

fn folded_name(path: &Path) -> String {
    typed::fold(&path.file_name().unwrap_or_default().to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;
    use tempfile::TempDir;

    /// A folder with a stage for each file and the TOML of its name.
    fn folder_with(stages: &[(&str, &str)]) -> TempDir {
        let folder = TempDir::new().unwrap();
        for (index, (file, name)) in stages.iter().enumerate() {
            let source = format!(
                "version = 1\nname = {name}\nsnakes.population = {}",
                index + 1
            );
            fs::write(folder.path().join(file), source).unwrap();
        }
        folder
    }

    fn id_or_error(typed: &str, folder: &TempDir) -> String {
        match Stage::load(typed, folder.path()) {
            Ok(stage) => stage.id,
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn a_stage_is_found_by_its_shown_name_however_that_is_typed() {
        let folder = folder_with(&[("easy.toml", "{ en = 'Rock pool', ja = 'シオだまり' }")]);

        for typed in [
            "Rock pool",
            " rock   POOL ",
            "Ｒｏｃｋ\u{3000}ｐｏｏｌ",
            "\"Rock pool\"",
            "“Rock pool”",
            "rock-pool",
            "「シオだまり」",
            "ｼｵだまり",
            "'easy.toml'",
        ] {
            assert_eq!(id_or_error(typed, &folder), "easy.toml", "{typed}");
        }
    }

    #[test]
    fn every_built_in_stage_is_found_by_both_of_its_names() {
        let folder = folder_with(&[]);

        for stage in Stage::ids().filter_map(Stage::built_in) {
            assert_eq!(id_or_error(&stage.name.en, &folder), stage.id);
            assert_eq!(id_or_error(&stage.name.ja, &folder), stage.id);
        }
    }

    #[test]
    fn an_id_a_file_and_the_very_letters_of_a_name_come_first() {
        let folder = folder_with(&[
            ("a.toml", "'Meadow'"),
            ("b.toml", "'a'"),
            ("c.toml", "'Cove'"),
            ("d.toml", "'COVE'"),
        ]);

        assert_eq!(id_or_error("Meadow", &folder), "meadow");
        assert_eq!(id_or_error("a", &folder), "a.toml");
        assert_eq!(id_or_error("COVE", &folder), "d.toml");
    }

    #[test]
    fn a_name_of_several_stages_is_refused_with_each_of_them() {
        let folder = folder_with(&[
            ("a.toml", "'Pond'"),
            ("b.toml", "'Pond'"),
            ("c.toml", "'C'"),
        ]);

        let error = id_or_error("pond", &folder);

        let candidates = "endless-small (Pond), a.toml (Pond), b.toml (Pond)";
        assert!(error.ends_with(candidates), "{error}");
    }

    #[test]
    fn a_refusal_lists_the_player_s_own_stages_too() {
        let folder = folder_with(&[("easy.toml", "'Rock pool'")]);

        for typed in ["Rock", "", "\"\""] {
            let error = id_or_error(typed, &folder);
            assert!(error.contains("meadow, first-strike"), "{error}");
            assert!(
                error.ends_with("your own: easy.toml (Rock pool)"),
                "{error}"
            );
        }
    }
}
