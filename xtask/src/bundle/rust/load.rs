//! Reads every crate's files, following `mod` declarations as the compiler does.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::{ImplItem, Item, ItemExternCrate, ItemImpl, TraitItem};

use super::cfg::Cfg;
use super::crates::{Crate, Extern};
use super::imports;
use super::items::split;
use super::program::{
    File, Impl, Kind, Member, Module, ModuleId, Node, NodeId, Program, Signature, Visibility,
};
use super::tokens::{Edit, as_group, extent, inside, is_word, name_of, string_value};
use crate::workspace::Workspace;

pub fn load(crates: Vec<Crate<'_>>) -> Result<Program<'_>> {
    let mut program = Program { crates, ..Program::default() };
    for krate in 0..program.crates.len() {
        let (root, module) = (program.crates[krate].root.clone(), program.modules.len());
        program.roots.push(module);
        program.modules.push(Module { krate, ..Module::default() });
        program.load_file(module, &root, true)?;
    }
    program.resolve_globs();
    Ok(program)
}

/// Where the files of a module's children are.
struct Folders {
    by_name: PathBuf,
    by_path_attribute: PathBuf,
}

impl Program<'_> {
    /// Returns false if the file leaves itself out.
    fn load_file(&mut self, module: ModuleId, path: &Path, owns_folder: bool) -> Result<bool> {
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", Workspace::shown(path)))?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let text = text[rustc_lexer::strip_shebang(&text).unwrap_or(0)..].to_owned();
        let tokens = text.parse::<TokenStream>().map_err(syn::Error::from);
        let tokens: Vec<TokenTree> = tokens.map_err(|error| located(path, &error))?.into_iter().collect();
        self.modules[module].file = self.files.len();
        self.files.push(File { path: path.to_owned(), text, edits: Vec::new() });
        let folder = path.with_file_name("");
        let by_name = if owns_folder { folder.clone() } else { path.with_extension("") };
        self.load_items(module, &tokens, &Folders { by_name, by_path_attribute: folder })
    }

    fn load_items(&mut self, module: ModuleId, tokens: &[TokenTree], folders: &Folders) -> Result<bool> {
        let items = split::<Item>(tokens).map_err(|error| self.syntax_error(module, &error))?;
        if self.cfg(module).excludes(items.preamble) {
            return Ok(false);
        }
        self.modules[module].preamble = items.preamble.to_vec();
        for (item, tokens) in items.list {
            if !self.leave_out_if_excluded(module, tokens) {
                self.load_item(module, &item, tokens, folders)?;
            }
        }
        Ok(true)
    }

    fn load_item(
        &mut self,
        module: ModuleId,
        item: &Item,
        tokens: &[TokenTree],
        folders: &Folders,
    ) -> Result<()> {
        let attributes = self.cfg(module).attributes(tokens);
        let has = |name: &str| attributes.iter().any(|content| is_word(content.first(), name));
        let acts_unnamed =
            ["global_allocator", "no_mangle", "export_name", "used", "unsafe"].into_iter().any(has);
        let (name, kind) = match item {
            Item::Mod(item) => {
                return self.load_module(module, name_of(&item.ident), tokens, folders);
            }
            Item::ExternCrate(item) => {
                return self.load_extern_crate(module, item, tokens, has("macro_use"));
            }
            Item::Use(_) => {
                self.load_use(module, tokens);
                return Ok(());
            }
            Item::Fn(item) => (Some(&item.sig.ident), Kind::Function),
            Item::Const(item) => (Some(&item.ident), Kind::Value),
            Item::Static(item) => (Some(&item.ident), Kind::Value),
            Item::Type(item) => (Some(&item.ident), Kind::Alias),
            Item::Struct(item) => (Some(&item.ident), Kind::Type),
            Item::Enum(item) => (Some(&item.ident), Kind::Type),
            Item::Union(item) => (Some(&item.ident), Kind::Type),
            Item::Trait(item) => (Some(&item.ident), Kind::Trait),
            Item::Impl(item) => (None, Kind::Impl(heading(item, tokens))),
            Item::Macro(item) if item.ident.is_some() => {
                (item.ident.as_ref(), Kind::Macro { is_exported: has("macro_export") })
            }
            _ => (None, Kind::Opaque),
        };
        let node =
            self.add(module, name.map(name_of), tokens, if acts_unnamed { Kind::Always } else { kind });
        if let Kind::Macro { is_exported: true } = self.nodes[node].kind {
            let root = self.roots[self.modules[module].krate];
            self.modules[root].names.entry(self.nodes[node].name.clone()).or_default().push(node);
        }
        self.load_members(node).map_err(|error| self.syntax_error(module, &error))
    }

    fn load_module(
        &mut self,
        parent: ModuleId,
        name: String,
        tokens: &[TokenTree],
        folders: &Folders,
    ) -> Result<()> {
        let attributes = self.cfg(parent).attributes(tokens);
        let path = attributes.iter().find(|content| is_word(content.first(), "path"));
        let path = path
            .and_then(|content| string_value(content.get(2..)?))
            .map(|path| folders.by_path_attribute.join(path));
        let (module, &Module { krate, file, .. }) = (self.modules.len(), &self.modules[parent]);
        let node = self.add(parent, Some(name.clone()), tokens, Kind::Module(module));
        self.modules.push(Module {
            krate,
            file,
            parent: Some(parent),
            node: Some(node),
            ..Module::default()
        });

        let is_included = if let Some(body) = as_group(tokens.last(), Delimiter::Brace) {
            let folder = path.unwrap_or_else(|| folders.by_name.join(&name));
            self.load_items(
                module,
                &inside(body),
                &Folders { by_name: folder.clone(), by_path_attribute: folder },
            )?
        } else {
            let (beside, below) =
                (folders.by_name.join(format!("{name}.rs")), folders.by_name.join(&name).join("mod.rs"));
            let (path, owns_folder) = match path {
                Some(path) => (path, true),
                None if below.exists() => (below, true),
                None => (beside, false),
            };
            ensure!(self.ancestors(module).count() < 100, "{} includes itself", Workspace::shown(&path));
            self.load_file(module, &path, owns_folder)?
        };
        if !is_included {
            self.modules[parent].nodes.pop();
            self.modules[parent].names.entry(name).or_default().pop();
            self.nodes.pop();
            self.modules.pop();
            self.files[file].edits.push(Edit::delete(extent(tokens)));
        }
        Ok(())
    }

    fn load_use(&mut self, module: ModuleId, tokens: &[TokenTree]) {
        let imports = imports::flatten(imports::tree_of(tokens));
        let declaration = self.add(module, None, tokens, Kind::Use { imports: imports.len() });
        for import in imports {
            self.add(module, import.name.clone(), &[], Kind::Import { declaration, import });
        }
    }

    /// The declaration goes, and the name that it gives works like a dependency's.
    fn load_extern_crate(
        &mut self,
        module: ModuleId,
        item: &ItemExternCrate,
        tokens: &[TokenTree],
        uses_macros: bool,
    ) -> Result<()> {
        let (&Module { krate, file, .. }, name) = (&self.modules[module], name_of(&item.ident));
        let alias = item.rename.as_ref().map_or(name.clone(), |(_, alias)| name_of(alias));
        let externs = &mut self.crates[krate].externs;
        let target = if name == "self" { Some(Extern::Bundled(krate)) } else { externs.get(&name).cloned() };
        match target {
            Some(Extern::Refused(what)) => {
                bail!("{} uses {what}, which cannot be bundled", Workspace::shown(&self.files[file].path))
            }
            Some(Extern::Bundled(target)) => {
                externs.insert(alias, Extern::Bundled(target));
                self.macro_uses.extend(uses_macros.then_some((krate, target)));
            }
            None if alias != name => {
                self.add(module, Some(alias), tokens, Kind::Value);
                return Ok(());
            }
            None => {}
        }
        self.files[file].edits.push(Edit::delete(extent(tokens)));
        Ok(())
    }

    fn load_members(&mut self, owner: NodeId) -> syn::Result<()> {
        let Node { module, tokens, kind, .. } = &self.nodes[owner];
        let (module, body) = (*module, as_group(tokens.last(), Delimiter::Brace));
        let body =
            body.filter(|_| matches!(kind, Kind::Trait | Kind::Impl(_))).map(inside).unwrap_or_default();
        let members: Vec<_> = if matches!(kind, Kind::Trait) {
            split(&body)?.list.iter().map(|(item, tokens)| (trait_member(item), *tokens)).collect()
        } else {
            split(&body)?.list.iter().map(|(item, tokens)| (impl_member(item), *tokens)).collect()
        };
        for ((name, member), tokens) in members {
            if !self.leave_out_if_excluded(module, tokens) {
                let node = self.add(module, None, tokens, Kind::Member { owner, member });
                self.nodes[node].name = name;
            }
        }
        Ok(())
    }

    fn add(&mut self, module: ModuleId, name: Option<String>, tokens: &[TokenTree], kind: Kind) -> NodeId {
        let node = self.nodes.len();
        let scope = &mut self.modules[module];
        match (&kind, &name) {
            (Kind::Macro { .. }, Some(name)) => self.macros.entry(name.clone()).or_default().push(node),
            (_, Some(name)) => scope.names.entry(name.clone()).or_default().push(node),
            (Kind::Opaque, _) => scope.opaque.push(node),
            _ => {}
        }
        scope.nodes.push(node);
        let (name, words) = (name.unwrap_or_default(), OnceCell::new());
        self.nodes.push(Node { module, name, tokens: tokens.to_vec(), kind, words });
        node
    }

    fn leave_out_if_excluded(&mut self, module: ModuleId, tokens: &[TokenTree]) -> bool {
        let is_excluded = self.cfg(module).excludes(tokens);
        if is_excluded {
            self.files[self.modules[module].file].edits.push(Edit::delete(extent(tokens)));
        }
        is_excluded
    }

    fn cfg(&self, module: ModuleId) -> Cfg<'_> {
        Cfg(&self.crates[self.modules[module].krate].features)
    }

    fn syntax_error(&self, module: ModuleId, error: &syn::Error) -> anyhow::Error {
        located(&self.files[self.modules[module].file].path, error)
    }
}

