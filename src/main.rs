fn main() -> std::process::ExitCode {
    toguro::run()
}
