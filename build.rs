//! Generates what the crate includes: `font_subsets.rs`, which embeds the fonts in small subsets,
//! each language's messages in one file, `messages.rs`, which has an enum of their ids, the
//! compressed licence texts, and the [`web_page`].
//! For Windows it also links the executable's resources and its C runtime.
//!
//! fontdue outlines every glyph of a font when it loads it, which for a whole Japanese font costs
//! about 100 ms and 65 MB. So each weight is cut into a core face for English, one for the game's
//! Japanese, and small pages for the rest. Each is loaded when some text first needs it.

#[path = "build/web_page.rs"]
mod web_page;

use allsorts::binary::read::ReadScope;
use allsorts::font::read_cmap_subtable;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use allsorts::tables::FontTableProvider;
use allsorts::tables::cmap::Cmap;
use libdeflater::{CompressionLvl, Compressor};
use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

const GLYPHS_PER_PAGE: usize = 96;

/// The id of the glyph that stands for a missing letter, which every face must have.
const NOTDEF_GLYPH: u16 = 0;

type BuildResult<T> = Result<T, Box<dyn Error>>;

/// The files of messages that a browser's build has no code for. It goes without them.
const NATIVE_MESSAGES: [&str; 3] = ["editor.ftl", "editor_panel.ftl", "web_page.ftl"];

/// The files of messages that a browser hardly ever shows.
const DESKTOP_MESSAGES: [&str; 9] = [
    "advice.ftl",
    "files.ftl",
    "firewall.ftl",
    "own_stages.ftl",
    "records.ftl",
    "replays.ftl",
    "seats.ftl",
    "sharing.ftl",
    "stage_warnings.ftl",
];

/// The letters that the game's own Japanese needs.
struct GameLetters {
    all: BTreeSet<char>,
    /// Those that a browser shows.
    of_page: BTreeSet<char>,
}

/// A letter, and the id of its glyph in the whole font.
struct LetterGlyph {
    letter: char,
    glyph: u16,
}

fn main() -> BuildResult<()> {
    // The crate says `cfg(web)` for the build that runs in a browser.
    println!("cargo::rustc-check-cfg=cfg(web)");
    let is_for_web = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    if is_for_web {
        println!("cargo::rustc-cfg=web");
    }

    let left_out: &[&str] = if is_for_web { &NATIVE_MESSAGES } else { &[] };
    let messages = text_of_folder("assets/lang/en", left_out)?;
    write_output("messages.rs", message_enum(&messages))?;
    write_output("en.ftl", messages)?;
    write_output("ja.ftl", text_of_folder("assets/lang/ja", left_out)?)?;

    // A host and its page must cut the font alike, so both go by every message.
    let english = text_of_folder("assets/lang/en", &[])?;
    let japanese = text_of_folder("assets/lang/ja", &[])?;
    let stages = text_of_folder("assets/stages", &[])?;
    let unshown = [&NATIVE_MESSAGES[..], &DESKTOP_MESSAGES].concat();
    let page_japanese = text_of_folder("assets/lang/ja", &unshown)?;
    let game_letters = GameLetters {
        all: japanese.chars().chain(stages.chars()).collect(),
        of_page: page_japanese.chars().chain(stages.chars()).collect(),
    };

    println!("cargo::rerun-if-changed=fonts");
    let medium = cut_font("Medium", &english, &game_letters, is_for_web)?;
    let bold = cut_font("ExtraBold", &english, &game_letters, is_for_web)?;
    write_output("font_subsets.rs", format!("[{medium}, {bold}]"))?;

    println!("cargo::rerun-if-changed=assets/licences.txt");
    let licences = fs::read("assets/licences.txt")?;
    write_output("licences.deflate", deflate(&licences)?)?;

    let page = if is_for_web {
        "None".to_owned()
    } else {
        web_page::embed()?
    };
    write_output("page_files.rs", page)?;

    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        link_windows_resources()?;
        // Or an MSVC build would not start where the Visual C++ runtime is not installed.
        static_vcruntime::metabuild();
    }
    Ok(())
}

/// Gives `toguro.exe` its icon, its manifest, and the version that Cargo knows.
fn link_windows_resources() -> BuildResult<()> {
    println!("cargo::rerun-if-changed=assets/windows");
    winresource::WindowsResource::new()
        .set_icon("assets/windows/toguro.ico")
        .set_manifest_file("assets/windows/toguro.manifest")
        .set("ProductName", "Toguro")
        // The firewall's question and the Task Manager call the program by this.
        .set("FileDescription", "Toguro")
        .set("OriginalFilename", "toguro.exe")
        .set("Comments", &env::var("CARGO_PKG_DESCRIPTION")?)
        .set(
            "LegalCopyright",
            "MIT licence. `toguro licences` has the texts.",
        )
        .compile()?;
    Ok(())
}

fn write_output(file_name: &str, contents: impl AsRef<[u8]>) -> BuildResult<()> {
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    Ok(fs::write(folder.join(file_name), contents)?)
}

/// Writes a file, and returns the expression that embeds it.
fn write_embedded(file_name: &str, bytes: &[u8]) -> BuildResult<String> {
    write_output(file_name, bytes)?;
    Ok(format!(
        r#"include_bytes!(concat!(env!("OUT_DIR"), "/{file_name}"))"#
    ))
}

