//! Weights, and the optimiser that moves them: Adam with weight decay.

pub(super) struct Weights {
    pub(super) values: Vec<f32>,
    /// Summed over a batch.
    pub(super) gradients: Vec<f32>,
    means: Vec<f32>,
    squares: Vec<f32>,
}

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) rate: f32,
    pub(super) decay: f32,
    /// A gradient far below this hardly moves its weight, so a rare input learns little.
    pub(super) floor: f32,
    /// No weight leaves the range that its integer can hold.
    pub(super) limit: f32,
}

impl Weights {
    pub(super) fn new(values: Vec<f32>) -> Weights {
        let zeros = || vec![0.0; values.len()];
        Weights { gradients: zeros(), means: zeros(), squares: zeros(), values }
    }

    #[inline(always)]
    pub(super) fn step(&mut self, Step { rate, decay, floor, limit }: Step) {
        /// Keeps an unused weight's numbers from becoming subnormal, which is slow.
        const TRICKLE: f32 = 1e-20;
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((value, gradient), (mean, square)) in
            self.values.iter_mut().zip(&mut self.gradients).zip(moments)
        {
            *mean = 0.9 * *mean + 0.1 * *gradient + TRICKLE;
            *square = 0.995 * *square + 0.005 * *gradient * *gradient + TRICKLE;
            *value =
                (*value - rate * (*mean / (square.sqrt() + floor) + decay * *value)).max(-limit).min(limit);
            *gradient = 0.0;
        }
    }
}
