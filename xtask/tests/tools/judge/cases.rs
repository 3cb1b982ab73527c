//! Cases are found however an archive lays them out, and none is passed over in silence.

use super::problems::{case, echo, records, verdicts};

#[test]
fn a_failing_case_is_found_in_every_layout() {
    let sandbox = echo("");
    let layouts = [
        ("1.in", "1.out", "1"),
        ("2.IN", "2.ANS", "2"),
        ("3.in.txt", "3.out.txt", "3"),
        ("4.in", "4.out.txt", "4"),
        ("5.txt", "5.ans", "5"),
        ("6", "6.a", "6"),
        ("7_in.txt", "7_out.txt", "7_in"),
        ("in/walled-in.txt", "out/walled-in.txt", "in/walled-in"),
        ("input.big.txt", "output.big.txt", "input.big"),
        ("input/1.txt", "output/1.txt", "input/1"),
        ("input/2.in", "output/2.out", "input/2"),
        ("input/input03.txt", "output/output03.txt", "input/input03"),
        ("input1.txt", "output1.txt", "input1"),
        ("input2-way-out.txt", "output2-way-out.txt", "input2-way-out"),
        ("maze.in1", "maze.out1", "maze.in1"),
        ("secret/group/1.in", "secret/group/1.ans", "secret/group/1"),
        ("way-in.in", "way-in.out", "way-in"),
        ("way-out.in", "way-out.out", "way-out"),
        ("输入8.txt", "输出8.txt", "输入8"),
    ];
    for (input, output, _) in layouts {
        sandbox.write(&format!("data/{input}"), input);
        sandbox.write(&format!("data/{output}"), format!("not {input}"));
    }
    assert_eq!(
        verdicts(&sandbox, &["--cases", "data"]),
        layouts.map(|(.., name)| format!("WA {name}")).join(", ")
    );
    for (input, output, _) in layouts {
        sandbox.write(&format!("data/{output}"), input);
    }
    assert_eq!(
        verdicts(&sandbox, &["--cases", "data"]),
        layouts.map(|(.., name)| format!("AC {name}")).join(", ")
    );

    assert_eq!(verdicts(&sandbox, &["--cases", "data/1.in"]), "AC 1");
    assert_eq!(verdicts(&sandbox, &["--cases", "data/output1.txt"]), "AC input1");
    assert_eq!(verdicts(&sandbox, &["--cases", "data/input/1.txt"]), "AC input/1");
}

#[test]
fn the_rarer_names_of_archives_are_paired() {
    let sandbox = echo("");
    let layouts = [
        ("1.in", "1.sol", "1"),
        ("2.dat", "2.res", "2"),
        ("3.in", "3.ok", "3"),
        ("4.IN", "4.STD", "4"),
        ("CAKE1.in", "cake1.out", "CAKE1"),
        ("CAKE2.IN2", "cake2.ou2", "CAKE2.IN2"),
        ("Day1/1.in", "day1/1.ans", "Day1/1"),
        ("I.1", "O.1", "I.1"),
        ("a.i1", "a.o1", "a.i1"),
        ("b.in1", "b.ou1", "b.in1"),
        ("c.in.1a", "c.out.1a", "c.in.1a"),
        ("in/5.txt", "sol/5.txt", "in/5"),
        ("sol.in1", "sol.ou1", "sol.in1"),
    ];
    for (input, output, name) in layouts {
        sandbox.write(&format!("data/{input}"), name);
        sandbox.write(&format!("data/{output}"), name);
    }
    let all = layouts.map(|(.., name)| format!("AC {name}")).join(", ");
    assert_eq!(verdicts(&sandbox, &["--cases", "data"]), all);
    assert_eq!(verdicts(&sandbox, &["--cases", "data/cake1.out"]), "AC CAKE1");
}

#[test]
#[cfg(target_os = "linux")]
fn a_guess_never_takes_the_place_of_a_plain_pair() {
    let sandbox = echo("");
    for stem in ["A", "a", "b"] {
        case(&sandbox, &format!("data/{stem}"), stem, stem);
    }
    let others = [
        ("a.res", "an old run"),
        ("B.in", "b"),
        ("C.in", "C"),
        ("C.sol", "C"),
        ("c.in", "c"),
        ("c.sol", "c"),
        ("Dd.in", "d"),
        ("dD.in", "d"),
        ("dd.out", "d"),
        ("ok-1.txt", "1"),
        ("ok-1.ans", "1"),
        ("result.txt", "notes"),
    ];
    for (file, text) in others {
        sandbox.write(&format!("data/{file}"), text);
    }
    assert_eq!(
        verdicts(&sandbox, &["--cases", "data"]),
        "AC A, FAIL B, AC C, FAIL Dd, AC a, AC b, AC c, FAIL dD, FAIL dd, AC ok-1"
    );
}

#[test]
fn a_file_without_its_partner_fails_by_name_and_other_files_do_not() {
    let sandbox = echo("");
    case(&sandbox, "data/fine", "1", "1");
    case(&sandbox, "data/twice", "1", "1");
    let lone = ["input/9.txt", "lone.in", "output7.txt", "sub/lone.out", "twice.ans"];
    let others =
        ["README.md", "gen_input.py", ".1.in.swp", ".git/a.in", "__MACOSX/a.in", "notes.txt", "x.in.gz"];
    for file in lone.iter().chain(&others) {
        sandbox.write(&format!("data/{file}"), "2");
    }
    let records = records(&sandbox, &["--cases", "data"]);
    assert_eq!(records.len(), 1 + lone.len());
    for (record, file) in records[1..].iter().zip(lone) {
        let detail = record["detail"].as_str().unwrap().replace('\\', "/");
        assert!(record["verdict"] == "FAIL" && detail.contains(file), "{record}");
    }
    let notes = sandbox.xtask(&["check", "--cases", "data"]).stderr;
    assert!(notes.contains("left out 2 files") && notes.contains("notes.txt"), "{notes}");
}

#[test]
#[cfg(target_os = "linux")]
fn names_in_gbk_and_links_are_cases_too() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;
    use std::os::unix::fs::symlink;

    let sandbox = echo("");
    case(&sandbox, "elsewhere/1", "1", "2");
    sandbox.write("data/broken.out", "1");
    for stem in [b"\xb2\xe2", b"\xca\xd4"] {
        for ending in ["in", "out"] {
            std::fs::write(sandbox.path("data").join(OsStr::from_bytes(stem)).with_extension(ending), stem)
                .unwrap();
        }
    }
    for (target, link) in [("../elsewhere", "linked"), ("nowhere", "broken.in"), ("nowhere", ".#1.in")] {
        symlink(target, sandbox.path("data").join(link)).unwrap();
    }
    assert_eq!(verdicts(&sandbox, &["--cases", "data"]), "AC %B2%E2, AC %CA%D4, FAIL broken, WA linked/1");
}
