//! The ways in which programs print a board, and in which pasting then changes the text.

use crate::programs::{Path, Rows, map};
use std::fmt::Display;

pub fn join<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(between)
}

pub fn plain<T: Display>(board: &[Vec<T>]) -> String {
    each_row(board, |_, row| join(row, " "))
}

pub fn each_row<T>(board: &[Vec<T>], line: impl Fn(usize, &[T]) -> String) -> String {
    board.iter().enumerate().map(|(at, row)| line(at, row) + "\n").collect()
}

pub fn padded<T: Display>(row: impl IntoIterator<Item = T>, between: &str) -> String {
    join(row.into_iter().map(|cell| format!("{cell:>3}")), between)
}

fn files(board: &Rows) -> impl Iterator<Item = char> {
    ('a'..).take(board[0].len())
}

fn framed(board: &Rows, rule: &str, bar: &str) -> String {
    let rule = rule.repeat(board[0].len());
    rule.clone()
        + "\n"
        + &each_row(board, |_, row| format!("{bar}{}{bar}\n{rule}", padded(row, bar)))
}

pub fn with_chess_axes(board: &Rows) -> String {
    let rows =
        each_row(board, |at, row| format!("{0:>3} |{1}| {0}", board.len() - at, padded(row, " ")));
    format!("     {0}\n{rows}     {0}\n", padded(files(board), " "))
}

pub const GRIDS: &[fn(&Rows) -> String] = &[
    |b| plain(b),
    |b| each_row(b, |_, row| join(row, "\t") + "\t\n"),
    |b| each_row(b, |_, row| padded(row, " ")),
    |b| each_row(b, |_, row| join(row, ",")),
    |b| each_row(b, |_, row| format!("\"{}\"", join(row, "\";\""))),
    |b| each_row(b, |_, row| format!("{row:?}")),
    |b| each_row(b, |_, row| format!("[{}]", padded(row, "]["))),
    |b| each_row(b, |_, row| format!(" [{}.]", padded(row, "."))).replace('.', ". "),
    |b| each_row(b, |at, row| format!("Row {at}: {}", join(row, " "))),
    |b| each_row(b, |at, row| format!("{}: {}", at + 1, join(row, " "))),
    |b| plain(&map(b, |cell| format!("{cell:02}"))),
    |b| plain(&map(b, |cell| format!("\x1b[4{}m{cell}\x1b[0m", cell.rem_euclid(8)))),
    |b| format!("{b:?}"),
    |b| format!("{b:#?}"),
    |b| format!("board = {b:?}").replace("], ", "],\n  "),
    |b| format!("array({b:?})").replace("], ", "],\n  "),
    |b| format!("{b:?}").replace('[', "{").replace(']', "}"),
    |b| format!("{{\"rows\": {}, \"grid\": {b:?}}}", b.len()),
    |b| format!("[{}]", join(b.iter().map(|row| join(row, " ")), "; ")),
    |b| framed(b, "+---", "|"),
    |b| framed(b, "┼───", "│"),
    |b| framed(b, "====", " "),
    |b| framed(b, "- - ", "|"),
    |b| {
        let heading =
            format!("| |{}|\n|{}\n", join(0..b[0].len(), "|"), ":-:|".repeat(b[0].len() + 1));
        heading + &each_row(b, |at, row| format!("| **{at}** | {} |", join(row, " | ")))
    },
    with_chess_axes,
    |b| {
        let rows = each_row(b, |at, row| format!("{at:>3} {}", padded(row, " ")));
        format!("    {}\n\n{rows}", padded(0..b[0].len(), " "))
    },
    |b| {
        format!(
            "{}\n{}",
            join((1..=b[0].len()).map(|n| format!("V{n}")), ","),
            each_row(b, |_, row| join(row, ","))
        )
    },
    |b| format!("Size? Square? Result: {}", plain(b)),
    |b| plain(&map(b, |cell| format!("{:.4e}", f64::from(cell)).replace('e', "e+0"))),
    |b| each_row(b, |_, row| join(row, " & ") + " \\\\"),
];

