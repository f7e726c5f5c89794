//! Searches of eight bytes at a time. A comment or a tag is too short for anything wider to pay.

const ONES: u64 = u64::MAX / 0xff;
const HIGH_BITS: u64 = ONES * 0x80;

/// Eight bytes. Each test sets the high bit of the bytes that pass it.
#[derive(Clone, Copy)]
pub(super) struct Octet(u64);

impl Octet {
    #[inline(always)]
    pub(super) fn new(bytes: [u8; 8]) -> Octet {
        Octet(u64::from_le_bytes(bytes))
    }

    #[inline(always)]
    pub(super) fn first_of(bytes: &[u8; 16]) -> Octet {
        Octet::new(bytes.as_chunks().0[0])
    }

    /// The bytes from `least` up to 127.
    #[inline(always)]
    pub(super) fn ascii_from(self, least: u8) -> u64 {
        ((self.0 & !HIGH_BITS) + ONES * u64::from(0x80 - least)) & !self.0 & HIGH_BITS
    }

    /// The bytes from `least`, which must be ASCII, up to 255.
    #[inline(always)]
    pub(super) fn at_least(self, least: u8) -> u64 {
        (((self.0 & !HIGH_BITS) + ONES * u64::from(0x80 - least)) | self.0) & HIGH_BITS
    }

    #[inline(always)]
    pub(super) fn below(self, limit: u8) -> u64 {
        self.at_least(limit) ^ HIGH_BITS
    }

    #[inline(always)]
    pub(super) fn equal_to(self, byte: u8) -> u64 {
        Octet(self.0 ^ (ONES * u64::from(byte))).below(1)
    }
}

/// The place of the first byte that passes `test`. The last few bytes may go unsearched.
#[inline(always)]
pub(super) fn find(bytes: &[u8], test: impl Fn(Octet) -> u64) -> Option<usize> {
    bytes.as_chunks().0.iter().enumerate().find_map(|(index, &octet)| {
        let found = test(Octet::new(octet));
        (found != 0).then(|| index * 8 + found.trailing_zeros() as usize / 8)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_test_agrees_with_a_comparison_of_bytes() {
        let mut rng = fastrand::Rng::with_seed(2);
        for _ in 0..20_000 {
            let (bytes, wanted) = (rng.u64(..).to_le_bytes(), rng.u8(1..0x80));
            let first = |test: &dyn Fn(u8) -> bool| bytes.iter().position(|&byte| test(byte));
            assert_eq!(find(&bytes, |it| it.at_least(wanted)), first(&|byte| byte >= wanted));
            assert_eq!(
                find(&bytes, |it| it.ascii_from(wanted)),
                first(&|byte| (wanted..0x80).contains(&byte))
            );
            assert_eq!(find(&bytes, |it| it.below(wanted)), first(&|byte| byte < wanted));
            assert_eq!(find(&bytes, |it| it.equal_to(wanted)), first(&|byte| byte == wanted));
        }
    }
}
