//! How a client's inputs travel, and what the server says about them.
//!
//! Thirty to sixty packets leave in a second, and each byte here is in all of them.

use crate::arena::{Heading, Input, Steer, Tick};
use serde::{Deserialize, Serialize};
use std::iter;

/// How many packets may carry an input, so that a run of lost packets loses none.
pub const MAX_INPUT_COPIES: usize = 8;

// The bits of a run's first byte.
const IS_DRIVING: u8 = 1 << 7;
const BOOST: u8 = 1 << 6;
const ATTACK: u8 = 1 << 5;
const LENGTH_MASK: u8 = 0x0f;
const _: () = assert!(MAX_INPUT_COPIES <= LENGTH_MASK as usize);

/// The inputs of consecutive ticks, oldest first. `None` leaves the snake to the autopilot.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct InputRuns {
    runs: Vec<InputRun>,
    /// The low bits of the tick that the last input is meant for.
    last_tick: u8,
    /// For how many ticks before this packet the client has chosen to send none.
    pub held_back_ticks: u8,
}

/// One input that is held for some ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct InputRun {
    flags_and_length: u8,
    heading: Heading,
}

impl InputRuns {
    /// Takes the last [`MAX_INPUT_COPIES`] of `inputs`, the last of which is for `last_tick`.
    pub fn new(inputs: &[Option<Input>], last_tick: Tick) -> InputRuns {
        let latest = &inputs[inputs.len().saturating_sub(MAX_INPUT_COPIES)..];
        let runs = latest.chunk_by(PartialEq::eq);
        InputRuns {
            runs: runs.map(|run| InputRun::new(run[0], run.len())).collect(),
            last_tick: last_tick.0 as u8,
            held_back_ticks: 0,
        }
    }

    pub fn held_back(self, held_back_ticks: u8) -> InputRuns {
        InputRuns {
            held_back_ticks,
            ..self
        }
    }

    /// One input for each tick. A client that sends more than it may has the rest ignored.
    pub fn inputs(&self) -> Vec<Option<Input>> {
        let runs = self.runs.iter();
        runs.flat_map(|run| iter::repeat_n(run.input(), run.length()))
            .take(MAX_INPUT_COPIES)
            .collect()
    }

    /// The tick of the last input, which is taken to be within two seconds of `near`.
    pub fn last_tick(&self, near: Tick) -> Tick {
        near + i32::from(self.last_tick.wrapping_sub(near.0 as u8) as i8)
    }
}

impl InputRun {
    fn new(input: Option<Input>, length: usize) -> InputRun {
        let Input { steer, attack } = input.unwrap_or_default();
        let flag = |bit: u8, is_set: bool| bit * u8::from(is_set);
        InputRun {
            flags_and_length: flag(IS_DRIVING, input.is_some())
                | flag(BOOST, steer.boost)
                | flag(ATTACK, attack)
                | length as u8,
            heading: steer.heading,
        }
    }

    fn input(self) -> Option<Input> {
        let has = |bit: u8| self.flags_and_length & bit != 0;
        let steer = Steer {
            heading: self.heading,
            boost: has(BOOST),
        };
        let attack = has(ATTACK);
        has(IS_DRIVING).then_some(Input { steer, attack })
    }

    fn length(self) -> usize {
        (self.flags_and_length & LENGTH_MASK).into()
    }
}

/// What a snapshot says about the inputs that have reached the server: two numbers of four bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct InputFeedback(u8);

impl InputFeedback {
    /// The furthest from zero that either number is told.
    const MAX_TICKS: i32 = 7;

    pub fn new(slack_ticks: Option<i32>, lead_ticks: Option<i32>) -> InputFeedback {
        // A lead beyond the range is not told. The client's clock is then about to jump, and the
        // ticks that it has sent will come again.
        let lead_ticks =
            lead_ticks.filter(|lead| lead.unsigned_abs() <= InputFeedback::MAX_TICKS as u32);
        InputFeedback(InputFeedback::pack(slack_ticks) << 4 | InputFeedback::pack(lead_ticks))
    }

    /// The smallest margin by which an input arrived before its tick, since the last snapshot.
    /// `None` if no new input has arrived. The client adjusts its clock by it.
    pub fn slack_ticks(self) -> Option<i32> {
        InputFeedback::unpack(self.0 >> 4)
    }

    /// How far past the snapshot's tick the server has inputs, which need not be sent again.
    pub fn lead_ticks(self) -> Option<i32> {
        InputFeedback::unpack(self.0 & 0x0f)
    }

    fn pack(ticks: Option<i32>) -> u8 {
        let max = InputFeedback::MAX_TICKS;
        ticks.map_or(0, |ticks| (ticks.clamp(-max, max) + max + 1) as u8)
    }

    fn unpack(bits: u8) -> Option<i32> {
        let above_least = bits.checked_sub(1)?;
        Some(i32::from(above_least) - InputFeedback::MAX_TICKS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocol::encoded_size;

    fn input(heading: u8, boost: bool, attack: bool) -> Option<Input> {
        let heading = Heading(heading);
        let steer = Steer { heading, boost };
        Some(Input { steer, attack })
    }

    #[test]
    fn inputs_arrive_as_they_were_sent() {
        let inputs = [
            None,
            input(0, false, false),
            input(200, true, false),
            input(200, true, false),
            input(200, false, true),
        ];

        assert_eq!(InputRuns::new(&inputs, Tick(0)).inputs(), inputs);
    }

    #[test]
    fn a_held_input_is_sent_once() {
        let size =
            |count| encoded_size(&InputRuns::new(&vec![input(9, true, true); count], Tick(0)));

        assert_eq!(size(MAX_INPUT_COPIES), size(1));
    }

    #[test]
    fn the_last_tick_is_found_from_a_near_one_across_a_wrap() {
        let runs = InputRuns::new(&[None], Tick(3));

        assert_eq!(runs.last_tick(Tick(u32::MAX - 60)), Tick(3));
        assert_eq!(runs.last_tick(Tick(100)), Tick(3));
    }

    #[test]
    fn a_lead_is_told_exactly_or_not_at_all() {
        for lead in -100..100 {
            let told = InputFeedback::new(None, Some(lead)).lead_ticks();
            assert!(told.is_none_or(|told| told == lead), "{lead}");
        }
    }

    #[test]
    fn small_feedback_is_exact() {
        let feedback = InputFeedback::new(Some(-2), Some(5));

        assert_eq!(feedback.slack_ticks(), Some(-2));
        assert_eq!(feedback.lead_ticks(), Some(5));
        assert_eq!(InputFeedback::default().slack_ticks(), None);
    }
}
