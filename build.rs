//! Cuts the fonts, and turns the English messages' ids into an enum.
//!
//! fontdue outlines every glyph of a font when it loads it, which for a whole Japanese font costs
//! about 100 ms and 65 MB. So each weight is cut into a core face for English, one for the game's
//! Japanese, and small pages for the rest. Each is loaded when some text first needs it.

use allsorts::binary::read::ReadScope;
use allsorts::font::read_cmap_subtable;
use allsorts::font_data::FontData;
use allsorts::subset::{CmapTarget, SubsetProfile, subset};
use allsorts::tables::FontTableProvider;
use allsorts::tables::cmap::Cmap;
use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const GLYPHS_A_PAGE: usize = 96;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut own_letters = BTreeSet::new();
    for folder in ["assets/lang", "assets/stages"] {
        println!("cargo::rerun-if-changed={folder}");
        for file in fs::read_dir(folder)? {
            own_letters.extend(fs::read_to_string(file?.path())?.chars());
        }
    }
    println!("cargo::rerun-if-changed=fonts");
    let english = fs::read_to_string("assets/lang/en.ftl")?;
    let medium = cut("Medium", &english, &own_letters, &out)?;
    let bold = cut("ExtraBold", &english, &own_letters, &out)?;
    fs::write(out.join("cuts.rs"), format!("[{medium}, {bold}]"))?;
    fs::write(out.join("messages.rs"), message_enum(&english))?;
    Ok(())
}

/// With the signs that the screens use.
fn is_latin(letter: char) -> bool {
    matches!(letter, ' '..='\u{17f}' | '–' | '…' | '←'..='↓' | '∞')
}

/// With their punctuation.
fn is_kana(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{30ff}')
}

/// Writes one weight's faces, and returns the expression that embeds them.
fn cut(weight: &str, english: &str, own_letters: &BTreeSet<char>, out: &Path) -> Result<String> {
    let file = fs::read(format!("fonts/MPLUSRounded1c-{weight}.ttf"))?;
    let font = ReadScope::new(&file).read::<FontData>()?;
    let tables = font.table_provider(0)?;
    let cmap = tables.read_table_data(allsorts::tag::CMAP)?;
    let (_, letters) = read_cmap_subtable(&ReadScope::new(&cmap).read::<Cmap>()?)?
        .ok_or("the font maps no letters")?;
    let mut glyphs = BTreeMap::new();
    letters.mappings_fn(|code, glyph| {
        glyphs.extend(char::from_u32(code).map(|letter| (letter, glyph)))
    })?;
    let (core, rest): (Vec<_>, Vec<_>) = glyphs
        .into_iter()
        .partition(|&(letter, _)| is_latin(letter) || english.contains(letter));
    let (japanese, rest): (Vec<_>, Vec<_>) = rest
        .into_iter()
        .partition(|(letter, _)| is_kana(*letter) || own_letters.contains(letter));

    let embed = |name: String, letters: &[(char, u16)]| -> Result<String> {
        let ids: BTreeSet<u16> = letters.iter().map(|&(_, glyph)| glyph).chain([0]).collect();
        let face = subset(
            &tables,
            &Vec::from_iter(ids),
            &SubsetProfile::Minimal,
            CmapTarget::Unicode,
        )?;
        fs::write(out.join(&name), face)?;
        Ok(format!(
            "include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{name}\"))"
        ))
    };
    let mut pages = String::new();
    for (number, page) in rest.chunks(GLYPHS_A_PAGE).enumerate() {
        writeln!(
            pages,
            "('{}', {}),",
            page[0].0.escape_unicode(),
            embed(format!("{weight}-{number}.ttf"), page)?
        )?;
    }
    let (core, japanese) = (
        embed(format!("{weight}.ttf"), &core)?,
        embed(format!("{weight}-ja.ttf"), &japanese)?,
    );
    Ok(format!(
        "Cut {{ cores: [{core}, {japanese}], pages: &[{pages}] }}"
    ))
}

/// `title-play = …` becomes `Msg::TitlePlay`, so a misspelt message does not compile.
fn message_enum(messages: &str) -> String {
    let ids: Vec<&str> = messages
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next())
        .collect();
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let variants: Vec<String> = ids
        .iter()
        .map(|id| id.split('-').map(capitalised).collect())
        .collect();
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Msg {{ {} }}\nconst IDS: [&str; {}] = {ids:?};",
        variants.join(", "),
        ids.len()
    )
}
