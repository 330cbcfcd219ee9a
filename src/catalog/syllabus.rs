//! Which lesson teaches which techniques: the table of contents of `lessons/README.md`.

use std::sync::LazyLock;

use super::Technique;

/// One lesson's row.
pub(crate) struct Topic {
    pub id: &'static str,
    pub techniques: Vec<Technique>,
}

/// The rows, in teaching order.
pub(crate) fn syllabus() -> &'static [Topic] {
    static TOPICS: LazyLock<Vec<Topic>> = LazyLock::new(|| {
        include_str!("../../lessons/README.md")
            .lines()
            .filter_map(topic)
            .collect()
    });
    &TOPICS
}

/// Reads a row such as ``| [X-Wing](x-wing.md) | `x-wing` |``.
fn topic(row: &'static str) -> Option<Topic> {
    let (_title, from_id) = row.strip_prefix('|')?.split_once("](")?;
    let (id, rest) = from_id.split_once(".md)")?;
    let quoted_ids = rest.split('`').skip(1).step_by(2);
    let technique = |id| {
        *Technique::ALL
            .iter()
            .find(|it| it.id() == id)
            .expect("the course names techniques")
    };
    Some(Topic {
        id,
        techniques: quoted_ids.map(technique).collect(),
    })
}
