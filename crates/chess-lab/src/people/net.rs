//! The network in floating point, with its gradient. The layout is that of the weights file.

use chess_ai::internals::{HIDDEN, ROWS, SCALE, Subject, WIDTH, row_groups};
use fastrand::Rng;

/// The row with the second layer's biases and output weights.
const LAST: usize = ROWS + HIDDEN;
/// A move with less error than this is mostly skipped, and otherwise counts as having this much.
/// On average the gradient is the same, for a fraction of the work.
const LEAST_ERROR: f32 = 0.04;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row(pub [f32; WIDTH]);

impl Row {
    pub const ZERO: Row = Row([0.0; WIDTH]);

    #[inline(always)]
    fn add(&mut self, other: &Row, factor: f32) {
        for column in 0..WIDTH {
            self.0[column] += other.0[column] * factor;
        }
    }
}

pub fn zeros() -> Vec<Row> {
    vec![Row::ZERO; LAST + 1]
}

/// What the forward pass keeps of one move.
struct Layers {
    first: Row,
    second: [f32; HIDDEN],
    chance: f32,
}

pub struct Net {
    rows: Vec<Row>,
    /// The second layer by its inputs, which is the order in which the forward pass vectorises.
    columns: Vec<[f32; HIDDEN]>,
    moves: Vec<Layers>,
}

impl Net {
    pub fn random(rng: &mut Rng) -> Net {
        let mut net = Net { rows: zeros(), columns: vec![[0.0; HIDDEN]; WIDTH], moves: Vec::new() };
        net.change(|rows| {
            for (index, row) in rows.iter_mut().enumerate() {
                let spread = if index < ROWS { 0.04 } else { 0.3 };
                row.0.fill_with(|| (rng.f32() - 0.5) * spread);
            }
        });
        net
    }

    pub fn change(&mut self, change: impl FnOnce(&mut [Row])) {
        change(&mut self.rows);
        for (input, column) in self.columns.iter_mut().enumerate() {
            *column = std::array::from_fn(|unit| self.rows[ROWS + unit].0[input]);
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.rows.iter().flat_map(|row| row.0);
        weights.flat_map(|weight| ((weight * SCALE as f32).round() as i16).to_le_bytes()).collect()
    }

    /// Works out each move's chance. Returns the cross-entropy, and whether `played` is the likeliest.
    pub fn forward(&mut self, words: &[u16], played: usize) -> (f32, bool) {
        let (mut position, mut piece) = (Row::ZERO, Row::ZERO);
        self.moves.clear();
        for (subject, rows) in row_groups(words) {
            match subject {
                Subject::Position => position = self.sum(&Row::ZERO, rows),
                Subject::Piece => piece = self.sum(&position, rows),
                Subject::Move => self.moves.push(self.layers(self.sum(&piece, rows))),
            }
        }
        let best = self.moves.iter().map(|it| it.chance).fold(f32::MIN, f32::max);
        let is_likeliest = self.moves[played].chance == best;
        self.moves.iter_mut().for_each(|it| it.chance = (it.chance - best).max(-30.0).exp());
        let total: f32 = self.moves.iter().map(|it| it.chance).sum();
        self.moves.iter_mut().for_each(|it| it.chance /= total);
        (-self.moves[played].chance.ln(), is_likeliest)
    }

    /// Adds the gradient of the last forward pass.
    pub fn backward(&self, words: &[u16], played: usize, gradient: &mut [Row], rng: &mut Rng) {
        let spread = |gradient: &mut [Row], rows: &[u16], slope: &Row| {
            rows.iter().for_each(|&row| gradient[usize::from(row)].add(slope, 1.0));
        };
        // Backwards, so that a piece comes after its moves and the position last.
        let groups: Vec<_> = row_groups(words).collect();
        let (mut position, mut piece, mut index) = (Row::ZERO, None, self.moves.len());
        for &(subject, rows) in groups.iter().rev() {
            match subject {
                Subject::Move => {
                    index -= 1;
                    let error = self.moves[index].chance - f32::from(index == played);
                    if error.abs() > LEAST_ERROR * rng.f32() {
                        let error = error.abs().max(LEAST_ERROR).copysign(error);
                        let slope = self.slope(&self.moves[index], error, gradient);
                        spread(gradient, rows, &slope);
                        piece.get_or_insert(Row::ZERO).add(&slope, 1.0);
                    }
                }
                Subject::Piece => {
                    if let Some(slope) = piece.take() {
                        spread(gradient, rows, &slope);
                        position.add(&slope, 1.0);
                    }
                }
                Subject::Position => spread(gradient, rows, &position),
            }
        }
    }

    #[inline(always)]
    fn sum(&self, start: &Row, rows: &[u16]) -> Row {
        // Half a row fits in the registers.
        const PART: usize = WIDTH / 2;
        let mut total = *start;
        for (part, out) in total.0.as_chunks_mut::<PART>().0.iter_mut().enumerate() {
            let mut sums = *out;
            for &row in rows {
                let weights = &self.rows[usize::from(row)].0.as_chunks::<PART>().0[part];
                for column in 0..PART {
                    sums[column] += weights[column];
                }
            }
            *out = sums;
        }
        total
    }

    /// Its `chance` is still a logarithm.
    #[inline(always)]
    fn layers(&self, mut first: Row) -> Layers {
        // Most units are zero, so only the others are visited.
        let (mut active, mut count) = ([0; WIDTH + 1], 0);
        for (input, &value) in first.0.iter().enumerate() {
            active[count] = input as u8;
            count += usize::from(value > 0.0);
        }
        first.0.iter_mut().for_each(|value| *value = value.max(0.0));
        let last = self.rows[LAST].0.as_chunks::<HIDDEN>().0;
        let mut second = last[0];
        for &input in &active[..count] {
            let (value, column) = (first.0[usize::from(input)], &self.columns[usize::from(input)]);
            for unit in 0..HIDDEN {
                second[unit] += value * column[unit];
            }
        }
        second.iter_mut().for_each(|value| *value = value.max(0.0));
        Layers { first, second, chance: second.iter().zip(&last[1]).map(|(a, b)| a * b).sum() }
    }

    /// Adds the gradient of the upper layers, and returns that of the move's sum.
    #[inline(always)]
    fn slope(&self, layers: &Layers, error: f32, gradient: &mut [Row]) -> Row {
        let mut slope = Row::ZERO;
        for unit in (0..HIDDEN).filter(|&unit| layers.second[unit] > 0.0) {
            let unit_slope = error * self.rows[LAST].0[HIDDEN + unit];
            gradient[LAST].0[unit] += unit_slope;
            gradient[LAST].0[HIDDEN + unit] += error * layers.second[unit];
            gradient[ROWS + unit].add(&layers.first, unit_slope);
            slope.add(&self.rows[ROWS + unit], unit_slope);
        }
        for (slope, &value) in slope.0.iter_mut().zip(&layers.first.0) {
            *slope = if value > 0.0 { *slope } else { 0.0 };
        }
        slope
    }
}
