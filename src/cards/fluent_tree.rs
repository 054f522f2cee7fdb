//! Walking Fluent's syntax tree. `build.rs` uses this file too.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Expression, InlineExpression, Message, Pattern, PatternElement};

/// What a message refers to, in its value and in its attributes.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct References {
    pub(crate) variables: BTreeSet<String>,
    /// Whether it refers to a term, a function or another message.
    pub(crate) has_others: bool,
}

impl References {
    pub(crate) fn of(message: &Message<&str>) -> Self {
        let mut references = Self::default();
        let attributes = message.attributes.iter().map(|attribute| &attribute.value);
        message
            .value
            .iter()
            .chain(attributes)
            .for_each(|pattern| references.add_pattern(pattern));
        references
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&str>) {
        let (inline, variants) = match expression {
            Expression::Select { selector, variants } => (selector, &variants[..]),
            Expression::Inline(inline) => (inline, &[][..]),
        };
        match inline {
            InlineExpression::VariableReference { id } => {
                _ = self.variables.insert(id.name.to_owned())
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            _ => self.has_others = true,
        }
        variants
            .iter()
            .for_each(|variant| self.add_pattern(&variant.value));
    }
}
