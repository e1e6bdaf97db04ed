//! Deciding how the parser makes each choice, or that it cannot.
//!
//! The two alternatives of a choice are followed side by side for as long as they can print the same
//! tokens. If they always bindable, the parser can follow them too, and take the one that is left.

use std::collections::HashSet;

use super::automaton::{Automaton, Choice, Question, Role};
use super::step::Step;
use super::token::{Atom, common, distinct};
use crate::support::names::is_mlir_word;
use crate::support::{CollectVec, Mistakes, Span};
use crate::tables::{AtomKind, Guard, Lookahead, LookaheadNode, NodeId, Token};

/// Two nodes that can stand at the same text, with no way to look past them.
struct Clash {
    taken: usize,
    skipped: usize,
    /// The first token that both alternatives print.
    start: Token,
}

/// Sets every guard of `steps`, and gives the text as one atom. Only the first ambiguity is
/// reported, since one tends to show at several choices.
pub(super) fn decide(steps: &mut [Step], end: Token, span: &Span, mistakes: &mut Mistakes) -> Option<Atom> {
    let (automaton, choices) = Automaton::new(steps, end.clone(), span);
    let mut whole = Atom::unknown(automaton.tokens(&automaton.closure(&[automaton.start]), |atom| &atom.printed));
    whole.printed.retain(|token| *token != end);
    for choice in choices {
        let take = automaton.closure(&[choice.take]);
        let skip = automaton.closure(choice.skip.as_slice());
        if automaton.may_end(&skip) {
            whole.swallows.extend(automaton.tokens(&take, |atom| &atom.accepted));
        }
        *choice.guard = match (automaton.guard(take, skip), choice.counted_by) {
            (Ok(guard), _) => guard,
            (Err(_), Some(operand)) => Guard::Counted(operand),
            (Err(clash), None) => {
                automaton.report(&choice, &clash, mistakes);
                return None;
            }
        };
    }
    for (index, node) in automaton.nodes.iter().enumerate() {
        let Some(atom) = &node.atom else { continue };
        automaton.check_swallowing(index, mistakes)?;
        if automaton.may_end(&automaton.after(index)) {
            whole.swallows.extend(atom.swallows.iter().cloned());
        }
    }
    whole.accepted.clone_from(&whole.printed);
    Some(whole)
}

impl Automaton {
    fn tokens(&self, nodes: &[usize], of: impl Fn(&Atom) -> &Vec<Token>) -> Vec<Token> {
        distinct(nodes.iter().flat_map(|&node| of(self.atom(node))))
    }

    fn may_end(&self, nodes: &[usize]) -> bool {
        nodes.iter().any(|&node| self.nodes[node].next.is_empty())
    }

    fn guard(&self, take: Vec<usize>, skip: Vec<usize>) -> Result<Guard, Clash> {
        let accepted = self.tokens(&take, |atom| &atom.accepted);
        let other = self.tokens(&skip, |atom| &atom.printed);
        if common(&accepted, &other).is_some() || self.may_end(&take) {
            return self.lookahead(take, skip).map(|automaton| Guard::Lookahead(Box::new(automaton)));
        }
        // Only punctuation is sure not to start an op, a block, an alias or a location.
        let is_punctuation = |token: &Token| matches!(token, Token::Literal(text) if !is_mlir_word(text));
        let may_be_the_end = other.contains(&Token::OpEnd) && !accepted.iter().all(is_punctuation);
        Ok(match &accepted[..] {
            _ if may_be_the_end => Guard::UnlessEnd(accepted),
            [Token::Literal(text)] => Guard::Literal(text.clone()),
            _ => Guard::On(accepted),
        })
    }

