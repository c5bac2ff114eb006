//! A game that outlives its host, among several machines on virtual time.

mod failures;
mod partitions;
mod room;
mod successors;
