//! The site's two pages. They hold nothing that a player or a request has written.

use crate::assets::{Art, Language, Msg, Translations};
use crate::protocol::Nonce;
use crate::site::SharedFile;

const GAME_PAGE: &str = include_str!("../../../assets/web/index.html");
const STYLE: &str = include_str!("../../../assets/web/downloads.css");

/// The places in the game's page that take a message.
const GAME_PAGE_MESSAGES: [(&str, Msg); 9] = [
    ("{loading}", Msg::PageLoading),
    ("{no script}", Msg::PageNoScript),
    ("{no webassembly}", Msg::PageNoWebassembly),
    ("{no webgl}", Msg::PageNoWebgl),
    ("{too old}", Msg::PageTooOld),
    ("{not loaded}", Msg::PageNotLoaded),
    ("{crashed}", Msg::PageCrashed),
    ("{try again}", Msg::PageTryAgain),
    ("{get the app}", Msg::GetTheApp),
];

/// What differs from one visit of the game's page to another.
pub(super) struct GamePageFacts<'a> {
    pub language: Language,
    /// Where its other files are.
    pub folder: &'a str,
    pub game_id: Nonce,
    /// Whether the host offers a file that runs on the visitor's system.
    pub has_downloads: bool,
}

/// The page that loads the game, or says why it cannot.
pub(super) fn game_page(facts: &GamePageFacts) -> String {
    let link = if facts.has_downloads {
        r#"<a id="download" href="/download">{get the app}</a>"#
    } else {
        ""
    };
    let mut page = GAME_PAGE
        .replace("{language}", facts.language.into())
        .replace("{folder}", facts.folder)
        .replace("{game}", &facts.game_id.to_string())
        .replace("{download}", link);

    let translations = Translations::new(facts.language);
    for (place, message) in GAME_PAGE_MESSAGES {
        page = page.replace(place, &translations.get(message));
    }
    page
}

/// The page that lists these files.
pub(super) fn download_page(files: &[&SharedFile], language: Language) -> String {
    let translations = Translations::new(language);
    let language: &str = language.into();
    let emblem = Art::Emblem.svg();
    let tagline = translations.get(Msg::Tagline);
    let links: String = files.iter().copied().map(link).collect();
    let steps: &[Msg] = if files.is_empty() {
        &[Msg::PageNothingRuns]
    } else {
        &[
            Msg::PageDownload,
            Msg::PageCompare,
            Msg::PageWindows,
            Msg::PageLinux,
            Msg::PageJoin,
        ]
    };
    let steps: String = steps
        .iter()
        .map(|&step| format!("<li>{}</li>\n", translations.get(step)))
        .collect();

    format!(
        r#"<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Toguro</title>
<style>{STYLE}</style>
<header>{emblem}<h1>Toguro</h1><p>{tagline}</p></header>
{links}<ul>
{steps}</ul>
</html>
"#
    )
}

fn link(file: &SharedFile) -> String {
    let SharedFile { name, checksum, .. } = file;
    let summary = file.summary();
    let short_checksum = file.short_checksum();
    format!(
        r#"<section>
<a href="/{name}" download><b>{name}</b><span>{summary}</span></a>
<p>SHA-256 <strong>{short_checksum}</strong> …</p><code>{checksum}</code>
</section>
"#
    )
}
