//! Judges a program's output: `cargo run --example check -- tour output.txt [unvisited|removed]`.
//! Exits with 0 if every answer is valid, 1 if one is invalid, and 2 otherwise.

use ellboard::check::{Dashes, Kind, Options, Verdict, check};
use std::error::Error;
use std::process::ExitCode;

const USAGE: &str = "usage: check tiling|tour FILE [unvisited|removed]";

fn main() -> ExitCode {
    match run() {
        Ok(Verdict::Valid) => ExitCode::SUCCESS,
        Ok(Verdict::Invalid) => ExitCode::from(1),
        Ok(Verdict::Unreadable) => ExitCode::from(2),
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

fn run() -> Result<Verdict, Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let kind = match arguments.next().as_deref() {
        Some("tiling") => Kind::Tiling,
        Some("tour") => Kind::Tour,
        _ => return Err(USAGE.into()),
    };
    let text = std::fs::read_to_string(arguments.next().ok_or(USAGE)?)?;
    let dashes = match arguments.next().as_deref() {
        None => None,
        Some("unvisited") => Some(Dashes::Unvisited),
        Some("removed") => Some(Dashes::Removed),
        Some(_) => return Err(USAGE.into()),
    };

    let report = check(&text, &Options { dashes, ..Options::new(kind) })?;
    for answer in &report.answers {
        let size = answer.rows.zip(answer.cols).map(|(rows, cols)| format!(" {rows}×{cols}"));
        let problem = answer.problem.as_ref().map(|problem| format!(": {problem}"));
        println!("{:?}{}{}", answer.verdict, size.unwrap_or_default(), problem.unwrap_or_default());
        if answer.fault_count > 1 {
            println!("  {} faults in all", answer.fault_count);
        }
        if let Some(bug) = answer.likely_bug {
            println!("  likely bug: {bug}");
        }
    }
    Ok(report.verdict)
}
