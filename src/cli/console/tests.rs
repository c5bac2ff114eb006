//! What a typed line is taken for. `tests/console.rs` drives a real server.

use super::command::{MAX_LINE_BYTES, Verb};
use super::input::read_line;
use super::*;
use crate::bounded_text::{ChatLine, Name};

fn parse(line: &str) -> Result<Option<ConsoleCommand>, ConsoleError> {
    ConsoleCommand::parse(line, "".as_ref())
}

#[test]
fn case_width_spaces_and_line_ends_do_not_count() {
    for line in [
        "start",
        "  START \r\n",
        "ｓｔａｒｔ\u{3000}",
        "\u{feff}Start\n",
    ] {
        assert_eq!(parse(line), Ok(Some(ConsoleCommand::Start)), "{line:?}");
    }
    assert_eq!(parse("team\u{3000}Bot 1  ＲＥＤ"), parse("team Bot 1 red"));
    assert_eq!(parse("stage POND"), parse("stage endless-small"));
    assert_eq!(parse(" \r\n"), Ok(None));
}

#[test]
fn a_name_may_have_spaces_and_be_in_quotes() {
    let Ok(Some(ConsoleCommand::Kick(name))) = parse("kick \"Bot  1\"") else {
        panic!("not a kick");
    };
    assert!(name.readings().contains(&Name::new("Bot 1")));
}

#[test]
fn what_is_said_keeps_its_case_and_loses_control_characters() {
    let expected = ConsoleCommand::Say(ChatLine::new("Pizza[2J!"));
    assert_eq!(parse("SAY Pizza\u{1b}[2J!\n"), Ok(Some(expected)));
}

#[test]
fn a_wrong_line_is_told_what_is_wrong() {
    let too_long = format!("say {}", "a".repeat(ChatLine::LETTERS + 1));
    for (line, error) in [
        ("kick", ConsoleError::Usage(Verb::Kick)),
        ("quit smoking", ConsoleError::Usage(Verb::Quit)),
        ("team Mio green", ConsoleError::Usage(Verb::Team)),
        ("bumpers maybe", ConsoleError::Usage(Verb::Bumpers)),
        ("dance", ConsoleError::UnknownVerb("dance".into())),
        (&too_long, ConsoleError::TextTooLong),
    ] {
        assert_eq!(parse(line), Err(error), "{line}");
    }
}

#[test]
fn no_part_of_an_overlong_line_is_taken_for_a_command() {
    let text = format!("{} quit\nplayers", "x".repeat(MAX_LINE_BYTES));
    let mut input = text.as_bytes();
    let lines = [(); 3].map(|()| read_line(&mut input).unwrap());
    let expected = [
        Some(Err(ConsoleError::LineTooLong)),
        Some(Ok("players".into())),
        None,
    ];
    assert_eq!(lines, expected);
}
