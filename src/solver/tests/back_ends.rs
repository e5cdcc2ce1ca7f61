//! Which back ends the tests reach, and which one the kit takes.

use std::cell::Cell;
use std::io::{stderr, Write};

use crate::solver::{join, simd, widest};
use crate::{count, Size, Solver};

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

thread_local!(static TAKEN: Cell<&'static str> = const { Cell::new("") });

/// The solvers call this with the vector that they have settled on.
pub fn note_back_end<V>() {
    TAKEN.set(std::any::type_name::<V>());
}

/// The folder of the back end that `start` takes. The portable ones are made of plain integers.
fn taken<T>(start: impl FnOnce() -> T) -> &'static str {
    TAKEN.set("");
    start();
    assert_ne!(TAKEN.get(), "");
    let mut folders = detected().into_iter().map(|(folder, _)| folder);
    let folder = folders.find(|folder| TAKEN.get().contains(folder));
    folder.unwrap_or("portable")
}

/// The best first, each with whether the processor has it.
fn detected() -> [(&'static str, bool); 3] {
    #[cfg(target_arch = "x86_64")]
    let (avx2, avx512) = (
        is_x86_feature_detected!("avx2"),
        is_x86_feature_detected!("avx512vbmi2") && is_x86_feature_detected!("avx512vpopcntdq"),
    );
    #[cfg(not(target_arch = "x86_64"))]
    let (avx2, avx512) = (false, false);
    [
        ("avx512", avx512),
        ("avx2", avx2),
        ("neon", cfg!(target_arch = "aarch64")),
    ]
}

/// A back end that is passed over gives the same counts, so no other test would see it.
#[test]
fn the_best_back_end_that_the_processor_has_is_taken() {
    let best_of = |back_ends: &[(&'static str, bool)]| {
        let best = back_ends.iter().find(|(_, is_there)| *is_there);
        best.map_or("portable", |(folder, _)| folder)
    };
    let (in_the_kit, in_a_bundle) = (best_of(&detected()), best_of(&detected()[1..]));
    for solver in [Solver::Simd, Solver::Join] {
        assert_eq!(taken(|| count(Size::new(8).unwrap(), solver)), in_the_kit);
    }
    for n in [16, 20] {
        assert_eq!(taken(|| widest::kernel(n)), in_the_kit);
        assert_eq!(taken(|| widest::split_counter(n)), in_the_kit);
    }
    assert_eq!(taken(|| simd::count(8)), in_a_bundle);
    assert_eq!(taken(|| join::count(8)), in_a_bundle);

    for (folder, _) in detected().iter().filter(|(_, is_there)| !is_there) {
        // Past the harness's capture, so that it shows in a run that passes.
        writeln!(stderr(), "not tested: this processor lacks {folder}").unwrap();
    }
}
