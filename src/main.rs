//! The `toguro` executable. Everything that it does is in the library.

fn main() -> std::process::ExitCode {
    toguro::run()
}
