//! Which back ends the tests reach.

/// Calls a function that is generic in its vector, with each that this processor has.
macro_rules! on_every_back_end {
    ($file:ident::$vector:ident, $function:ident $(, $words:literal)?; $($argument:expr),*) => {{
        use crate::solver::vector::{self, Vector};
        $function::<vector::portable::$file::$vector $(, $words)?>($($argument),*);
        if vector::native::$file::$vector::available() {
            $function::<vector::native::$file::$vector $(, $words)?>($($argument),*);
        }
        #[cfg(target_arch = "x86_64")]
        if vector::avx512::$file::$vector::available() {
            $function::<vector::avx512::$file::$vector $(, $words)?>($($argument),*);
        }
    }};
}
pub(super) use on_every_back_end;

/// A back end that is passed over gives the same counts, so no other test would see it.
#[test]
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn every_back_end_that_the_processor_has_is_found() {
    use crate::solver::vector::{native, Vector};
    use crate::solver::{remainder::Remainder, simd, widest};
    use std::io::{stderr, Write};

    let native = native::narrow::Narrow::available() && native::words::Wide::available();
    #[cfg(target_arch = "x86_64")]
    let (avx2, avx512) = (
        is_x86_feature_detected!("avx2"),
        is_x86_feature_detected!("avx512vbmi2") && is_x86_feature_detected!("avx512vpopcntdq"),
    );
    #[cfg(target_arch = "aarch64")]
    let (avx2, avx512) = (false, false);
    let neon = cfg!(target_arch = "aarch64");
    assert_eq!(native, avx2 || neon);
    assert_eq!(widest::is_avx512(), avx512);
    // Only the portable lane takes a seventeenth bit, so this shows which kernel was chosen.
    let (free, rows) = (1 << 16, Vec::new());
    let refused = std::panic::catch_unwind(|| simd::kernel()(&Remainder { free, rows }));
    assert_eq!(refused.is_err(), avx2 || neon);

    for (name, is_there) in [("AVX-512", avx512), ("AVX2", avx2), ("NEON", neon)] {
        if !is_there {
            // Past the harness's capture, so that it shows in a run that passes.
            writeln!(stderr(), "not tested: this processor lacks {name}").unwrap();
        }
    }
}
