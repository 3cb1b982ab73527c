//! No files of a crate import each other in a circle.
//!
//! A file depends on the file that defines what it names, in a `use` or by a path such as `crate::…`.
//! A `mod` line and a `pub use` only pass names on. A call of a method that another file adds to a type is not seen.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};
use syn::{Item, UseTree, Visibility};

use crate::sandbox::{Sandbox, root};

/// The words of a path, such as `["crate", "grid", "Size"]`.
type Words = Vec<String>;

#[derive(Default)]
struct Module {
    file: PathBuf,
    defined: Vec<String>,
    /// Each path of a `use`, with the name that it gives. A glob gives `*`.
    imports: Vec<(String, Words)>,
    /// The paths that its own code needs.
    needs: Vec<Words>,
}

/// The modules of a crate, by their paths.
#[derive(Default)]
struct Crate(BTreeMap<Words, Module>);

impl Crate {
    /// `folder` has the files of its child modules.
    fn add_file(&mut self, path: Words, file: &Path, folder: &Path) {
        let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        self.add(path, file, folder, &syn::parse_file(&text).unwrap().items);
    }

    fn add(&mut self, path: Words, file: &Path, folder: &Path, items: &[Item]) {
        let mut module = Module { file: file.to_owned(), ..Module::default() };
        for item in items {
            match item {
                Item::Mod(child) => {
                    let name = child.ident.to_string();
                    let (path, folder) = (joined(&path, &name), folder.join(&name));
                    let beside = Some(folder.with_extension("rs")).filter(|file| file.exists());
                    match &child.content {
                        Some((_, items)) => self.add(path, file, &folder, items),
                        None => self.add_file(path, &beside.unwrap_or(folder.join("mod.rs")), &folder),
                    }
                }
                Item::Use(declaration) => {
                    let imports = imports_in(&declaration.tree, &[]);
                    if matches!(declaration.vis, Visibility::Inherited) {
                        module.needs.extend(imports.iter().map(|(_, path)| path.clone()));
                    }
                    module.imports.extend(imports);
                }
                _ => {
                    module.defined.extend(name_of(item).map(ToString::to_string));
                    module.needs.extend(paths_in(quote::quote!(#item)));
                }
            }
        }
        self.0.insert(path, module);
    }

    /// The module that `path` names, or that defines the item which it names. Other crates have none.
    fn resolve(&self, from: &Words, path: &[String]) -> Option<Words> {
        let mut module = from.clone();
        for word in path {
            match word.as_str() {
                "crate" => module.truncate(1),
                "super" => drop(module.pop()),
                "self" => {}
                _ => match self.look_up(&module, word, &[])? {
                    Found::Module(inner) => module = inner,
                    Found::ItemOf(home) => return Some(home),
                },
            }
        }
        Some(module)
    }

    /// What `name` means in a module. `asked` are the modules whose globs have led here.
    fn look_up(&self, at: &Words, name: &str, asked: &[&Words]) -> Option<Found> {
        let module = &self.0[at];
        if self.0.contains_key(&joined(at, name)) {
            return Some(Found::Module(joined(at, name)));
        }
        if module.defined.iter().any(|it| it == name) {
            return Some(Found::ItemOf(at.clone()));
        }
        // A path from another crate starts with no name of this module.
        let starts_here = |path: &Words| {
            ["crate", "super", "self"].contains(&&*path[0]) || self.0.contains_key(&joined(at, &path[0]))
        };
        let asked = [asked, &[at]].concat();
        module.imports.iter().filter(|(_, path)| starts_here(path)).find_map(|(given, path)| {
            let (parent, name) = match given.as_str() {
                "*" => (&path[..], name),
                given if given == name => (&path[..path.len() - 1], path.last()?.as_str()),
                _ => return None,
            };
            let parent = self.resolve(at, parent).filter(|it| !asked.contains(&it))?;
            self.look_up(&parent, name, &asked)
        })
    }

    /// For each file, the other files that it depends on.
    fn dependencies(&self) -> BTreeMap<&Path, BTreeSet<&Path>> {
        let mut files = BTreeMap::<_, BTreeSet<_>>::new();
        for (at, module) in &self.0 {
            let homes = module.needs.iter().filter_map(|path| self.resolve(at, path));
            let others = homes.map(|home| &*self.0[&home].file).filter(|&file| file != module.file);
            files.entry(&*module.file).or_default().extend(others);
        }
        files
    }
}

enum Found {
    Module(Words),
    ItemOf(Words),
}

fn joined(path: &[String], word: impl ToString) -> Words {
    [path, &[word.to_string()]].concat()
}

fn name_of(item: &Item) -> Option<&syn::Ident> {
    match item {
        Item::Const(it) => Some(&it.ident),
        Item::Enum(it) => Some(&it.ident),
        Item::Fn(it) => Some(&it.sig.ident),
        Item::Macro(it) => it.ident.as_ref(),
        Item::Static(it) => Some(&it.ident),
        Item::Struct(it) => Some(&it.ident),
        Item::Trait(it) => Some(&it.ident),
        Item::Type(it) => Some(&it.ident),
        _ => None,
    }
}

fn imports_in(tree: &UseTree, outer: &[String]) -> Vec<(String, Words)> {
    match tree {
        UseTree::Path(it) => imports_in(&it.tree, &joined(outer, &it.ident)),
        UseTree::Group(it) => it.items.iter().flat_map(|branch| imports_in(branch, outer)).collect(),
        UseTree::Name(it) if it.ident == "self" => vec![(outer[outer.len() - 1].clone(), outer.to_vec())],
        UseTree::Name(it) => vec![(it.ident.to_string(), joined(outer, &it.ident))],
        UseTree::Rename(it) => vec![(it.rename.to_string(), joined(outer, &it.ident))],
        UseTree::Glob(_) => vec![("*".to_owned(), outer.to_vec())],
    }
}

/// The paths of several words in some code, also within macros. `a::{b, c}` gives `a::b` and `a::c`.
fn paths_in(code: TokenStream) -> Vec<Words> {
    let (mut paths, mut path, mut colons) = (Vec::new(), Words::new(), 0);
    for token in code {
        match token {
            TokenTree::Punct(mark) if mark.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(word) if colons == 2 => path.push(word.to_string()),
            TokenTree::Ident(word) => paths.push(std::mem::replace(&mut path, vec![word.to_string()])),
            TokenTree::Group(group) => {
                let outer = std::mem::take(&mut path);
                match syn::parse2(quote::quote!(#group)) {
                    Ok(tree) if colons == 2 => {
                        paths.extend(imports_in(&tree, &outer).into_iter().map(|it| it.1))
                    }
                    _ => paths.extend(paths_in(group.stream()).into_iter().chain([outer])),
                }
            }
            _ => paths.push(std::mem::take(&mut path)),
        }
        colons = 0;
    }
    paths.into_iter().chain([path]).filter(|path| path.len() > 1).collect()
}

/// Some files of the crate in `src` that import each other, each the next.
fn circle_in(src: &Path) -> Option<String> {
    let mut krate = Crate::default();
    krate.add_file(vec!["crate".to_owned()], &src.join("lib.rs"), src);
    // A file that depends on none of the others is in no circle. From those that are left, any walk runs into one.
    let mut left = krate.dependencies();
    while let Some((&file, _)) = left.iter().find(|(_, needs)| needs.iter().all(|it| !left.contains_key(it)))
    {
        left.remove(file);
    }
    let mut walk = vec![*left.keys().next()?];
    while walk.iter().all_unique() {
        walk.extend(left[walk[walk.len() - 1]].iter().find(|it| left.contains_key(*it)));
    }
    let circle = walk.iter().skip_while(|&file| Some(file) != walk.last());
    Some(circle.map(|file| file.strip_prefix(src).unwrap().display()).join(" -> "))
}

#[test]
fn the_bundler_has_no_import_circle() {
    assert_eq!(circle_in(&root().join("crates/bundler/src")), None);
}

#[test]
fn the_library_has_no_import_circle() {
    assert_eq!(circle_in(&root().join("crates/search-core/src")), None);
}

#[test]
fn a_circle_is_found_through_reexports_and_paths() {
    let sandbox = Sandbox::empty();
    sandbox.write("lib.rs", "mod a; mod b; mod c; pub use self::a::*; pub use b::B as Bee;");
    sandbox.write("a.rs", "use crate::{Bee}; pub struct A;");
    sandbox.write("b.rs", "pub struct B; fn f() { assert!(super::c::holds()) }");
    sandbox.write("c.rs", "/// Unlike [`crate::A`].\npub fn holds() -> bool { true }");
    assert_eq!(circle_in(&sandbox.path("")), None);
    for code in ["use crate::A;", "fn f(_: crate::A) {}", "fn f() { use super::{A}; }"] {
        sandbox.write("c.rs", format!("pub fn holds() -> bool {{ true }} {code}"));
        assert_eq!(circle_in(&sandbox.path("")).as_deref(), Some("a.rs -> b.rs -> c.rs -> a.rs"));
    }
}
