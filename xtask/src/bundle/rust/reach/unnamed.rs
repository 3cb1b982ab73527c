//! The items that serve code without its naming them: impls, their members, and traits in scope.

use anyhow::Result;
use itertools::Itertools;
use proc_macro2::TokenTree;

use super::{Search, Want};
use crate::bundle::rust::imports::Import;
use crate::bundle::rust::program::{Impl, Kind, Member, ModuleId, NodeId, Visibility};
use crate::bundle::rust::resolve::Target;
use crate::bundle::rust::scan::{Mention, scan};
use crate::bundle::rust::tokens::is_punct;

/// Modules of `std` that hold no trait, so an import from one is needed only where it is named.
const WITHOUT_TRAITS: [&str; 7] = ["collections", "cell", "fs", "rc", "sync", "thread", "time"];
/// Aliases nest no deeper than this, unless they form a circle.
const ALIAS_DEPTH: usize = 8;

/// For each path in some tokens, the items that it may stand for.
type Choices = Vec<Vec<NodeId>>;

impl Search<'_> {
    /// The traits of `module` that are in use, and its imports of what may be such.
    pub(super) fn ambient(&self, module: ModuleId) -> Vec<NodeId> {
        let program = self.program;
        let is_used_trait = |node: NodeId| match program.nodes[node].kind {
            Kind::Trait => self.is_live(node) || program.members(node).any(|member| self.is_named(member)),
            Kind::Opaque => program.words(node).contains("trait"),
            _ => false,
        };
        let may_be_trait = |import: &Import, target: &Target| match (*target, &import.path[..]) {
            (Target::Item(node), _) => is_used_trait(node),
            (Target::Foreign, _) if import.name.is_none() => true,
            (Target::Foreign, [std, inner, _, ..])
                if std == "std" && WITHOUT_TRAITS.contains(&inner.as_str()) =>
            {
                false
            }
            (Target::Foreign, [.., name]) => name.starts_with(char::is_uppercase),
            _ => false,
        };
        let serves = |&node: &NodeId| match &program.nodes[node].kind {
            Kind::Import { import, .. } => program
                .resolve(module, &import.path)
                .targets
                .iter()
                .any(|target| may_be_trait(import, target)),
            Kind::Value => program.nodes[node].name == "_",
            _ => is_used_trait(node),
        };
        program.modules[module].nodes.iter().copied().filter(serves).collect()
    }

    /// What `id` adds to the bundle, given the types, traits and member names in it so far.
    pub(super) fn followers(&self, id: NodeId) -> Result<Vec<NodeId>> {
        match &self.program.nodes[id].kind {
            Kind::Trait if self.is_live(id) => Ok(self.members_in_use(id).collect()),
            Kind::Impl(heading) => self.parts_of_impl(id, heading),
            Kind::Opaque if !self.is_live(id) && self.may_write_useful_impl(id)? => Ok(vec![id]),
            _ => Ok(Vec::new()),
        }
    }

    /// Nothing, until every type and trait that the heading names is live.
    fn parts_of_impl(&self, id: NodeId, heading: &Impl) -> Result<Vec<NodeId>> {
        let (program, module) = (self.program, self.program.nodes[id].module);
        let for_type = self.choices(module, &heading.for_type, ALIAS_DEPTH)?;
        let mut of_trait =
            self.choices(module, heading.of_trait.as_deref().unwrap_or_default(), ALIAS_DEPTH)?;
        let is_own_trait = only_item(&of_trait).is_some_and(|item| self.is_trait(item));
        if is_own_trait {
            // A call may leave the trait's arguments to be inferred.
            of_trait.truncate(1);
        }
        let is_awaited = |&item: &NodeId| {
            let node = &program.nodes[item];
            matches!(node.kind, Kind::Type | Kind::Trait)
                && !self.is_live(item)
                && !heading.parameters.contains(&node.name)
        };
        Ok(
            if for_type.iter().chain(&of_trait).any(|items| !items.is_empty() && items.iter().all(is_awaited))
            {
                Vec::new()
            } else if is_own_trait {
                self.members_in_use(id).chain([id]).collect()
            } else if heading.of_trait.is_some() {
                program.members(id).chain([id]).collect()
            } else {
                program.members(id).filter(|&member| self.is_called(member, only_item(&for_type))).collect()
            },
        )
    }

    /// A macro call serves the traits that it mentions or, if there are none, the types.
    fn may_write_useful_impl(&self, call: NodeId) -> Result<bool> {
        let (program, words) = (self.program, self.program.words(call));
        let mut items = Vec::new();
        for word in words.iter().filter(|_| words.contains("impl")) {
            let path = word.split("::").map(str::to_owned).collect_vec();
            items.extend(self.items(program.nodes[call].module, &path, ALIAS_DEPTH)?.concat());
        }
        let wanted: fn(&Kind) -> bool = match items.iter().any(|&item| self.is_trait(item)) {
            true => |kind| matches!(kind, Kind::Trait),
            false => |kind| matches!(kind, Kind::Type | Kind::Opaque),
        };
        Ok(items.into_iter().any(|item| wanted(&program.nodes[item].kind) && self.is_live(item)))
    }

    /// The members of a trait of the library's, or of an impl of one, less the functions never named.
    fn members_in_use(&self, owner: NodeId) -> impl Iterator<Item = NodeId> {
        self.program.members(owner).filter(|&node| match self.program.nodes[node].kind {
            Kind::Member { member: Member { signature: Some(_), .. }, .. } => self.is_named(node),
            _ => true,
        })
    }

    fn choices(&self, module: ModuleId, tokens: &[TokenTree], depth: usize) -> Result<Choices> {
        let mut choices = Choices::new();
        for mention in scan(self.program, module, tokens)?.mentions {
            if let Mention::Path(path) = mention {
                choices.extend(self.items(module, &path, depth)?);
            }
        }
        Ok(choices)
    }

    /// An alias gives the choices of what it stands for.
    fn items(&self, module: ModuleId, path: &[String], depth: usize) -> Result<Choices> {
        let targets = self.program.resolve(module, path).targets.into_iter();
        let items =
            targets.filter_map(|target| if let Target::Item(node) = target { Some(node) } else { None });
        let items = items.unique().collect_vec();
        match items[..].iter().exactly_one().map(|&item| &self.program.nodes[item]) {
            Ok(alias) if matches!(alias.kind, Kind::Alias) && depth > 0 => {
                let start = alias.tokens.iter().position(|token| is_punct(Some(token), '=')).unwrap_or(0);
                self.choices(alias.module, &alias.tokens[start..], depth - 1)
            }
            _ => Ok(vec![items]),
        }
    }

    fn is_called(&self, id: NodeId, owner: Option<NodeId>) -> bool {
        let (program, node) = (self.program, &self.program.nodes[id]);
        let Kind::Member { member: Member { signature, visibility }, .. } = node.kind else {
            return false;
        };
        let scope = match visibility {
            Visibility::Module => Some(node.module),
            Visibility::Parent => program.modules[node.module].parent,
            Visibility::Crate | Visibility::Everywhere => None,
        };
        let owner = owner.filter(|&owner| matches!(program.nodes[owner].kind, Kind::Type));
        let fits = |want: &Want| {
            scope.is_none_or(|scope| program.ancestors(want.from).any(|module| module == scope))
                && match want.of {
                    Target::Item(of) => owner.is_none_or(|owner| owner == of),
                    of => of == Target::Unknown,
                }
                && want.call.is_none_or(|has_arguments| {
                    signature.is_some_and(|it| {
                        it.takes_self && has_arguments.is_none_or(|has| has == it.takes_more)
                    })
                })
        };
        node.name.is_empty() || self.wants.get(&node.name).is_some_and(|wants| wants.iter().any(fits))
    }

    fn is_named(&self, node: NodeId) -> bool {
        self.wants.contains_key(&self.program.nodes[node].name)
    }

    fn is_trait(&self, node: NodeId) -> bool {
        matches!(self.program.nodes[node].kind, Kind::Trait)
    }
}

/// The item that the first path stands for, if there is no doubt about it.
fn only_item(choices: &Choices) -> Option<NodeId> {
    choices.first()?.iter().copied().exactly_one().ok()
}
