//! The network, in integers: two layers of ReLUs, and one output for each move.

use super::{
    features::{self, ROWS, Subject},
    nats::{NAT, Nats},
};

/// The length of a row, and of the first layer.
pub const WIDTH: usize = 128;
/// The length of the second layer.
pub const HIDDEN: usize = 32;
/// A stored weight is this many times its value.
pub const SCALE: i32 = 1024;

/// Little-endian `i16`s in rows of [`WIDTH`]: the inputs' rows, a row for each unit of the second
/// layer, and a last one that begins with that layer's biases and then its output weights.
/// `chess-lab people train` writes it.
static WEIGHTS: &[u8; (ROWS + HIDDEN + 1) * WIDTH * 2] = include_bytes!("weights.bin");

pub(crate) struct Network<'a>(&'a [[u8; 2 * WIDTH]]);

impl Network<'_> {
    pub(crate) fn built_in() -> Network<'static> {
        Network::new(WEIGHTS)
    }

    pub(crate) fn new(weights: &[u8]) -> Network<'_> {
        Network(weights.as_chunks().0)
    }

    /// The logarithm of each described move's chance, give or take one constant.
    pub(crate) fn appeals(&self, words: &[u16]) -> Vec<Nats> {
        let (mut position, mut piece, mut appeals) = ([0; WIDTH], [0; WIDTH], Vec::new());
        for (subject, rows) in features::groups(words) {
            match subject {
                Subject::Position => position = self.sum([0; WIDTH], rows),
                Subject::Piece => piece = self.sum(position, rows),
                Subject::Move => appeals.push(self.output(self.sum(piece, rows))),
            }
        }
        appeals
    }

    #[inline]
    fn row(&self, index: usize) -> [i16; WIDTH] {
        let pairs = self.0[index].as_chunks().0;
        std::array::from_fn(|column| i16::from_le_bytes(pairs[column]))
    }

    fn sum(&self, mut sums: [i32; WIDTH], rows: &[u16]) -> [i32; WIDTH] {
        for &row in rows {
            for (sum, weight) in sums.iter_mut().zip(self.row(row.into())) {
                *sum += i32::from(weight);
            }
        }
        sums
    }

    fn output(&self, sums: [i32; WIDTH]) -> Nats {
        let first = sums.map(|sum| sum.clamp(0, i16::MAX.into()) as i16);
        let (last, scale) = (self.row(ROWS + HIDDEN), i64::from(SCALE));
        let second = |unit: usize| {
            let products = first.iter().zip(self.row(ROWS + unit)).map(|(&a, b)| i32::from(a) * i32::from(b));
            // Only a composed position could come near an overflow, and any answer will do there.
            let sum = products.fold(0, i32::wrapping_add);
            (i64::from(sum) / scale + i64::from(last[unit])).max(0)
        };
        let total: i64 = (0..HIDDEN).map(|unit| second(unit) * i64::from(last[HIDDEN + unit])).sum();
        (total * i64::from(NAT) / (scale * scale)).clamp(-1_000 * i64::from(NAT), 1_000 * i64::from(NAT))
            as Nats
    }
}
