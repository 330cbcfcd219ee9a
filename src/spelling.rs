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
    let distance = |name: &str| strsim::damerau_levenshtein(&wanted, &letters(name));
    let (name, item) = named
        .min_by_key(|(name, _)| distance(name))
        .expect("there are names");
    if letters(name) == wanted {
        Ok(item)
    } else {
        Err((name, item))
    }
}
