fn main() -> std::process::ExitCode {
    sweepstar::run_command_line()
}
