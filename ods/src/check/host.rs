//! Adding a derived op to a dialect that has been checked already.

use std::rc::Rc;

use super::template::Templates;
use super::{Checker, declare, formats};
use crate::model::{Dialect, Scope};
use crate::support::Mistakes;
use crate::syntax::{SpecFiles, Table};

/// The dialect that derived ops join.
pub(crate) struct Host {
    pub(crate) dialect: Rc<Dialect>,
    /// For its templates, and the traits that all its ops have.
    pub(crate) files: SpecFiles,
}

impl Host {
    /// A dialect that has the host's names, and of all entries only the op in `root`.
    pub(crate) fn with_op(&self, root: Table, mistakes: &mut Mistakes) -> Dialect {
        let host = &*self.dialect;
        let own = SpecFiles { dialect: self.files.dialect.clone(), roots: vec![root], files: Vec::new() };
        let mut scope = Scope::clone(&host.scope);
        let declared = declare::ops(&own, &mut scope, mistakes);
        // The host's own expansion reports the mistakes in its templates.
        let templates = Templates::new(&self.files, &mut Mistakes::default());
        let mut checker = Checker { scope: &scope, parametrics: &host.reachable_parametrics, mistakes };
        let mut dialect = Dialect {
            ops: checker.ops(&own, &templates, &declared, &host.ops),
            scope: Rc::new(scope),
            name: host.name.clone(),
            docs: host.docs.clone(),
            uses: host.uses.clone(),
            reachable_parametrics: host.reachable_parametrics.clone(),
            directives: host.directives.clone(),
            hooks: Vec::new(),
            open: Vec::new(),
            discardable_attributes: Vec::new(),
            patterns: Vec::new(),
            pattern_hooks: Vec::new(),
            parametrics: Vec::new(),
            enums: Vec::new(),
            constraints: Vec::new(),
            traits: Vec::new(),
            interfaces: Vec::new(),
            formats: Default::default(),
            files: Vec::new(),
        };
        formats(&mut dialect, mistakes);
        dialect
    }
}
