//! Reads the comment by which a Python source names its encoding.

/// Returns whether a comment on one of the first two lines names one other than UTF-8, as in PEP
/// 263.
pub fn declares_another_encoding(source: &[u8]) -> bool {
    let source = String::from_utf8_lossy(source).to_ascii_lowercase();
    let declared = source.lines().take(2).find_map(|line| {
        let comment = line.trim_start().strip_prefix('#')?;
        let mut rests = comment.split("coding").skip(1);
        rests.find_map(|rest| rest.strip_prefix([':', '=']))
    });
    declared.map(str::trim_start).is_some_and(|name| {
        name.starts_with(|c: char| c.is_ascii_alphanumeric()) && !name.starts_with("utf")
    })
}
