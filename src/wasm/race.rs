//! A knight's run as a lane of a race.

use super::knight::KnightRun;
use crate::knight::race::keep_pace;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl KnightRun {
    /// Goes to where it stands after `clock` placements, but not past its first tour or verdict.
    #[wasm_bindgen(js_name = keepPace)]
    pub fn keep_pace(&mut self, clock: f64) {
        keep_pace(&mut *self.run, clock as u64);
    }
}
