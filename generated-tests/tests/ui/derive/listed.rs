mod twice {
    tomlir::dialect!(name = "t", ops = [AddOp, AddOp]);
}

mod no_handle {
    tomlir::dialect!(name = "t", ops = [AddOp, Add]);

    #[derive(tomlir::Op)]
    struct Add {}
}

fn main() {}
