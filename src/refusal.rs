//! Why a problem is turned down. Programs read the English message; the page words the code.

use crate::board::{Size, Square};
use serde::Serialize;
use std::fmt;

/// The part of a problem that is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Argument {
    Rows,
    Cols,
    Hole,
    Start,
    Blocked,
    Square,
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Refusal {
    #[error("{argument} must be from 1 to {max}, not {side}")]
    SideOutOfRange { argument: Argument, side: u32, max: u32 },
    #[error("{argument} must be on the {size} board, from [0, 0] to [{}, {}], not {square}", size.rows - 1, size.cols - 1)]
    OffBoard { argument: Argument, square: Square, size: Size },
    #[error("start must be a free square, but {square} is blocked")]
    BlockedStart { square: Square },
    #[error("order must be the digits 1 to 8, each once, but it has {character:?}")]
    OrderCharacter { character: char },
    #[error("order must be the digits 1 to 8, each once, but {digit} is repeated")]
    OrderRepeats { digit: u8 },
    #[error("order must be the digits 1 to 8, each once, but it has only {count}")]
    OrderTooShort { count: u32 },
    #[error("blocked must be empty for the method divide, which needs a whole rectangle")]
    BlockedDivide,
    #[error("rows × cols must be at most {max}, but the {size} board has {} squares", size.area())]
    TooManySquares { size: Size, max: u32 },
}