    /// The part of the automaton in which the two alternatives can print the same tokens.
    fn lookahead(&self, take: Vec<usize>, skip: Vec<usize>) -> Result<Lookahead, Clash> {
        let mut pending = Vec::new();
        for &this in take.iter().rev() {
            for &that in skip.iter().rev() {
                pending.push(((this, that), None));
            }
        }
        let mut seen = HashSet::new();
        // What follows each node that both alternatives get past.
        let mut passed: Vec<Option<Vec<usize>>> = vec![None; self.nodes.len()];
        let mut kept = [&take[..], &skip[..]].concat();
        while let Some(((taken, skipped), start)) = pending.pop() {
            let (this, that) = (self.atom(taken), self.atom(skipped));
            let is_custom = |atom: &Atom| matches!(atom.printed[..], [Token::Custom(_) | Token::End]);
            let both_custom = (is_custom(this) && is_custom(that)).then(|| &this.printed[0]);
            let Some(token) = common(&this.printed, &that.printed).or(both_custom) else { continue };
            let start: &Token = start.unwrap_or(token);
            if this.kind != that.kind || this.kind == AtomKind::Unknown {
                return Err(Clash { taken, skipped, start: start.clone() });
            }
            let mut pass = |node: usize| {
                let after = passed[node].get_or_insert_with(|| {
                    let after = self.after(node);
                    kept.extend_from_slice(&after);
                    after
                });
                after.clone()
            };
            let (these, those) = (pass(taken), pass(skipped));
            for &this in &these {
                for &that in &those {
                    if seen.insert((this, that)) {
                        pending.push(((this, that), Some(start)));
                    }
                }
            }
        }
        kept.sort_unstable();
        kept.dedup();
        let renumber =
            |nodes: &[usize]| nodes.iter().map(|node| NodeId(kept.partition_point(|other| other < node))).collect_vec();
        // A custom directive is not asked here. It is taken to be next where nothing else is.
        let first = |token: &Token| if let Token::Custom(_) = token { Token::End } else { token.clone() };
        let node = |&index: &usize| LookaheadNode {
            first: self.atom(index).printed.iter().map(first).collect_vec(),
            atom: self.atom(index).kind,
            next: renumber(passed[index].as_deref().unwrap_or_default()),
        };
        Ok(Lookahead { nodes: kept.iter().map(node).collect_vec(), take: renumber(&take), skip: renumber(&skip) })
    }

    fn report(&self, choice: &Choice<'_>, clash: &Clash, mistakes: &mut Mistakes) {
        let question = match choice.question {
            Question::Presence => "whether this is present",
            Question::Continuation => "where this list ends",
        };
        let skip = self.closure(choice.skip.as_slice());
        let starts_alike = |node: &usize| self.atom(*node).printed.iter().any(|token| token.overlaps(&clash.start));
        let rival = skip.iter().copied().find(starts_alike).unwrap_or(clash.skipped);
        let mistake = mistakes.add(&choice.span, format!("the parser cannot tell {question}"));
        if self.may_end(&[rival]) {
            mistake.help("make it start with a keyword of its own");
            return;
        }
        mistake.note(&self.nodes[rival].span, format!("this can start with {} too", clash.start.description()));
        let take = self.closure(&[choice.take]);
        let has_dictionary =
            take.iter().chain([&clash.taken, &rival]).any(|&node| self.nodes[node].role == Role::AttrDict);
        mistake.help(match choice.question {
            _ if has_dictionary && clash.start == Token::literal("{") => {
                "use `attr-dict-with-keyword` in place of `attr-dict`"
            }
            Question::Continuation => "put brackets around the list",
            Question::Presence => "put a keyword or brackets between the two",
        });
    }

    /// Some text goes on if the right token follows: `"a" : i32`, `!t.a<1>`.
    fn check_swallowing(&self, index: usize, mistakes: &mut Mistakes) -> Option<()> {
        let (node, atom) = (&self.nodes[index], self.atom(index));
        let may_have_a_body =
            atom.kind != AtomKind::Unknown && common(&atom.printed, &[Token::Bang, Token::Hash]).is_some();
        if atom.swallows.is_empty() && !may_have_a_body {
            return Some(());
        }
        for next in self.after(index) {
            let angle = (may_have_a_body && self.nodes[next].role == Role::ClingingAngle).then(|| Token::literal("<"));
            let Some(token) = common(&self.atom(next).printed, &atom.swallows).cloned().or(angle) else { continue };
            let help = match &token {
                Token::Literal(text) if text == "<" => "put `` ` ` `` before the `<`",
                Token::Literal(text) if text == ":" => {
                    "narrow the constraint, or put a keyword or brackets between the two"
                }
                _ => "put a keyword or brackets between the two",
            };
            mistakes
                .add(
                    &node.span,
                    format!("the parser would take {} that follows as a part of this", token.description()),
                )
                .note(&self.nodes[next].span, "it comes from here")
                .help(help);
            return None;
        }
        Some(())
    }
}
