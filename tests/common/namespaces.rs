//! Machines that are network namespaces, with no way to any real network.

use super::EXECUTABLE;
use super::process::KillOnDrop;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

/// The machines that a script has made with `ip netns add`. They go when this is dropped.
pub struct Namespaces {
    holder: KillOnDrop,
}

impl Namespaces {
    pub fn make(script: &str) -> Namespaces {
        let script = format!("mount -t tmpfs tmpfs /run\n{script}\necho ready\nexec cat");
        let holder = Command::new("unshare")
            .args(["--map-root-user", "--net", "--mount"])
            .args(["sh", "-ec", &script])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut holder = KillOnDrop(holder.expect("unshare is installed"));
        let mut output = BufReader::new(holder.0.stdout.take().unwrap()).lines();
        assert!(output.next().is_some(), "cannot make network namespaces");
        Namespaces { holder }
    }

    pub fn command(&self, machine: &str, program: &str, arguments: &str) -> Command {
        let mut command = Command::new("nsenter");
        command
            .args(["--user", "--preserve-credentials"])
            .args(["--net", "--mount", "--target"])
            .arg(self.holder.0.id().to_string())
            .args(["ip", "netns", "exec", machine, program])
            .args(arguments.split_whitespace());
        command
    }

    pub fn toguro(&self, machine: &str, arguments: &str, folder: &Path) -> Command {
        let mut command = self.command(machine, EXECUTABLE, arguments);
        command.args(["--lang", "en", "--data-dir"]).arg(folder);
        command
    }

    /// Runs a program that must succeed, and returns what it prints.
    #[track_caller]
    pub fn run(&self, machine: &str, program: &str, arguments: &str) -> String {
        output_of(self.command(machine, program, arguments))
    }
}

#[track_caller]
pub fn output_of(mut command: Command) -> String {
    let output = command.output().unwrap();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {stderr}");
    String::from_utf8(output.stdout).unwrap()
}