fn located(path: &Path, error: &syn::Error) -> anyhow::Error {
    let start = error.span().start();
    anyhow!("{}:{}:{}: {error}", Workspace::shown(path), start.line, start.column + 1)
}

fn heading(item: &ItemImpl, tokens: &[TokenTree]) -> Impl {
    let place = |span: proc_macro2::Span| {
        tokens.iter().position(|token| token.span().start() == span.start()).unwrap_or(0)
    };
    let start =
        place(item.generics.gt_token.as_ref().map_or(item.impl_token.span, |bracket| bracket.span)) + 1;
    let end =
        item.generics.where_clause.as_ref().map_or(tokens.len() - 1, |clause| place(clause.where_token.span));
    let middle = item.trait_.as_ref().map(|(_, keyword)| place(keyword.span));
    Impl {
        of_trait: middle.map(|middle| tokens[start..middle].to_vec()),
        for_type: tokens[middle.map_or(start, |middle| middle + 1)..end].to_vec(),
        parameters: item.generics.type_params().map(|parameter| name_of(&parameter.ident)).collect(),
    }
}

fn trait_member(item: &TraitItem) -> (String, Member) {
    let visibility = Visibility::Everywhere;
    match item {
        TraitItem::Fn(item) => function(&item.sig, visibility),
        _ => (String::new(), Member { signature: None, visibility }),
    }
}

fn impl_member(item: &ImplItem) -> (String, Member) {
    let scope = |visibility: &syn::Visibility| match visibility {
        syn::Visibility::Inherited => Visibility::Module,
        syn::Visibility::Restricted(within) if within.path.is_ident("super") => Visibility::Parent,
        syn::Visibility::Restricted(_) => Visibility::Crate,
        syn::Visibility::Public(_) => Visibility::Everywhere,
    };
    match item {
        ImplItem::Fn(item) => function(&item.sig, scope(&item.vis)),
        ImplItem::Const(item) => {
            (name_of(&item.ident), Member { signature: None, visibility: scope(&item.vis) })
        }
        _ => (String::new(), Member { signature: None, visibility: Visibility::Everywhere }),
    }
}

fn function(signature: &syn::Signature, visibility: Visibility) -> (String, Member) {
    let takes_self = signature.receiver().is_some();
    let takes_more = signature.inputs.len() > usize::from(takes_self);
    (name_of(&signature.ident), Member { signature: Some(Signature { takes_self, takes_more }), visibility })
}
