//! Runs the examples in the manual. The words after an opening fence say what to expect.

use crate::writers::written;
use crate::{TILING, TOUR, answer};
use ellboard::text::{FirstMove, Format};

#[test]
fn the_manual_tells_the_truth() {
    let manual = include_str!("../../docs/formats.md");
    let examples: Vec<&str> =
        manual.split("```").filter_map(|part| part.strip_prefix("text ")).collect();
    assert!(examples.len() >= 10);
    for example in examples {
        let (heading, text) = example.split_once('\n').unwrap();
        let (kind, expected) = heading.split_once(' ').unwrap();
        let options = if kind == "tour" { TOUR } else { TILING };
        let answer = answer(text, options);
        let (verdict, format) = expected.split_once(' ').unwrap_or((expected, ""));
        assert_eq!(format!("{:?}", answer.verdict).to_lowercase(), verdict, "{text}");
        let format = match format {
            "" => {
                assert!(answer.problem.is_none_or(|problem| manual.contains(&problem)), "{text}");
                continue;
            }
            "json" => Format::Json,
            "classic" => Format::Classic,
            "list-from-one" => Format::ListFromOne,
            other => panic!("no format is called {other}"),
        };
        let board = answer.board.unwrap();
        let rows = board.cells().chunks(board.size.cols as usize).map(Vec::from).collect();
        assert_eq!(written(options.kind, &rows, format, FirstMove::One), text);
    }
}
