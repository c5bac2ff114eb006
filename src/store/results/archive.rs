//! Keeps every series, while a save reads and writes only the newest.
//!
//! When `results.json` is full, its oldest series move to the next numbered page in `results/`. A
//! page has the same format, and is never changed again. It is written before `results.json` is
//! replaced, so a crash in between leaves series in both, which a reader takes once.

use super::{SavedResults, SavedSeries};
use crate::atomic_file::AtomicFile;
use crate::store::{Folders, StoreError, file, json_file};
use std::collections::HashMap;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// What `results.json` may hold. With that many lines it is about 8 MB of text.
const FULL_FILE: ResultsSize = ResultsSize {
    series: 500,
    lines: 40_000,
};
/// What a page holds, unless one series alone is larger.
const FULL_PAGE: ResultsSize = ResultsSize {
    series: FULL_FILE.series / 2,
    lines: FULL_FILE.lines / 2,
};
const MAX_PAGES_COMPARED: usize = 8;

/// An amount of results.
#[derive(Clone, Copy)]
struct ResultsSize {
    series: usize,
    lines: usize,
}

/// One file of older series.
struct ArchivePage {
    number: u32,
    path: PathBuf,
}

impl Folders {
    /// Every series that was hosted here, the oldest first. A page that cannot be read is left out,
    /// with a line in the log.
    pub fn all_series(&self) -> Result<Vec<SavedSeries>, StoreError> {
        // First, so that no series is missed which another copy of the game moves meanwhile.
        let newest: SavedResults = self.read()?;

        let folder = self.older_results();
        let mut files = Vec::new();
        for page in pages_in(&folder).map_err(|error| StoreError::unreadable(&folder, error))? {
            match file::read(&page.path).and_then(|text| json_file::parse(&page.path, &text)) {
                Ok(results) => files.push(results),
                Err(error) => log::warn!("{error}"),
            }
        }
        files.push(newest);
        Ok(join(files))
    }

    /// Saves series as the newest, each in the place of an earlier save of it. It waits for the disk.
    pub(in crate::store) fn add_series(&self, added: &[SavedSeries]) -> Result<(), StoreError> {
        let path = self.path_of::<SavedResults>();
        file::update(&path, |old_text| {
            let mut results: SavedResults = json_file::parse(&path, old_text)?;
            for series in added {
                results.add(series);
            }
            while let Some(page) = take_page_if_overfull(&mut results) {
                let folder = self.older_results();
                let text = json_file::to_text(&folder, page)?;
                add_page(&folder, &text).map_err(|why| StoreError::cannot_save(&folder, why))?;
            }
            json_file::to_text(&path, results)
        })
    }

    pub(in crate::store) fn older_results(&self) -> PathBuf {
        self.path_of::<SavedResults>().with_extension("")
    }
}

impl ResultsSize {
    /// How many of these series fit, from the first on. The first always does.
    fn count_fitting(self, all: &[SavedSeries]) -> usize {
        let mut lines = 0;
        for (index, series) in all.iter().enumerate() {
            lines += series.line_count();
            if index > 0 && (index == self.series || lines > self.lines) {
                return index;
            }
        }
        all.len()
    }
}

fn take_page_if_overfull(results: &mut SavedResults) -> Option<SavedResults> {
    if FULL_FILE.count_fitting(&results.series) == results.series.len() {
        return None;
    }
    let count = FULL_PAGE.count_fitting(&results.series);
    let series = results.series.drain(..count).collect();
    Some(SavedResults { series })
}

/// Adds nothing if the page is there already, from a save that failed after writing it.
fn add_page(folder: &Path, text: &str) -> io::Result<()> {
    let pages = pages_in(folder)?;
    let is_same = |page: &ArchivePage| {
        let metadata = page.path.metadata();
        metadata.is_ok_and(|metadata| metadata.len() == text.len() as u64)
            && file::read(&page.path).is_ok_and(|held| held == text)
    };
    // A save moves few pages, so those of a failed one are among the last.
    if pages.iter().rev().take(MAX_PAGES_COMPARED).any(is_same) {
        return Ok(());
    }

    let number = pages.last().map_or(1, |last| u64::from(last.number) + 1);
    fs::create_dir_all(folder)?;
    let mut file = AtomicFile::create(&folder.join(format!("{number:06}.json")))?;
    file.write_all(text.as_bytes())?;
    file.commit_new().map(drop)
}

/// The oldest first.
fn pages_in(folder: &Path) -> io::Result<Vec<ArchivePage>> {
    let entries = match fs::read_dir(folder) {
        // Windows has an error of its own for a file that is in the folder's place.
        Err(error) if file::is_missing(&error) || folder.is_file() => return Ok(Vec::new()),
        entries => entries?,
    };
    let mut pages = Vec::new();
    for entry in entries {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(Ok(number)) = name.strip_suffix(".json").map(str::parse) {
            pages.push(ArchivePage { number, path });
        }
    }
    pages.sort_by_key(|page| page.number);
    Ok(pages)
}

/// The series of all files in order. One that is in several stands once, as far as it was played.
fn join(files: Vec<SavedResults>) -> Vec<SavedSeries> {
    let mut joined: Vec<Option<SavedSeries>> = Vec::new();
    // Where the series of the earlier files are in `joined`.
    let mut places_by_id: HashMap<u32, Vec<usize>> = HashMap::new();

    for file in files {
        let mut new_places = Vec::new();
        for series in file.series {
            let namesakes = places_by_id.get(&series.id).map_or(&[][..], Vec::as_slice);
            let mut earlier_saves = namesakes.iter().filter_map(|&place| joined[place].as_ref());
            if earlier_saves.any(|earlier| earlier.has_rounds_of(&series)) {
                continue;
            }
            for &place in namesakes {
                joined[place].take_if(|earlier| series.goes_on_from(earlier));
            }
            new_places.push((series.id, joined.len()));
            joined.push(Some(series));
        }
        for (id, place) in new_places {
            places_by_id.entry(id).or_default().push(place);
        }
    }
    joined.into_iter().flatten().collect()
}
