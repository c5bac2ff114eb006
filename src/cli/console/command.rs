//! From a typed line to a command. Letter case, character width and spaces do not count.

use crate::arena::Team;
use crate::assets::{Stage, StageError};
use crate::bounded_text::{ChatLine, Name};
use crate::cli::value_parsers::variant_named;
use crate::game::Handicap;
use crate::protocol::{AdminRefusal, BanScope};
use crate::typed::{self, BYTE_ORDER_MARK};
use std::path::Path;
use strum::{IntoStaticStr, VariantArray};

/// The longest line that is read.
pub const MAX_LINE_BYTES: usize = 4096;

/// How much of an unknown word is repeated in the answer.
const MAX_ECHOED_CHARS: usize = 40;

/// The first word of a line.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Verb {
    Help,
    Players,
    Start,
    #[strum(serialize = "start-all")]
    StartAll,
    Restart,
    Skip,
    Pause,
    Resume,
    Kick,
    Ban,
    #[strum(serialize = "ban-address")]
    BanAddress,
    Unban,
    Team,
    Handicap,
    Bumpers,
    Stage,
    Say,
    Quit,
}

/// A line that has been understood.
#[derive(Debug, PartialEq)]
pub enum ConsoleCommand {
    Help,
    Players,
    Start,
    StartAll,
    Restart,
    Skip,
    Pause,
    Resume,
    Kick(TypedName),
    Ban(TypedName, BanScope),
    Unban(TypedName),
    MoveToTeam(TypedName, Team),
    SetHandicap(TypedName, Handicap),
    AllowBumpers(bool),
    Stage(Box<Stage>),
    Say(ChatLine),
    Quit,
}

/// The word after a verb that allows or forbids something.
#[derive(Clone, Copy, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
enum Permission {
    Allow,
    Forbid,
}

/// A player's name as it was typed, which may be in quotes.
#[derive(Debug, PartialEq)]
pub struct TypedName(String);

/// Why a line came to nothing.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum ConsoleError {
    #[error("{0:?} is not a command: type help for the list")]
    UnknownVerb(String),
    #[error("the command is: {}", .0.usage())]
    Usage(Verb),
    #[error("the line is longer than {MAX_LINE_BYTES} bytes")]
    LineTooLong,
    #[error(
        "the text is longer than a line of chat, which has {} letters",
        ChatLine::LETTERS
    )]
    TextTooLong,
    #[error("nobody here is called {0}: type players for the list")]
    UnknownName(Name),
    #[error("this game has no team {}", <&str>::from(.0))]
    NoSuchTeam(Team),
    #[error("{0} is a TV, and does not play")]
    IsTv(Name),
    #[error(transparent)]
    Stage(#[from] StageError),
    #[error(transparent)]
    Refused(#[from] AdminRefusal),
}

impl Verb {
    pub fn usage(self) -> &'static str {
        match self {
            Verb::Help
            | Verb::Players
            | Verb::Start
            | Verb::StartAll
            | Verb::Restart
            | Verb::Skip
            | Verb::Pause
            | Verb::Resume
            | Verb::Quit => self.into(),
            Verb::Kick => "kick NAME",
            Verb::Ban => "ban NAME",
            Verb::BanAddress => "ban-address NAME",
            Verb::Unban => "unban NAME",
            Verb::Team => "team NAME red|blue|yellow|violet",
            Verb::Handicap => "handicap NAME none|small|medium|large",
            Verb::Bumpers => "bumpers allow|forbid",
            Verb::Stage => "stage NAME",
            Verb::Say => "say TEXT",
        }
    }

    pub fn purpose(self) -> &'static str {
        match self {
            Verb::Help => "Print this list",
            Verb::Players => "List who is here, and who is banned",
            Verb::Start => "Start the next round now, with those who are ready",
            Verb::StartAll => "Start it with everyone who does not sit out",
            Verb::Restart => "Give the round up, and play it again",
            Verb::Skip => "Give it up, and play the next stage or another card",
            Verb::Pause => "Stop the game for everyone",
            Verb::Resume => "Go on, after a countdown",
            Verb::Kick => "Remove a player, who may come back",
            Verb::Ban => "Remove a player, and keep them out",
            Verb::BanAddress => "The same, and keep out all who share their address",
            Verb::Unban => "Lift a ban",
            Verb::Team => "Move a player to a team",
            Verb::Handicap => "Help a weaker player",
            Verb::Bumpers => "Say whether players may turn bumpers on; the round goes on",
            Verb::Stage => "Go to a stage, by its name, id or file; the points stay",
            Verb::Say => "Show a line to everyone",
            Verb::Quit => "End the game",
        }
    }
}

