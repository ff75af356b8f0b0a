//! Sets of the knight's eight moves.

use crate::knight::Order;

/// Bit `i` stands for move `i + 1`. That `i` is the index of the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveSet(pub(super) u8);

impl MoveSet {
    /// No move at all.
    pub const EMPTY: Self = Self(0);

    /// Whether there is no move.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of moves.
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub(super) const fn without(self, index: usize) -> Self {
        Self(self.0 & !(1 << index))
    }

    /// The indices of the moves, as `order` tries them.
    pub(super) fn in_order(self, order: Order) -> impl Iterator<Item = usize> {
        let indices = order.digits().into_iter().map(|digit| usize::from(digit - 1));
        indices.filter(move |index| self.0 >> index & 1 == 1)
    }

    /// The indices of the moves, clockwise.
    pub(super) fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let index = (!self.is_empty()).then(|| self.0.trailing_zeros() as usize);
            self.0 &= self.0.wrapping_sub(1);
            index
        })
    }
}
