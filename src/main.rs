// With the unwinder linked in, the loader need not open libgcc_s, which takes a thirtieth of the
// time at N=14.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[link(name = "gcc_eh", kind = "static")]
extern "C" {}

fn main() -> std::process::ExitCode {
    nqueen::run()
}
