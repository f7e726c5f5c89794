//! Natural logarithms in integers, which every processor works out alike.

/// A natural logarithm, times [`NAT`].
pub(crate) type Nats = i32;

pub(crate) const NAT: Nats = 1024;

/// The logarithm of a positive number.
pub(super) fn ln(number: u64) -> Nats {
    const BITS: u32 = 16;
    /// ln 2, times 2 to the 16.
    const LN_2: i64 = 45_426;
    let whole = number.ilog2();
    // Squaring a number between 1 and 2 doubles its logarithm, which brings out the next bit.
    let mut mantissa = number << (63 - whole) >> 33;
    let mut log2 = i64::from(whole);
    for _ in 0..BITS {
        mantissa = (mantissa * mantissa) >> 30;
        let bit = mantissa >> 31;
        mantissa >>= bit;
        log2 = 2 * log2 + bit as i64;
    }
    ((log2 * LN_2 * i64::from(NAT)) >> (2 * BITS)) as Nats
}

/// Gumbel noise from random bits. Adding it to each logarithm of a chance and taking the greatest
/// picks each with its chance.
pub(super) fn gumbel(random: u64) -> Nats {
    let exponential = ln(1 << 32) - ln(random >> 32 | 1);
    ln(NAT as u64) - ln(exponential.max(1) as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn logarithms_are_right_to_the_last_place() {
        for number in [1, 2, 3, 10, 1_000, 123_456_789, u64::MAX] {
            assert!((f64::from(ln(number)) - (number as f64).ln() * f64::from(NAT)).abs() < 1.1, "{number}");
        }
    }

    #[test]
    fn noise_picks_by_chance() {
        let mut rng = fastrand::Rng::with_seed(1);
        let wins = (0..10_000).filter(|_| ln(4) + gumbel(rng.u64(..)) > gumbel(rng.u64(..))).count();
        assert!((7_850..8_150).contains(&wins), "{wins}");
    }
}