fn deflate(bytes: &[u8]) -> BuildResult<Vec<u8>> {
    let mut compressor = Compressor::new(CompressionLvl::best());
    let mut deflated = vec![0; compressor.deflate_compress_bound(bytes.len())];
    let length = compressor.deflate_compress(bytes, &mut deflated)?;
    deflated.truncate(length);
    Ok(deflated)
}

/// The text of a folder's files but those that are `left_out`, in the order of their names.
fn text_of_folder(folder: &str, left_out: &[&str]) -> BuildResult<String> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = BTreeSet::new();
    for file in fs::read_dir(folder)? {
        paths.insert(file?.path());
    }

    paths.retain(|path| !left_out.iter().any(|name| path.ends_with(name)));

    let mut text = String::new();
    for path in paths {
        writeln!(text, "{}", fs::read_to_string(path)?)?;
    }
    Ok(text)
}

/// Whether this is a Latin letter, or one of the signs that the screens use.
fn is_latin(letter: char) -> bool {
    matches!(letter, ' '..='\u{17f}' | '–' | '…' | '←'..='↓' | '∞')
}

/// Whether this is kana or Japanese punctuation.
fn is_kana(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{30ff}')
}

/// Writes the faces of one weight, and returns the `FontSubsets` expression that embeds them.
fn cut_font(
    weight: &str,
    english: &str,
    game_letters: &GameLetters,
    is_for_web: bool,
) -> BuildResult<String> {
    let file = fs::read(format!("fonts/MPLUSRounded1c-{weight}.ttf"))?;
    let font = ReadScope::new(&file).read::<FontData>()?;
    let tables = font.table_provider(0)?;

    let mut latin = Vec::new();
    let mut japanese = Vec::new();
    let mut rest = Vec::new();
    for (letter, glyph) in glyphs_by_letter(&tables)? {
        let face = if is_latin(letter) || english.contains(letter) {
            &mut latin
        } else if is_kana(letter) || game_letters.of_page.contains(&letter) {
            &mut japanese
        } else {
            // A host and its page must cut the same pages, so a desktop has these letters twice.
            if !is_for_web && game_letters.all.contains(&letter) {
                japanese.push(LetterGlyph { letter, glyph });
            }
            &mut rest
        };
        face.push(LetterGlyph { letter, glyph });
    }

    let latin = write_face(&tables, &format!("{weight}.deflate"), &latin)?;
    let japanese = write_face(&tables, &format!("{weight}-ja.deflate"), &japanese)?;
    let mut pages = String::new();
    for (number, page) in rest.chunks(GLYPHS_PER_PAGE).enumerate() {
        let first_letter = page[0].letter.escape_unicode();
        // A web page fetches these from its host.
        let face = if is_for_web {
            "&[]".to_owned()
        } else {
            write_face(&tables, &format!("{weight}-{number}.deflate"), page)?
        };
        writeln!(pages, "('{first_letter}', {face}),")?;
    }

    Ok(format!(
        "FontSubsets {{ cores: [{latin}, {japanese}], pages: &[{pages}] }}"
    ))
}

/// The id of the glyph of every letter that a font has.
fn glyphs_by_letter(tables: &impl FontTableProvider) -> BuildResult<BTreeMap<char, u16>> {
    let cmap_bytes = tables.read_table_data(allsorts::tag::CMAP)?;
    let cmap = ReadScope::new(&cmap_bytes).read::<Cmap>()?;
    let (_, subtable) = read_cmap_subtable(&cmap)?.ok_or("the font maps no letters")?;

    let mut glyphs = BTreeMap::new();
    subtable.mappings_fn(|code, glyph| {
        if let Some(letter) = char::from_u32(code) {
            glyphs.insert(letter, glyph);
        }
    })?;
    Ok(glyphs)
}

/// Writes a deflated face that has only these letters, and returns the expression that embeds it.
fn write_face(
    tables: &impl FontTableProvider,
    file_name: &str,
    letters: &[LetterGlyph],
) -> BuildResult<String> {
    let mut glyphs = BTreeSet::from([NOTDEF_GLYPH]);
    glyphs.extend(letters.iter().map(|letter| letter.glyph));
    let glyphs = Vec::from_iter(glyphs);

    let face = subset(
        tables,
        &glyphs,
        &SubsetProfile::Minimal,
        CmapTarget::Unicode,
    )?;
    write_embedded(file_name, &deflate(&face)?)
}

/// The source of `Msg` and of its table of ids. `title-play = …` becomes `Msg::TitlePlay`, so a
/// misspelt message does not compile.
fn message_enum(fluent_source: &str) -> String {
    let ids: Vec<&str> = fluent_source
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next())
        .collect();
    let count = ids.len();

    let variants: Vec<String> = ids.iter().map(|id| pascal_case(id)).collect();
    let variants = variants.join(", ");

    format!(
        "/// A message that every language has.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Msg {{ {variants} }}
        /// The Fluent id of each `Msg`, by its discriminant.
        static MESSAGE_IDS: [&str; {count}] = {ids:?};"
    )
}

fn pascal_case(kebab_case: &str) -> String {
    kebab_case
        .split('-')
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}
