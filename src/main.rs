fn main() -> std::process::ExitCode {
    nqueen::run()
}
