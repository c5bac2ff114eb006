//! A web page never runs a server. The screens that it shares with a host still name the type, so here
//! that has no value, and the compiler drops all that would use one.

use super::handover_control::HandoverControl;
use crate::server::core::Server;
use crate::site::Downloads;
use std::io;
use web_time::Instant;

/// A running server, which there cannot be.
pub enum ServerThread {}

impl ServerThread {
    pub fn handover(&self) -> &HandoverControl {
        match *self {}
    }

    pub fn expects_knocks(&self) -> bool {
        match *self {}
    }

    pub fn is_reached(&self) -> bool {
        match *self {}
    }

    pub fn share(&mut self, _: Option<Downloads>) -> io::Result<()> {
        match *self {}
    }

    pub fn run(&self, _: impl FnOnce(&mut Server, Instant)) {
        match *self {}
    }

    pub fn ask<T>(&self, _: impl FnOnce(&mut Server, Instant) -> T) -> Option<T> {
        match *self {}
    }
}
