//! `opt --load`, `test` and `dump`.

use std::fs;
use std::process::ExitCode;

use crate::{Finished, tomlir};

const FILES: [(&str, &str); 7] = [
    (
        "specs/first.toml",
        "dialect.name = 'base'\n[types.thing]\n[ops.make]\nresults = ['x: ThingType']\nformat = 'attr-dict'",
    ),
    (
        "specs/second.toml",
        "dialect = { name = 'user', uses = ['base'] }\n[ops.take]\noperands = ['x: base.ThingType']\nformat = '$x attr-dict'",
    ),
    ("hooked.toml", "dialect.name = 'h'\n[ops.a]\nhooks = ['syntax']\nexamples = ['h.a fancy']"),
    ("wrong.toml", "dialect.name = 'w'\n[ops.good]\n[ops.bad]\nformat = 'attr-dict'\nexamples = ['w.bda']"),
    ("arith.toml", "dialect.name = 'arith'\nops.constant.format = '`mine` attr-dict'"),
    ("tensor.toml", "dialect.name = 'tensor'\n[types.own]\n[ops.empty]\nformat = '`mine` attr-dict'"),
    (
        "layer.toml",
        "dialect = { name = 'layer', uses = ['tensor', 'index'] }\n\
         ops.a = { results = ['x: tensor.OwnType'], attributes = ['p: index.IndexCmpPredicate = eq'] }",
    ),
];

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("specs")).unwrap();
    FILES.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn run(arguments: &str, input: &str) -> Finished {
    tomlir(folder().path(), &arguments.split(' ').collect::<Vec<_>>(), input)
}

#[test]
fn opt_loads_specs_and_folders() {
    for flags in ["--load specs", "--load specs/second.toml --load=specs/first.toml", "--load specs --load specs"] {
        let printed = run(&format!("opt {flags}"), "%x = base.make user.take %x").printed();
        assert_eq!(printed, "module {\n  %0 = base.make\n  user.take %0\n}\n\n");
    }
    assert!(run("opt --load specs --show-dialects", "").printed().contains("arith,base,builtin"));
    run("opt --load specs/second.toml", "").assert_refused("specs/second.toml:1:37: error: unknown dialect `base`");
}

#[test]
fn hooks_are_refused_or_skipped() {
    const GENERIC: &str = "\"h.a\"() : () -> ()";
    for command in ["opt --load hooked.toml", "test hooked.toml"] {
        run(command, GENERIC)
            .assert_refused("  hooked.toml:2:6: the op `h.a` needs its `syntax` hook\nhelp: `--skip-hooks`");
        let Finished { status, stdout, stderr } = run(&format!("{command} --skip-hooks"), GENERIC);
        let warning =
            "hooked.toml:2:6: warning: the op `h.a` needs its `syntax` hook, so it has only the generic form\n";
        assert_eq!((status, &*stderr), (Some(0), warning));
        assert!(stdout.contains(GENERIC) || stdout.contains("test h.a ... ok"), "{stdout}");
    }
}

#[test]
fn a_users_spec_wins_over_an_optional_dialect() {
    for flags in ["--load tensor.toml", "--load layer.toml"] {
        assert!(run(&format!("opt {flags}"), "tensor.empty mine").printed().contains("tensor.empty mine"));
    }
    for command in ["check", "doc", "test"] {
        run(&format!("{command} layer.toml"), "").printed();
    }
    // A file that nothing loads or uses replaces nothing.
    assert!(run("opt --load wrong.toml", "%t = tensor.empty() : tensor<2xf32>").printed().contains("tensor.empty()"));
    let beside_own_arith = run("opt --load arith.toml --show-dialects", "").printed();
    assert_eq!(beside_own_arith, "Available Dialects: arith,builtin,cf,func,index,llvm,scf,ub\n");
}

#[test]
fn a_spec_replaces_a_shipped_dialect_and_its_pass() {
    assert!(run("opt --load arith.toml", "arith.constant mine").printed().contains("arith.constant mine"));
    run("opt --load arith.toml --lower-affine", "").assert_refused("lower-affine");
}

#[test]
fn a_driver_loads_specs_only_if_it_allows_that() {
    let folder = folder();
    let path = |name| folder.path().join(name).into_os_string();
    fs::write(path("in.mlir"), "base.make").unwrap();
    let arguments = ["--load".into(), path("specs"), path("in.mlir"), "-o".into(), path("out.mlir")];
    assert_eq!(tomlir_cli::Opt::new("mine").run(&arguments), ExitCode::FAILURE);
    assert_eq!(tomlir_cli::Opt::new("mine").allow_load().run(&arguments), ExitCode::SUCCESS);
    assert!(fs::read_to_string(path("out.mlir")).unwrap().contains("%0 = base.make"));
}

#[test]
fn test_prints_a_line_for_each_test() {
    let expected = "running 2 tests\ntest user.take ... ok\ntest user (types, attributes and patterns) ... ok\n\n\
        test result: ok. 2 passed; 0 failed\n";
    assert_eq!(run("test specs/second.toml --use specs/first.toml", "").printed(), expected);
    assert!(run("test specs", "").printed().ends_with("ok. 4 passed; 0 failed\n"));
}

#[test]
fn test_goes_on_after_a_failure() {
    let Finished { status, stdout, .. } = run("test wrong.toml specs/first.toml", "");
    assert_eq!(status, Some(1));
    for part in [
        "test w.good ... ok\ntest w.bad ... FAILED\n",
        "test base.make ... ok\n",
        "failures:\n\n---- w.bad ----\nerror: an example of 'w.bad' is wrong",
        "test result: FAILED. 4 passed; 1 failed\n",
    ] {
        assert!(stdout.contains(part), "no `{part}` in:\n{stdout}");
    }
}

#[test]
fn dump_prints_json() {
    let json = |arguments| serde_json::from_str::<serde_json::Value>(&run(arguments, "").printed()).unwrap();
    let user = json("dump specs/second.toml --use specs/first.toml");
    assert_eq!(user["ops"][0]["operands"][0]["constraint"]["class"]["dialect"], "base");
    assert_eq!(json("dump hooked.toml")["ops"][0]["hooks"][0], "syntax");
    assert_eq!(json("dump --prelude")["name"], "builtin");
    run("dump specs/second.toml", "").assert_refused("unknown dialect `base`");
    assert_eq!([run("dump", "").status, run("dump --prelude hooked.toml", "").status], [Some(2); 2]);
}