impl ConsoleCommand {
    /// `None` for a blank line. A stage's file is read here, and not on the server's thread.
    pub fn parse(line: &str, own_folder: &Path) -> Result<Option<ConsoleCommand>, ConsoleError> {
        let line = line.trim_start_matches(BYTE_ORDER_MARK).trim();
        if line.is_empty() {
            return Ok(None);
        }
        let (word, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let argument = argument.trim();
        let verb = variant_named(word)
            .ok_or_else(|| ConsoleError::UnknownVerb(typed::excerpt(word, MAX_ECHOED_CHARS)))?;

        let wrong_usage = ConsoleError::Usage(verb);
        // The usage is the verb, and then what must follow it.
        let takes_argument = verb.usage().contains(' ');
        if verb != Verb::Help && takes_argument == argument.is_empty() {
            return Err(wrong_usage);
        }

        let name = TypedName(argument.into());
        Ok(Some(match verb {
            Verb::Help => ConsoleCommand::Help,
            Verb::Players => ConsoleCommand::Players,
            Verb::Start => ConsoleCommand::Start,
            Verb::StartAll => ConsoleCommand::StartAll,
            Verb::Restart => ConsoleCommand::Restart,
            Verb::Skip => ConsoleCommand::Skip,
            Verb::Pause => ConsoleCommand::Pause,
            Verb::Resume => ConsoleCommand::Resume,
            Verb::Kick => ConsoleCommand::Kick(name),
            Verb::Ban => ConsoleCommand::Ban(name, BanScope::Player),
            Verb::BanAddress => ConsoleCommand::Ban(name, BanScope::Address),
            Verb::Unban => ConsoleCommand::Unban(name),
            Verb::Team => {
                name_and_value(argument, ConsoleCommand::MoveToTeam).ok_or(wrong_usage)?
            }
            Verb::Handicap => {
                name_and_value(argument, ConsoleCommand::SetHandicap).ok_or(wrong_usage)?
            }
            Verb::Bumpers => {
                let permission: Permission = variant_named(argument).ok_or(wrong_usage)?;
                ConsoleCommand::AllowBumpers(permission == Permission::Allow)
            }
            Verb::Stage => ConsoleCommand::Stage(Box::new(Stage::load(argument, own_folder)?)),
            Verb::Say if !ChatLine::fits(argument) => return Err(ConsoleError::TextTooLong),
            Verb::Say => ConsoleCommand::Say(ChatLine::new(argument)),
            Verb::Quit => ConsoleCommand::Quit,
        }))
    }
}

/// A name may have spaces, so the value is the last word.
fn name_and_value<T>(
    argument: &str,
    command: fn(TypedName, T) -> ConsoleCommand,
) -> Option<ConsoleCommand>
where
    T: VariantArray + Into<&'static str> + Copy,
{
    let (name, value) = argument.rsplit_once(char::is_whitespace)?;
    Some(command(
        TypedName(name.trim().into()),
        variant_named(value)?,
    ))
}

impl TypedName {
    /// The names that may be meant: as typed, since a name may have quotes, and without them.
    pub fn readings(&self) -> [Name; 2] {
        [self.0.as_str(), self.0.trim_matches(['"', '\''])].map(Name::new)
    }
}
