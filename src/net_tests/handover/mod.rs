//! A game that outlives its host, among several machines on virtual time.

mod choice;
mod failures;
mod lan;
mod outages;
mod partitions;
mod program;
mod room;
mod successors;
mod trust;
