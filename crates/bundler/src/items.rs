//! Finds where items start and end among tokens. Unlike a parser, this also works in a macro's rules.

use std::ops::Range;

use crate::tokens::{Kind, Token, extent, is_name, starts_with};

/// The keywords that come before an item's name.
pub const DECLARING: [&str; 9] = ["fn", "struct", "enum", "union", "trait", "type", "const", "static", "mod"];

/// An item, a statement, or a `$(…)*` of a macro.
pub struct Item<'a> {
    pub tokens: &'a [Token<'a>],
    /// Where its attributes end.
    pub after_attributes: usize,
    /// Its tokens from its keyword on.
    pub core: &'a [Token<'a>],
    /// Such as `fn` or `impl`. It is `!` for a macro's call, `$` for a repetition, and empty for all else.
    pub keyword: &'a str,
}

impl<'a> Item<'a> {
    /// The one that `tokens` start with. Of any other statement, it is the part up to a `;` or a block.
    pub fn first(tokens: &'a [Token<'a>]) -> Item<'a> {
        let bare = without_attributes(tokens);
        let rest = without_qualifiers(bare);
        let up_to = |is_end: &dyn Fn(usize) -> bool| (0..rest.len()).find(|&at| is_end(at)).map(|at| at + 1);
        let semicolon = || up_to(&|at| rest[at].text == ";");
        // The braces in `Array<{ N }>` end nothing.
        let is_argument = |at: usize| rest.get(at + 1).is_some_and(|next| matches!(next.text, ">" | ","));
        let block = || up_to(&|at| rest[at].text == ";" || rest[at].opens_with('{') && !is_argument(at));
        let (keyword, length) = match rest {
            [dollar, group, ..] if dollar.text == "$" && group.kind == Kind::Group => ("$", repetition(rest)),
            [word, ..] if matches!(word.text, "impl" | "macro_rules") => (word.text, block()),
            [word, ..] if matches!(word.text, "use" | "let") => (word.text, semicolon()),
            // The last one of a `thread_local!` needs no `;`.
            [word, ..] if word.text == "static" => (word.text, semicolon().or(Some(rest.len()))),
            [word, next, ..]
                if DECLARING.contains(&word.text) && (next.kind == Kind::Word || next.text == "$") =>
            {
                (word.text, if matches!(word.text, "type" | "const") { semicolon() } else { block() })
            }
            [name, bang, group, after @ ..] if is_name(name) && bang.text == "!" => {
                let is_whole = group.opens_with('{') || starts_with(after, &[";"]);
                (if is_whole { "!" } else { "" }, block())
            }
            _ => ("", block()),
        };
        let core = &rest[..length.unwrap_or(rest.len())];
        Item {
            tokens: &tokens[..tokens.len() - rest.len() + core.len()],
            after_attributes: bare.first().map_or(0, |token| token.range.start),
            core,
            keyword: if length.is_some() { keyword } else { "" },
        }
    }

    /// All that a module or a block has.
    pub fn all(mut tokens: &'a [Token<'a>]) -> Vec<Item<'a>> {
        let mut items = Vec::new();
        while let Some(first) = tokens.first() {
            if starts_with(tokens, &["#", "!"]) {
                tokens = tokens.get(3..).unwrap_or_default();
            } else if first.text == ";" || first.kind == Kind::DocComment && !is_outer_doc(first) {
                tokens = &tokens[1..];
            } else {
                let item = Item::first(tokens);
                tokens = &tokens[item.tokens.len()..];
                items.push(item);
            }
        }
        items
    }
}

/// How many tokens the `$(…)*` has that `tokens` start with. In `$(…)+*` the first mark is a separator.
fn repetition(tokens: &[Token]) -> Option<usize> {
    let is_mark = |token: &Token| matches!(token.text, "*" | "+" | "?");
    let first = tokens.iter().position(is_mark)?;
    Some(first + 1 + usize::from(tokens.get(first + 1).is_some_and(is_mark)))
}

fn is_outer_doc(token: &Token) -> bool {
    token.kind == Kind::DocComment && !token.text[2..].starts_with('!')
}

fn without_attributes<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    match tokens {
        [doc, rest @ ..] if is_outer_doc(doc) => without_attributes(rest),
        [hash, group, rest @ ..] if hash.text == "#" && group.opens_with('[') => without_attributes(rest),
        [dollar, group, _, rest @ ..]
            if dollar.text == "$" && group.inside.len() == 2 && group.inside[0].text == "#" =>
        {
            without_attributes(rest)
        }
        _ => tokens,
    }
}

