//! The forms of a Japanese kana, which one key of the on-screen keyboard steps through.
//!
//! A plain kana may have a small form (つ, っ), a voiced one (は, ば) and a half-voiced one (は, ぱ).

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::compose;

/// The small kana that the key makes. In Unicode, each comes just before its plain form.
const SMALL_KANA: &str = "ぁぃぅぇぉっァィゥェォッ";
/// The combining marks ゛ and ゜.
const VOICING_MARKS: [char; 2] = ['\u{3099}', '\u{309a}'];

/// Whether `character` is in the range of hiragana and katakana.
pub(super) fn is_kana(character: char) -> bool {
    ('ぁ'..='ヶ').contains(&character)
}

/// The next form of a kana: か to が and back, は to ば to ぱ, つ to っ to づ.
pub(super) fn next_form(kana: char) -> char {
    let plain = plain_form(kana);
    let mut forms = vec![plain];
    forms.extend(small_form(plain));
    for mark in VOICING_MARKS {
        forms.extend(compose(plain, mark));
    }

    match forms.iter().position(|&form| form == kana) {
        Some(index) => forms[(index + 1) % forms.len()],
        None => kana,
    }
}

fn plain_form(kana: char) -> char {
    let plain = if SMALL_KANA.contains(kana) {
        char::from_u32(u32::from(kana) + 1)
    } else {
        // Decomposing splits a voiced kana into its plain form and a mark.
        std::iter::once(kana).nfd().next()
    };
    plain.unwrap_or(kana)
}

fn small_form(plain: char) -> Option<char> {
    SMALL_KANA.chars().find(|&small| plain_form(small) == plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first_four_forms(kana: char) -> String {
        let forms = std::iter::successors(Some(kana), |&form| Some(next_form(form)));
        forms.take(4).collect()
    }

    #[test]
    fn a_kana_cycles_through_its_forms() {
        assert_eq!(first_four_forms('は'), "はばぱは");
        assert_eq!(first_four_forms('ツ'), "ツッヅツ");
        assert_eq!(first_four_forms('か'), "かがかが");
        assert_eq!(first_four_forms('ん'), "んんんん");
    }
}