fn each_square(path: &Path, between: &str, item: impl Fn(usize, usize, usize) -> String) -> String {
    join(path.iter().enumerate().map(|(nth, &(row, col))| item(nth, row, col)), between)
}

fn named(path: &Path) -> Vec<String> {
    let rows = path.iter().map(|at| at.0 + 1).max().unwrap();
    path.iter().map(|&(row, col)| format!("{}{}", (b'a' + col as u8) as char, rows - row)).collect()
}

pub const LISTS: &[fn(&Path) -> String] = &[
    |p| format!("{p:?}"),
    |p| format!("Path: {p:?}"),
    |p| join(p.chunks(7).map(|part| format!("{part:?}")), "\n"),
    |p| each_square(p, "\n", |_, r, c| format!("{r} {c}")),
    |p| each_square(p, " ", |_, r, c| format!("{},{}", r + 1, c + 1)),
    |p| each_square(p, "->", |_, r, c| format!("({r},{c})")),
    |p| each_square(p, "-", |_, r, c| format!("[{r}|{c}]")),
    |p| each_square(p, "\n", |n, r, c| format!("{}. ({r}, {c})", n + 1)),
    |p| each_square(p, "\n", |n, r, c| format!("Step {n}: ({r}, {c})")),
    |p| each_square(p, "\n", |n, r, c| format!("Move {n} row {r} column {c}")),
    |p| each_square(p, "\n", |n, r, c| format!("step: {n}, x: {r}, y: {c}")),
    |p| each_square(p, "\n", |n, r, c| format!("第{}步：({},{})", n + 1, r + 1, c + 1)),
    |p| each_square(p, "\n", |_, r, c| format!("x={r} y={c}")),
    |p| each_square(p, "", |_, r, c| format!("{}{}", (b'A' + c as u8) as char, r + 1)),
    |p| join(p.windows(2).map(|leap| format!("{:?} → {:?}", leap[0], leap[1])), "\n"),
    |p| each_square(p, "\n", |n, r, c| format!("{r} {c} {n}")),
    |p| named(p).join(" "),
    |p| named(p).join("\n").to_uppercase(),
    |p| join(named(p).chunks(8).map(|part| part.join("-")), "-\n"),
    |p| format!("Tour: {}", join(named(p).chunks(8).map(|part| part.join(", ")), ",\n")),
    |p| join(named(p).iter().zip(1..).map(|(name, n)| format!("{n}. N{name}")), " "),
    |p| join(named(p).iter().map(|name| format!("Knight moves to {name}")), "\n"),
];

pub const SURROUNDINGS: &[(&str, &str)] = &[
    ("", ""),
    ("--- 1 ---\n", "\nOK\n2030-01-02 10:20:30\n"),
    ("Solution 12:\n", ""),
    ("请输入棋盘大小：8\n解法1:\n", "\n共有 304 种解法\n用时 0.02 秒\n"),
    ("```text\n", "\n```\n"),
    ("Enter the size\n4\nEnter the square\n1 2\n\n", "\nDone in 12 ms\n"),
    ("n = 8\nStart: 0 0\n", "\n0.015 s\n"),
    ("$ ./a.out\n=== 8x8 board ===\n\n", "\n\n\n304\nProcess exited with code 0\n"),
];

fn full_width(c: char) -> char {
    match c {
        ' ' => '\u{3000}',
        '0'..='9' | ',' | '(' | ')' | ':' => char::from_u32(c as u32 + 0xfee0).unwrap(),
        _ => c,
    }
}

pub const PASTINGS: &[fn(&str) -> String] = &[
    |text| text.to_owned(),
    |text| format!("\u{feff}{}", text.replace('\n', "\r\n")),
    |text| text.replace('\n', "\r"),
    |text| text.replace('\n', "\n\n"),
    |text| text.replace(' ', "\u{a0}").replace('-', "−").replace('\n', " \u{200b}\n"),
    |text| {
        if text.contains('\x1b') { text.to_owned() } else { text.chars().map(full_width).collect() }
    },
];
