//! The methods that every run has in JavaScript.

/// The longest side for which `cells` is offered.
pub const MAX_GRID_SIDE: u32 = 4096;

/// Exports [`crate::run::Run`] for a wrapper whose field `run` implements it.
macro_rules! export_run {
    ($wrapper:ident, $step:ty) => {
        const _: () = {
            use super::arguments::{line, steps};
            use super::run::MAX_GRID_SIDE;
            use crate::board::{Size, Square};
            use crate::refusal::Refusal;
            use crate::run::{Outcome, Stats};

            #[wasm_bindgen]
            impl $wrapper {
                #[wasm_bindgen(getter)]
                pub fn size(&self) -> Js<Ts<Size>> {
                    send(self.run.size())
                }

                #[wasm_bindgen(getter)]
                pub fn position(&self) -> f64 {
                    self.run.position() as f64
                }

                #[wasm_bindgen(getter)]
                pub fn length(&self) -> Option<f64> {
                    self.run.length().map(|length| length as f64)
                }

                #[wasm_bindgen(getter)]
                pub fn explored(&self) -> f64 {
                    self.run.explored() as f64
                }

                pub fn seek(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] position: &JsValue,
                ) -> Js<()> {
                    self.run.seek(steps("position", position)?);
                    Ok(())
                }

                pub fn solve(
                    &mut self,
                    #[wasm_bindgen(unchecked_param_type = "number")] max_steps: &JsValue,
                ) -> Js<Ts<Outcome>> {
                    send(self.run.solve(steps("maxSteps", max_steps)?))
                }

                pub fn step(&mut self) -> Js<Option<Ts<$step>>> {
                    send_some(self.run.step())
                }

                #[wasm_bindgen(js_name = lastStep)]
                pub fn last_step(&self) -> Js<Option<Ts<$step>>> {
                    send_some(self.run.last_step())
                }

                pub fn verdict(&self) -> Js<Option<Ts<Outcome>>> {
                    send_some(self.run.verdict())
                }

                pub fn stats(&self) -> Js<Ts<Stats>> {
                    send(self.run.stats())
                }

                pub fn cell(
                    &self,
                    #[wasm_bindgen(unchecked_param_type = "number")] row: &JsValue,
                    #[wasm_bindgen(unchecked_param_type = "number")] col: &JsValue,
                ) -> Js<f64> {
                    let Size { rows, cols } = self.run.size();
                    let square = Square::new(line("row", row, rows)?, line("col", col, cols)?);
                    Ok(self.run.cell(square) as f64)
                }

                pub fn cells(&self) -> Js<Vec<i32>> {
                    let size = self.run.size();
                    if size.rows.max(size.cols) > MAX_GRID_SIDE {
                        return Err(thrown(Refusal::GridTooLarge { size, max: MAX_GRID_SIDE }));
                    }
                    Ok(self.run.cells().into_iter().map(|cell| cell as i32).collect())
                }
            }
        };
    };
}

pub(super) use export_run;
