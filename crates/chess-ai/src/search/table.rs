//! The transposition table, shared by all threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use chess_core::Move;

use super::value::{SLOWEST_MATE, Value};

/// How a stored score relates to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    /// Only the static evaluation is known.
    None,
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// May be illegal, if another position has the same key.
    pub(super) mv: Move,
    pub(super) score: Value,
    pub(super) eval: Value,
    pub(super) depth: i32,
    pub(super) bound: Bound,
    pub(super) was_pv: bool,
}

impl Entry {
    /// Whether the true score lies on the same side of `threshold` as the stored one.
    #[inline]
    pub(super) fn settles(&self, threshold: Value) -> bool {
        self.bound == Bound::Exact
            || self.bound == if self.score >= threshold { Bound::Lower } else { Bound::Upper }
    }

    #[inline]
    fn pack(self, age: u8) -> u64 {
        let flags = self.bound as u8 | u8::from(self.was_pv) << 2 | age << 3;
        u64::from(self.mv.to_bits())
            | u64::from(self.score as u16) << 16
            | u64::from(self.eval as u16) << 32
            | u64::from(self.depth as u8) << 48
            | u64::from(flags) << 56
    }

    #[inline]
    fn unpack(data: u64) -> Entry {
        Entry {
            mv: Move::from_bits(data as u16),
            score: Value::from((data >> 16) as i16),
            eval: Value::from((data >> 32) as i16),
            depth: i32::from((data >> 48) as u8),
            bound: [Bound::None, Bound::Upper, Bound::Lower, Bound::Exact][(data >> 56) as usize & 3],
            was_pv: data >> 58 & 1 != 0,
        }
    }
}

const AGES: u8 = 32;

fn age_of(data: u64) -> u8 {
    (data >> 59) as u8
}

/// The key is stored mixed with the data, so a slot torn by two writers matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline]
    fn data_for(&self, key: u64) -> Option<u64> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == key).then_some(data)
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    age: u8,
    is_used: bool,
}

impl Table {
    pub(crate) fn new(megabytes: usize) -> Table {
        let mut count = megabytes.max(1).saturating_mul((1 << 20) / size_of::<Bucket>());
        let mut buckets = Vec::new();
        // glibc keeps a smaller block when it is freed, one for each thread that had an engine. Room
        // that is never touched takes no memory.
        const ALWAYS_RETURNED: usize = 33 << 20;
        buckets.try_reserve_exact(count.max(ALWAYS_RETURNED / size_of::<Bucket>())).ok();
        while count > 1 && buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Table { buckets, age: 0, is_used: false }
    }

    pub(crate) fn megabytes(&self) -> usize {
        (self.buckets.len() * size_of::<Bucket>()) >> 20
    }

    pub(crate) fn clear(&mut self) {
        if std::mem::take(&mut self.is_used) {
            self.buckets.fill_with(Bucket::default);
        }
        self.age = 0;
    }

    pub(crate) fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
        self.is_used = true;
    }

    /// Starts to bring a position's entry from memory, while other work goes on.
    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            fearless_simd::kernel!(
                #[inline]
                fn hint(sse2: Sse2, bucket: &Bucket) {
                    _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(bucket).cast());
                }
            );
            if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
                hint(sse2, self.bucket(key));
            }
        }
        #[cfg(not(target_arch = "x86_64"))]
        std::hint::black_box(self.bucket(key).0[0].data.load(Relaxed));
    }

    /// Mates are stored as distances from the position, and returned as distances from the root.
    #[inline]
    pub(super) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let entry = Entry::unpack(self.bucket(key).0.iter().find_map(|slot| slot.data_for(key))?);
        Some(Entry { score: shift_mate(entry.score, -(ply as Value)), ..entry })
    }

    #[inline]
    pub(super) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let slots = &self.bucket(key).0;
        let slot = match slots.iter().find_map(|slot| Some((slot, slot.data_for(key)?))) {
            Some((slot, data)) => {
                let old = Entry::unpack(data);
                let is_much_shallower = entry.depth + 4 + 2 * i32::from(entry.was_pv) <= old.depth;
                if is_much_shallower && entry.bound != Bound::Exact && age_of(data) == self.age {
                    return;
                }
                if entry.mv.is_null() {
                    entry.mv = old.mv;
                }
                slot
            }
            None => slots.iter().min_by_key(|slot| self.worth(slot.data.load(Relaxed))).unwrap_or(&slots[0]),
        };
        let data = Entry { score: shift_mate(entry.score, ply as Value), ..entry }.pack(self.age);
        slot.data.store(data, Relaxed);
        slot.check.store(key ^ data, Relaxed);
    }

    /// An estimate from the first thousand slots.
    pub(super) fn permille_full(&self) -> u32 {
        let sample =
            self.buckets.iter().flat_map(|bucket| &bucket.0).take(1000).map(|slot| slot.data.load(Relaxed));
        sample.filter(|&data| data != 0 && age_of(data) == self.age).count() as u32
    }

    /// Deep and recent entries are the last to be replaced.
    #[inline]
    fn worth(&self, data: u64) -> i32 {
        let searches_ago = self.age.wrapping_sub(age_of(data)) % AGES;
        if data == 0 { i32::MIN } else { Entry::unpack(data).depth - 4 * i32::from(searches_ago) }
    }

    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }
}

#[inline]
fn shift_mate(score: Value, plies: Value) -> Value {
    if score.abs() >= SLOWEST_MATE { score + plies * score.signum() } else { score }
}

#[cfg(test)]
mod tests {
    use super::{super::value::MATE, *};

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let table = Table::new(1);
        for sign in [1, -1] {
            let score = sign * (MATE - 7);
            table.store(
                99,
                4,
                Entry { mv: Move::NULL, score, eval: -5, depth: 3, bound: Bound::Exact, was_pv: true },
            );
            let found = table.probe(99, 10).unwrap();
            assert_eq!(
                (found.score, found.eval, found.depth, found.was_pv),
                (sign * (MATE - 13), -5, 3, true)
            );
        }
        assert!(table.probe(98, 0).is_none());
    }
}
