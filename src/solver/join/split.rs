//! The ways to share out the columns between the top half and the bottom half.
//!
//! The bottom half has `n / 2` rows. Mirroring the board, or turning it upside down, gives
//! another split with as many solutions, so only the least of them is searched.
//!
//! On an odd board the middle row belongs to the top. The queen of the middle column is then:
//!
//! ```text
//! . . a . .
//! . . a . .     a: left out, since upside down it is b
//! . . c . .     c: on the centre, where turning the board over leaves her
//! ---------
//! . . b . .     b: counted twice
//! . . b . .
//! ```

use super::sets::{mirrored, subsets};

/// Sets of columns, with bit `c` for column `c`.
#[derive(Clone, Copy)]
pub struct Split {
    pub top: u32,
    /// The middle column if the centre has a queen, else nothing. It is no part of `top`.
    pub centre: u32,
    pub bottom: u32,
    /// How many solutions each of its own stands for.
    pub weight: u64,
}

/// One split of each orbit, in the numeric order of `bottom`.
pub fn splits(n: usize) -> impl Iterator<Item = Split> {
    let (all, middle) = ((1 << n) - 1, (n as u32 % 2) << (n / 2));
    subsets(all, n / 2).filter_map(move |bottom| {
        let mirror_image = mirrored(bottom, n);
        let centre = middle & !bottom;
        let top = all ^ centre ^ bottom;
        // Upside down, a split of kind b is one that is left out: its images are the two mirrors.
        let (images, times) = match centre == middle {
            true => ([bottom, mirror_image, top, all ^ centre ^ mirror_image], 1),
            false => ([bottom, mirror_image, bottom, mirror_image], 2),
        };
        let unchanged = images.iter().filter(|&&image| image == bottom).count() as u64;
        let weight = times * (4 / unchanged);
        let is_least = images.iter().all(|&image| bottom <= image);
        is_least.then_some(Split {
            top,
            centre,
            bottom,
            weight,
        })
    })
}
