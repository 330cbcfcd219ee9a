//! The source keeps to the code map of `docs/architecture.md`: imports run one way, between modules and
//! between files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

/// A path from the root of the crate, such as `["board", "grid", "Grid"]`.
type Name = Vec<String>;

/// What one file imports and defines.
#[derive(Default)]
struct Module {
    /// Each name that a `use` brings in, with its path as written.
    imports: BTreeMap<String, Name>,
    /// Every path in it, as written.
    paths: Vec<Name>,
}

impl Module {
    fn import(&mut self, mut path: Name, tree: &syn::UseTree) {
        let local_name = match tree {
            syn::UseTree::Path(part) => {
                path.push(part.ident.to_string());
                return self.import(path, &part.tree);
            }
            syn::UseTree::Group(group) => {
                return group
                    .items
                    .iter()
                    .for_each(|item| self.import(path.clone(), item));
            }
            syn::UseTree::Glob(_) => return self.paths.push(path),
            syn::UseTree::Name(name) => {
                path.extend((name.ident != "self").then(|| name.ident.to_string()));
                path[path.len() - 1].clone()
            }
            syn::UseTree::Rename(rename) => {
                path.push(rename.ident.to_string());
                rename.rename.to_string()
            }
        };
        self.imports.insert(local_name, path.clone());
        self.paths.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(Name::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(
                path.segments
                    .iter()
                    .map(|it| it.ident.to_string())
                    .collect(),
            );
        }
        visit::visit_path(self, path);
    }

    /// `pub(in crate::input)` is no import.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    /// The only modules within a file are its tests.
    fn visit_item_mod(&mut self, _: &syn::ItemMod) {}
}

struct Source(BTreeMap<Name, Module>);

impl Source {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add(Name::new(), Path::new("src/lib.rs"));
        source
    }

    fn add(&mut self, name: Name, path: &Path) {
        let file = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap();
        for item in &file.items {
            if let syn::Item::Mod(child) = item
                && child.content.is_none()
                && child.ident != "tests"
            {
                let child = [&name[..], &[child.ident.to_string()]].concat();
                let stem = Path::new("src").join(child.join("/"));
                let file = stem.with_extension("rs");
                self.add(
                    child,
                    &if file.exists() {
                        file
                    } else {
                        stem.join("mod.rs")
                    },
                );
            }
        }
        let mut module = Module::default();
        module.visit_file(&file);
        self.0.insert(name, module);
    }

    /// The file that defines what `path` names in the file `from`, past any re-exports. There is none for
    /// another crate's names.
    fn home(&self, from: &Name, path: &[String]) -> Option<Name> {
        let mut at = from.clone();
        for (index, part) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(part)].concat();
            let import = self.0[&at].imports.get(part).filter(|it| it[0] != *part);
            if part == "crate" {
                at.clear();
            } else if part == "super" {
                at.pop();
            } else if self.0.contains_key(&child) {
                at = child;
            } else if let Some(import) = import {
                return self.home(&at, &[import, &path[index + 1..]].concat());
            } else if part != "self" {
                return (index > 0).then_some(at);
            }
        }
        Some(at)
    }

    /// The other files that `file` imports from.
    fn imported_by(&self, file: &Name) -> BTreeSet<Name> {
        let is_only_an_index =
            |home: &Name, path: &Name| home.last() == path.last() && self.has_children(home);
        let homes = self.0[file].paths.iter().filter_map(|path| {
            let home = self.home(file, path)?;
            (home != *file && !is_only_an_index(&home, path)).then_some(home)
        });
        homes.collect()
    }

    fn has_children(&self, module: &Name) -> bool {
        self.0
            .keys()
            .any(|other| other.len() > module.len() && other.starts_with(module))
    }
}

/// The modules of the code map, from the top down.
fn code_map() -> Vec<&'static str> {
    let page = include_str!("../docs/architecture.md");
    let (_, from_map) = page.split_once("## Code map").unwrap();
    let rows = from_map.lines().take_while(|line| !line.starts_with("## "));
    rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next())
        .collect()
}

#[test]
fn each_module_imports_only_those_above_it_in_the_code_map() {
    let source = Source::read();
    let map = code_map();
    let mut faults = Vec::new();
    for file in source.0.keys().filter(|file| !file.is_empty()) {
        let layer = |name: &Name| {
            map.iter()
                .position(|row| name.first().is_some_and(|top| top == row))
        };
        for import in source.imported_by(file) {
            if layer(&import) > layer(file) {
                faults.push(format!("{} imports {}", file.join("/"), import.join("/")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    let modules: BTreeSet<&str> = source
        .0
        .keys()
        .filter_map(|name| Some(name.first()?.as_str()))
        .collect();
    assert_eq!(modules, map.into_iter().collect());
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let source = Source::read();
    let imports: BTreeMap<&Name, _> = source
        .0
        .keys()
        .map(|file| (file, source.imported_by(file)))
        .collect();
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > imports.len());
    let leads_to = |start: &Name, goal: &Name| {
        let mut seen = BTreeSet::from([start]);
        let mut waiting = vec![start];
        while let Some(file) = waiting.pop() {
            waiting.extend(imports[file].iter().filter(|&it| seen.insert(it)));
        }
        seen.contains(goal)
    };
    let mut faults = Vec::new();
    for (file, imported) in &imports {
        let in_circles = imported.iter().filter(|it| leads_to(it, file));
        faults.extend(in_circles.map(|it| format!("{} imports {}", file.join("/"), it.join("/"))));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
