//! No program is judged on an input that its statement does not allow.

use std::fs;
use std::path::{Path, PathBuf};

use jury::{FULL_SIZE, JURIES, Jury};

fn paths_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

/// The folder and the jury of each problem that has an `errors.txt`. The others are a user's own.
fn shipped() -> Vec<(PathBuf, &'static Jury)> {
    let with_jury = |folder: PathBuf| {
        let manifest = fs::read_to_string(folder.join("Cargo.toml")).unwrap();
        let shared = manifest.lines().find_map(|line| line.strip_prefix("jury = \"")?.split('"').next());
        let jury = jury::find(shared.unwrap_or(folder.file_name().unwrap().to_str().unwrap())).unwrap();
        (folder, jury)
    };
    let folders = paths_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../problems"));
    folders.filter(|folder| folder.join("errors.txt").exists()).map(with_jury).collect()
}

#[test]
fn every_shipped_jury_has_a_validator() {
    for (folder, jury) in shipped() {
        assert!(jury.has_validator(), "{}", folder.display());
    }
}

#[test]
fn a_case_is_illegal_exactly_if_its_name_says_so() {
    let mut misnamed = Vec::new();
    for (folder, jury) in shipped() {
        for case in paths_in(&folder.join("cases")) {
            let name = case.file_name().unwrap().to_str().unwrap();
            // What `stress` saved is the user's, and may come from another generator.
            if name.ends_with(".in") && !name.starts_with("stress-") {
                let ruling = jury.validate(&fs::read_to_string(&case).unwrap());
                if ruling.is_err() != name.starts_with("beyond-") {
                    let reason = ruling.map_or_else(|error| format!("{error:#}"), |()| "legal".to_owned());
                    misnamed.push(format!("{}: {reason}", case.display()));
                }
            }
        }
    }
    assert!(misnamed.is_empty(), "{}", misnamed.join("\n"));
}

#[test]
fn generated_inputs_are_legal() {
    for &(name, jury) in JURIES {
        let sizes = (1..=30).chain([50, 70, FULL_SIZE, FULL_SIZE]);
        for (size, seed) in sizes.zip(0..) {
            let ruling = jury.validate(&jury.generate(seed, size));
            ruling.unwrap_or_else(|error| panic!("{name} with seed {seed} and size {size}: {error:#}"));
        }
    }
}

#[test]
fn workloads_are_legal_unless_they_are_stretched() {
    /// More than any statement's limit on cases, and few enough to be quick.
    const BULK: usize = 31;
    for &(name, jury) in JURIES.iter().filter(|(_, jury)| jury.has_validator()) {
        for workload in
            jury.clone().with_bulk(BULK).workloads(1).iter().filter(|workload| !workload.is_stretched)
        {
            let ruling = jury.validate(&workload.input);
            ruling.unwrap_or_else(|error| panic!("{name}, {}: {error:#}", workload.name));
        }
    }
}

#[test]
fn a_validator_names_the_broken_rule() {
    let faults = [
        ("apples666", "21/", "21 is more than 20"),
        ("apples666", "2/1 1/", "in case 2: the input ends too early"),
        ("apples666", "1/1 1/1 1/", "there is text after the last case"),
        ("castle166", "1 2/15 14/", "in case 1: a wall of the cell at (0, 0) has only one side"),
        ("channels131", "5/A:BCDE/B:ACDE/C:ABDE/D:ABCE/E:ABCD/0/", "in case 1: the graph is not planar"),
        ("doors1159", "2 3/SAa/GA./0 0/", "in case 1: there is more than one door `A`"),
        ("doors1159", "2 2/SA/G./0 0/", "in case 1: the door `A` has no key"),
        ("eight1077", "1 2 3/x 4 6/7 5 8/", "in case 1: the nine tiles must be on one line"),
        ("island2727", "1 2/@*/", "the last line must be `0 0`"),
        ("island2727", "1 3/@**/0 0/", "in case 1: there must be exactly one `*`"),
        ("island2727", "1 3/@*/0 0/", "in case 1: `@*` has the wrong length"),
        ("island2727", "1 3/@*x/0 0/", "in case 1: `@*x` has a character that is not allowed"),
        ("rooks323", "2 1/#./#./-1 -1/", "in case 1: an outer column is blank"),
        ("route7084", &"0 0 0 0 0/".repeat(5), "in case 1: there is more than one shortest route"),
        ("target1074", &"1 2 3 4 5 6 7 8 9/".repeat(9), "in case 1: a row, column or box has a digit twice"),
    ];
    for (name, input, fault) in faults {
        let error = jury::find(name).unwrap().validate(&input.replace('/', "\n")).unwrap_err();
        assert_eq!(format!("{error:#}"), fault);
    }
}

#[test]
fn words_are_legal_however_large_the_search_from_one_end_is() {
    let (jury, input) = (jury::find("strings1032").unwrap(), "pppppppppppppp qqqqqqqqqqpppp\np q\np r\n");
    jury.validate(input).unwrap();
    assert_eq!(jury.solve(input).unwrap(), "10\n");
}
