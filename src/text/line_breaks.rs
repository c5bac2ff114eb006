//! Where a line may break, and how well.
//!
//! Unicode lets Japanese break between almost any two letters, which cuts words in half. A phrase,
//! though, is a word in kanji or katakana and then its endings and particles in hiragana, so the
//! kinds of letters show most phrases without a dictionary.

use unicode_linebreak::linebreaks;

/// The polite prefixes, which belong to the word after them.
const PREFIXES: [char; 2] = ['お', 'ご'];
/// Words in hiragana that lead into the next word.
const LEADING_WORDS: [&str; 4] = ["この", "その", "どの", "もう"];
/// Words in hiragana that start a phrase wherever they stand.
const STARTING_WORDS: [&str; 5] = ["この", "その", "ください", "ありま", "もう"];
/// Between two kanji these join the verbs of a compound, as in 引き継ぐ and 割り当て.
const VERB_LINKS: &str = "きぎちびみりえけげせべめれっ";
/// The particles that are seldom the start of a verb's ending.
const PARTICLES: &str = "はがに";
/// After such a particle these go on with the phrase, as in には and 上がる.
const PARTICLE_FOLLOWERS: &str = "はもがのにでらりるれろん";
/// Fewer hiragana than this after a particle are taken for an ending.
const MIN_HIRAGANA_WORD: usize = 3;

/// How well a line breaks at some place, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum BreakQuality {
    /// Only a word that is longer than the line breaks here.
    Forbidden,
    InsideWord,
    InsidePhrase,
    /// Between two words or, in Japanese, two phrases.
    Good,
}

#[derive(Clone, Copy, PartialEq)]
enum LetterKind {
    Hiragana,
    Katakana,
    Kanji,
    Digit,
    /// A letter of any other script.
    Foreign,
    /// Spaces, punctuation and symbols.
    Sign,
}

impl LetterKind {
    fn of(character: char) -> LetterKind {
        match character {
            'ぁ'..='ゟ' => LetterKind::Hiragana,
            'ァ'..='ヺ' | 'ー'..='ヾ' => LetterKind::Katakana,
            '一'..='\u{9fff}' | '々' => LetterKind::Kanji,
            _ if character.is_numeric() => LetterKind::Digit,
            _ if character.is_alphabetic() => LetterKind::Foreign,
            _ => LetterKind::Sign,
        }
    }

    fn of_first(text: &str) -> LetterKind {
        text.chars().next().map_or(LetterKind::Sign, LetterKind::of)
    }

    fn of_last(text: &str) -> LetterKind {
        let last = text.chars().next_back();
        last.map_or(LetterKind::Sign, LetterKind::of)
    }
}

/// How well `text` breaks before each of its bytes.
pub fn break_qualities(text: &str) -> Vec<BreakQuality> {
    // Chinese has the same kanji, and does break anywhere.
    let is_japanese = text.chars().any(|letter| matches!(letter, 'ぁ'..='ヺ'));

    let mut qualities = vec![BreakQuality::Forbidden; text.len() + 1];
    for (offset, _) in linebreaks(text) {
        qualities[offset] = if is_japanese {
            let (before, after) = text.split_at(offset);
            japanese_quality(before, after)
        } else {
            BreakQuality::Good
        };
    }
    qualities
}

/// The quality of a break that Unicode allows.
fn japanese_quality(before: &str, after: &str) -> BreakQuality {
    use LetterKind::{Digit, Hiragana, Sign};
    match (LetterKind::of_last(before), LetterKind::of_first(after)) {
        (Sign, Hiragana) if awaits_particle(before) => BreakQuality::InsidePhrase,
        (Sign, _) | (_, Sign) => BreakQuality::Good,
        (Hiragana, Hiragana) if starts_hiragana_phrase(before, after) => BreakQuality::Good,
        (_, Hiragana) | (Digit, _) => BreakQuality::InsideWord,
        (Hiragana, _) => quality_after_hiragana(before, after),
        (last, first) if last == first => BreakQuality::InsideWord,
        _ => BreakQuality::InsidePhrase,
    }
}

/// Whether a text ends in a quotation, or in a name or a number that a space sets off.
fn awaits_particle(text: &str) -> bool {
    let word = text.strip_suffix(' ').unwrap_or_default();
    let is_set_off = matches!(
        LetterKind::of_last(word),
        LetterKind::Foreign | LetterKind::Digit
    );
    is_set_off || text.ends_with(['」', '』', '）'])
}

/// The quality of a break between hiragana and another kind of letter.
fn quality_after_hiragana(before: &str, after: &str) -> BreakQuality {
    let stem = before.strip_suffix(|last| VERB_LINKS.contains(last));
    let is_compound_verb = LetterKind::of_first(after) == LetterKind::Kanji
        && stem.is_some_and(|stem| LetterKind::of_last(stem) == LetterKind::Kanji);

    if before.ends_with(PREFIXES) {
        BreakQuality::InsideWord
    } else if is_compound_verb || LEADING_WORDS.iter().any(|word| before.ends_with(word)) {
        BreakQuality::InsidePhrase
    } else {
        BreakQuality::Good
    }
}

/// Whether a phrase starts between two hiragana.
fn starts_hiragana_phrase(before: &str, after: &str) -> bool {
    let prefixed = after.strip_prefix(PREFIXES).map(LetterKind::of_first);
    // The end of ここ, そこ or どこ, and then a particle.
    if before.ends_with(['こ', 'そ', 'ど']) && after.starts_with("この") {
        return false;
    }
    before.ends_with('を')
        || matches!(prefixed, Some(LetterKind::Kanji | LetterKind::Katakana))
        || STARTING_WORDS.iter().any(|word| after.starts_with(word))
        || (ends_in_particle(before) && can_follow_particle(after))
}

/// Whether a text ends in a word that is not in hiragana, and a particle.
fn ends_in_particle(text: &str) -> bool {
    let word = text.strip_suffix(|last| PARTICLES.contains(last));
    let kind = word.map(LetterKind::of_last);
    !matches!(kind, None | Some(LetterKind::Hiragana | LetterKind::Sign))
}

fn can_follow_particle(text: &str) -> bool {
    let start = text.chars().take(MIN_HIRAGANA_WORD);
    let hiragana = start.filter(|&letter| LetterKind::of(letter) == LetterKind::Hiragana);
    hiragana.count() == MIN_HIRAGANA_WORD
        && !text.starts_with(|first| PARTICLE_FOLLOWERS.contains(first))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn japanese_breaks_well_between_its_phrases() {
        for phrases in [
            "NPCは|いません。",
            "覚えよう。|ここのヘビは",
            "この目標には、|ボスが|必要です。",
            "ゲームを|引き継げる|ゲストが|ありません。",
            "メニューの|「プレイヤー」を|ご覧ください。",
            "もう一度試して|ください",
            "あと|3秒で|上がります",
            "Mio が|席に|着きました。",
            "中|文|可|以",
        ] {
            let text = phrases.replace('|', "");
            let qualities = break_qualities(&text);
            let mut marked = String::new();
            for (offset, character) in text.char_indices() {
                if qualities[offset] == BreakQuality::Good {
                    marked.push('|');
                }
                marked.push(character);
            }
            assert_eq!(marked, phrases);
        }
    }
}
