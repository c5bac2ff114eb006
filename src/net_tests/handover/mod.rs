//! A game that outlives its host, among several machines on virtual time.

mod choice;
mod crash;
mod failures;
mod inheritance;
mod lan;
mod outages;
mod pages;
mod partitions;
mod program;
mod room;
mod successors;
mod trust;
