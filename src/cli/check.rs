//! `toguro check`: says what is wrong with stage files, and what would make them unplayable.

use super::context::CommandContext;
use super::output::{print_text, printable};
use super::stage_argument::locate_stage;
use crate::assets::{FoundStage, Language, Stage, StageError, Translations, read_stage_source};
use std::path::{Path, PathBuf};

/// Fails if any file is invalid. Warnings alone are no failure.
pub fn run(files: &[PathBuf], context: &CommandContext) -> anyhow::Result<()> {
    let mut invalid_count = 0;
    for file in files {
        let findings = match read(file, &context.folders.stages()) {
            Ok(stage) => describe_valid(&stage),
            Err(errors) => {
                invalid_count += 1;
                errors.iter().map(describe_error).collect()
            }
        };
        for finding in findings {
            print_text(&printable(&format!("{}{finding}", file.display())))?;
        }
    }

    anyhow::ensure!(
        invalid_count == 0,
        "{invalid_count} of {} cannot be played",
        files.len()
    );
    Ok(())
}

/// A file by its path, or else whatever `--stage` would take the word for.
fn read(file: &Path, own_folder: &Path) -> Result<Stage, Vec<StageError>> {
    let mut path = file.to_owned();
    if !path.exists() {
        match locate_stage(file.as_os_str(), own_folder) {
            Ok(FoundStage::BuiltIn(stage)) => return Ok(*stage),
            Ok(FoundStage::File(found)) => path = found,
            // A missing file is told of as that.
            Err(unknown) if file.extension().is_some() && !unknown.is_ambiguous() => {}
            Err(unknown) => return Err(vec![StageError::Unknown(unknown)]),
        }
    }

    let source = read_stage_source(&path).map_err(|error| vec![error])?;
    Stage::parse_thoroughly(&Stage::id_of_file(&path), &source)
}

/// The lines to print, each to follow the file's name.
fn describe_valid(stage: &Stage) -> Vec<String> {
    let translations = Translations::new(Language::En);
    let warnings = stage.warnings();
    if warnings.is_empty() {
        return vec![": ok".into()];
    }
    let sentences = warnings.iter().map(|one| one.describe(&translations));
    sentences.map(|text| format!(": warning: {text}")).collect()
}

fn describe_error(error: &StageError) -> String {
    match error {
        StageError::Invalid {
            line,
            key,
            expected,
            ..
        } => format!(", line {line}, {key}: {expected}"),
        StageError::Unreadable { why, .. } => format!(" cannot be read: {why}"),
        StageError::TooLarge(_) => StageError::TooLarge(String::new()).to_string(),
        StageError::Unknown(_) => format!(": {error}"),
    }
}
