//! Matches a name that someone typed to the names that we know.

/// The item whose name is nearest to `typed`: `Ok` if the two differ only in case and in characters
/// that are `ignored`, and otherwise `Err`, as a suggestion. Of equally near names, the first wins.
pub(crate) fn nearest<'a, T>(
    typed: &str,
    named: impl Iterator<Item = (&'a str, T)>,
    ignored: fn(char) -> bool,
) -> Result<T, (&'a str, T)> {
    let letters = |name: &str| name.to_lowercase().replace(ignored, "");
    let wanted = letters(typed);
    let measured = named.map(|it| (strsim::damerau_levenshtein(&wanted, &letters(it.0)), it));
    match measured
        .min_by_key(|(distance, _)| *distance)
        .expect("there are names")
    {
        (0, (_, item)) => Ok(item),
        (_, suggestion) => Err(suggestion),
    }
}
