//! The ops of the `builtin` dialect. Its types and attributes are in [`tomlir::builtin`].

use tomlir::{Block, Builder, Fold, Ir, Result};

tomlir::dialect!("src/builtin/builtin.toml");

impl ModuleOp {
    /// Builds a module with no name, whose block is ready to be filled. [`build`](Self::build) leaves out the block.
    pub fn empty(b: &mut Builder<'_>) -> Self {
        Self::builder().body_region(|_, _| {}).build(b)
    }

    /// The block that holds its ops.
    ///
    /// # Panics
    ///
    /// If its region is empty, which the verifier refuses. [`empty`](Self::empty) builds a module with a block.
    pub fn body(self, ir: &Ir) -> Block {
        self.body_region(ir).entry(ir).expect("the module has no block: build it with `ModuleOp::empty`")
    }
}

impl ModuleOpHooks for ModuleOp {
    fn verify(self, ir: &Ir) -> Result<()> {
        let mut names = self.discardable_attributes(ir).entries(ir).iter().map(|entry| entry.name.as_str(ir));
        match names.find(|name| !name.contains('.')) {
            Some(name) => Err(self
                .error(ir, format_args!("can only contain attributes with dialect-prefixed names, found: '{name}'"))),
            None => Ok(()),
        }
    }
}

impl UnrealizedConversionCastOpHooks for UnrealizedConversionCastOp {
    fn fold(self, ir: &mut Ir, _: UnrealizedConversionCastOpConstants) -> Option<Fold> {
        let inputs = self.inputs(ir);
        if self.operand_types(ir).eq(self.result_types(ir)) {
            return Some(inputs.iter().copied().collect());
        }
        let earlier = ir.cast::<Self>(inputs.first()?.defining_op(ir)?)?;
        let is_undone = earlier.outputs(ir) == inputs && earlier.operand_types(ir).eq(self.result_types(ir));
        is_undone.then(|| earlier.inputs(ir).iter().copied().collect())
    }
}
