//! Gives the executable a short start where the C library is glibc.
//!
//! Before `main`, Rust reads `/proc/self/maps` and sets up a second stack, only so that it can name
//! a stack overflow. That takes a twenty-fifth of the time at N=14. This does the rest of its work.

use std::ffi::c_int;

// With the unwinder linked in, the loader need not open libgcc_s, which would take as long as
// Rust's set-up does.
#[link(name = "gcc_eh", kind = "static")]
extern "C" {}

#[no_mangle]
extern "C" fn main() -> c_int {
    // SAFETY: there is no other thread yet, and the one pointer is to a C string.
    unsafe {
        // With this signal ignored, a closed pipe is an error that the kit can handle, and does not
        // end the process.
        libc::signal(libc::SIGPIPE, libc::SIG_IGN);
        // No file of the kit's may take the place of a standard stream that is closed.
        for stream in 0..3 {
            if libc::fcntl(stream, libc::F_GETFD) == -1 {
                libc::open(c"/dev/null".as_ptr(), libc::O_RDWR);
            }
        }
    }
    nqueen::run()
}
