//! A limit on memory, so that a count that outgrows it ends in an error and not in an abort.

use super::error::{CountError, Result};

/// The bytes that may still be used. Whoever holds a table passes on what is left.
#[derive(Clone, Copy, Debug)]
pub struct Budget(pub usize);

impl Budget {
    pub fn less(self, bytes: usize) -> Result<Self> {
        self.0.checked_sub(bytes).map(Self).ok_or(CountError::OutOfMemory)
    }

    /// Makes room for `extra` more items, and charges any growth to this budget.
    #[inline]
    pub fn reserve<T>(&mut self, items: &mut Vec<T>, extra: usize) -> Result<()> {
        if items.capacity() - items.len() >= extra {
            return Ok(());
        }
        // Small tables double. That would leave too much of a large one unused.
        let extra = extra.max(items.len() / 4).max(items.len().clamp(16, 1 << 14));
        let growth = (items.len() + extra - items.capacity()).saturating_mul(size_of::<T>());
        *self = self.less(growth)?;
        items.try_reserve_exact(extra).map_err(|_| CountError::OutOfMemory)
    }

    #[inline]
    pub fn push<T>(&mut self, items: &mut Vec<T>, item: T) -> Result<()> {
        self.reserve(items, 1)?;
        items.push(item);
        Ok(())
    }
}

/// The memory that a table holds.
pub fn bytes_of<T>(items: &Vec<T>) -> usize {
    items.capacity() * size_of::<T>()
}
