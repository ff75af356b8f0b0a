//! Colours as the bytes of a canvas: red in the lowest, then green, blue and alpha.

use serde::Deserialize;

/// The page's theme.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Palette {
    pub bare: u32,
    pub line: u32,
    /// The tiles' colours, once around the colour wheel.
    pub wheel: [u32; 12],
    /// From the first move to the last.
    pub ramp: Vec<u32>,
}

impl Palette {
    /// The colour at any number of turns around the wheel.
    pub fn hue(&self, turns: f64) -> u32 {
        let place = (turns * 12.0 * 256.0) as usize;
        mix(self.wheel[place / 256 % 12], self.wheel[(place / 256 + 1) % 12], place as u32 % 256)
    }

    /// The colour at a fraction of the way along the ramp.
    pub fn along(&self, fraction: f64) -> u32 {
        let last = self.ramp.len().saturating_sub(1);
        let place = (fraction * last as f64 * 256.0) as usize;
        let stop = |index: usize| self.ramp.get(index.min(last)).copied().unwrap_or(self.line);
        mix(stop(place / 256), stop(place / 256 + 1), place as u32 % 256)
    }
}

/// `share` parts in 256 of `to`, and the rest of `from`.
pub fn mix(from: u32, to: u32, share: u32) -> u32 {
    let blend = |mask: u32| (((from & mask) * (256 - share) + (to & mask) * share) >> 8) & mask;
    0xff00_0000 | blend(0x00ff_00ff) | blend(0x0000_ff00)
}