/// Without such words as `pub(crate)`, `$visibility`, `unsafe` and `extern "C"`.
fn without_qualifiers<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let length = match tokens {
        [word, group, ..] if word.text == "pub" && group.opens_with('(') => 2,
        [word, abi, ..] if word.text == "extern" && abi.kind == Kind::Literal => 2,
        [dollar, _, next, ..] if dollar.text == "$" && DECLARING.contains(&next.text) => 2,
        [word, next, ..] if word.text == "const" && matches!(next.text, "fn" | "unsafe" | "extern") => 1,
        [word, ..] if matches!(word.text, "pub" | "unsafe" | "async" | "extern") => 1,
        _ => return tokens,
    };
    without_qualifiers(&tokens[length..])
}

/// Goes back from `tokens[at]` over `pub`, attributes and docs.
pub fn start_of(tokens: &[Token], at: usize) -> usize {
    match &tokens[..at] {
        [.., last] if last.text == "pub" || is_outer_doc(last) => start_of(tokens, at - 1),
        [.., first, group] if matches!(first.text, "pub" | "#") && group.kind == Kind::Group => {
            start_of(tokens, at - 2)
        }
        _ => at,
    }
}

/// What the attributes at the start of `tokens` apply to, with them and with its comma. That may also be
/// a field, an argument or an arm. It is nothing where only a parser could tell.
pub fn governed<'a>(tokens: &'a [Token<'a>]) -> Option<&'a [Token<'a>]> {
    let item = Item::first(tokens);
    let comma = item.tokens.iter().position(|token| token.text == ",");
    if !item.keyword.is_empty() && (item.keyword != "!" && item.keyword != "const" || comma.is_none()) {
        return Some(item.tokens);
    }
    let mut length = comma.map_or(item.tokens.len(), |at| at + 1);
    if let [last, next, ..] = &tokens[length - 1..]
        && last.opens_with('{')
    {
        let starts_anew = next.kind == Kind::Word && !["else", "in", "as", "if"].contains(&next.text);
        match next.text {
            ";" => length += 1,
            "if" if item.core.len() == 1 => {}
            _ if starts_anew || next.text == "#" => {}
            _ => return None,
        }
    }
    // A comma also stands between the parameters of a type or a closure.
    let all = &tokens[..length];
    let is_flat = outside_angles(all).last().is_some_and(|last| last.range == all[length - 1].range);
    (all[length - 1].text == ";" || is_flat && all.iter().all(|token| token.text != "|")).then_some(all)
}

/// The tokens that are not in `<…>`. After a `>` too many, there are no more.
pub fn outside_angles<'a>(tokens: &'a [Token<'a>]) -> Vec<&'a Token<'a>> {
    let (mut outside, mut depth) = (Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        let is_arrow = at > 0 && matches!(tokens[at - 1].text, "-" | "=");
        match token.text {
            "<" => depth += 1,
            ">" if !is_arrow && depth == 0 => break,
            ">" if !is_arrow && depth == 1 && at + 1 == tokens.len() => outside.push(token),
            ">" if !is_arrow => depth -= 1,
            _ if depth == 0 => outside.push(token),
            _ => {}
        }
    }
    outside
}

/// `#[…]` or `#![…]`.
pub struct Attribute<'a> {
    pub tokens: &'a [Token<'a>],
    /// What is in the square brackets.
    pub content: &'a [Token<'a>],
}

impl<'a> Attribute<'a> {
    /// The one that `tokens` start with.
    pub fn first(tokens: &'a [Token<'a>]) -> Option<Self> {
        let length = if starts_with(tokens, &["#", "!"]) { 3 } else { 2 };
        let brackets = tokens.get(length - 1).filter(|group| group.opens_with('['))?;
        (tokens[0].text == "#").then(|| Attribute { tokens: &tokens[..length], content: &brackets.inside })
    }

    /// All among `tokens`, but not within their brackets.
    pub fn among(tokens: &'a [Token<'a>]) -> impl Iterator<Item = Self> {
        (0..tokens.len()).filter_map(|at| Attribute::first(&tokens[at..]))
    }

    /// Those with this name, of the item whose keyword is `tokens[at]`.
    pub fn of_item(tokens: &'a [Token<'a>], at: usize, name: &str) -> impl Iterator<Item = Self> {
        Attribute::among(&tokens[start_of(tokens, at)..at]).filter(move |it| it.name() == name)
    }

    pub fn name(&self) -> &'a str {
        self.content.first().map_or("", |token| token.text)
    }

    pub fn is_inner(&self) -> bool {
        self.tokens.len() == 3
    }

    pub fn range(&self) -> Range<usize> {
        extent(self.tokens)
    }

    /// The arguments in `name(…)`.
    pub fn arguments(&self) -> Vec<&'a [Token<'a>]> {
        self.content.get(1).map_or(Vec::new(), |list| list.arguments().collect())
    }
}
