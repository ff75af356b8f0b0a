//! Splits a line into the things that may stand on a square.

/// Words that programs print on a square, and that therefore do not make a line a title.
const MARK_WORDS: [&str; 9] = ["end", "start", "hole", "null", "none", "nil", "nan", "马", "馬"];

/// The tokens of a line, each with its offset in bytes.
pub fn located_tokens(line: &str) -> impl Iterator<Item = (usize, &str)> {
    let bytes = line.as_bytes();
    let mut end = 0;
    let pieces = std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|&byte| !is_separator(byte))?;
        end = start + bytes[start..].iter().take_while(|&&byte| !is_separator(byte)).count();
        // The shaft of an arrow is not a dash.
        let is_shaft = bytes.get(end) == Some(&b'>');
        let piece = &line[start..end];
        Some((start, if is_shaft { piece.trim_end_matches('-') } else { piece }))
    });
    pieces.filter(|(_, token)| !token.is_empty())
}

pub fn tokens(line: &str) -> impl Iterator<Item = &str> {
    located_tokens(line).map(|(_, token)| token)
}

#[inline(always)]
fn is_separator(byte: u8) -> bool {
    // Nearly every byte of a large grid is a digit or a space, and needs no search.
    matches!(byte, b' ' | b'\t')
        || !byte.is_ascii_digit() && b",;:=|\"'`()[]{}<>&!%\\".contains(&byte)
}

/// The whole number in `7`, `07`, `7.`, `7.00`, `7e+00`, or a highlighted `*7*` or `-7-`.
pub fn number(token: &str) -> Option<i32> {
    token.parse().ok().or_else(|| {
        let inner = token.strip_prefix('-').and_then(|rest| rest.strip_suffix('-'));
        let token = inner.unwrap_or(token).trim_matches(['*', '_']);
        let (mantissa, exponent) = token.split_once(['e', 'E']).unwrap_or((token, "+0"));
        let shift = exponent.strip_prefix('+')?.parse().ok().filter(|&shift: &usize| shift < 10)?;
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let mut fraction = fraction.chars().chain(std::iter::repeat_n('0', shift));
        let is_numeral = whole.parse::<i32>().is_ok();
        let whole: String =
            is_numeral.then(|| whole.chars().chain(fraction.by_ref().take(shift)))?.collect();
        whole.parse().ok().filter(|_| fraction.all(|digit| digit == '0'))
    })
}

/// Whether a token is prose: it has three different letters in a row, or writing of a script in
/// which one character is a word.
pub fn is_word(token: &str) -> bool {
    let is_spelling = |run: &[u8]| run.iter().all(u8::is_ascii_alphabetic) && run != [run[0]; 3];
    let is_foreign = |c| matches!(c, '\u{3040}'..='\u{d7ff}' | '\u{fffd}');
    let is_accented = |c: &char| matches!(c, 'À'..='\u{1fff}') && *c != '×';
    let has_prose = token.as_bytes().windows(3).any(is_spelling)
        || !token.is_ascii()
            && (token.contains(is_foreign) || token.chars().filter(is_accented).count() > 1);
    has_prose && !MARK_WORDS.iter().any(|mark| mark.eq_ignore_ascii_case(token))
}

/// As much of a token as a message should quote.
pub fn excerpt(token: &str) -> String {
    token.chars().take(20).collect()
}
