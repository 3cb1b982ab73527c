//! Real programs under a real runner. These tests need no compiler, so they run anywhere.

mod rogue;

use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use itertools::Itertools;
use libtest_mimic::{Arguments, Trial};
use runner::{Ending, Limits, Memory, Program, Run, Runner, command_line, in_parallel, warden};
use tempfile::TempDir;

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(10),
    memory_kb: 64 << 10,
    stack_kb: 64 << 10,
    output_bytes: 1 << 20,
    ..Limits::GENEROUS
};
const BRIEF: Limits = Limits { cpu: Duration::from_millis(200), ..LIMITS };

macro_rules! trials {
    ($($(#[$condition:meta])* $test:ident,)*) => {
        vec![$($(#[$condition])* Trial::test(stringify!($test), || { $test(); Ok(()) }),)*]
    };
}

fn main() {
    let arguments = env::args().skip(1).collect_vec();
    match arguments.iter().map(String::as_str).collect_vec()[..] {
        [warden::COMMAND, scratch] => return warden::serve(Path::new(scratch)).unwrap(),
        [rogue::COMMAND, ref orders @ ..] => return rogue::obey(orders),
        _ => {}
    }
    let trials = trials![
        a_program_runs_between_files,
        both_streams_arrive_whole_and_only_once,
        #[cfg(target_os = "linux")]
        a_script_needs_no_first_line,
        exit_codes_and_crashes_are_told_apart,
        cpu_time_is_limited_in_children_too,
        waiting_is_limited,
        memory_is_limited_in_children_too,
        untouched_memory_counts_only_as_mapped,
        output_is_limited,
        #[cfg(target_os = "linux")]
        a_full_disk_is_no_fault_of_the_program,
        #[cfg(unix)]
        the_stack_may_grow_to_its_limit,
        cpu_time_that_comes_slowly_is_not_idleness,
        a_deserted_child_is_ended,
        nothing_survives_the_tool,
        bystanders_are_neither_counted_nor_ended,
        commands_are_taken_as_typed,
        commands_are_quoted_for_pasting,
        parallel_tasks_keep_their_order_and_stop_when_told,
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn run(orders: &[&str], limits: Limits) -> Run {
    let mut runner = Runner::new().unwrap();
    let output = runner.fresh("output");
    runner.run(&rogue::program(orders), None, Some(&output), limits).unwrap()
}

/// A path for a rogue to lock, in a folder that lasts as long as the first value.
fn lock() -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let lock = folder.path().join("lock").display().to_string();
    (folder, lock)
}

fn a_program_runs_between_files() {
    let mut runner = Runner::new().unwrap();
    let (input, output) = (runner.file("迷宫 1.in", b"1 2\r\n\xff").unwrap(), runner.fresh("output"));
    let run = runner.run(&rogue::program(&["echo"]), Some(&input), Some(&output), LIMITS).unwrap();
    assert_eq!(run.ending, Ending::Exited(0));
    assert_eq!(fs::read(output).unwrap(), b"1 2\r\n\xff");
}

fn both_streams_arrive_whole_and_only_once() {
    let mut runner = Runner::new().unwrap();
    let output = runner.fresh("output");
    for (order, bytes) in [("echo", 0), ("chatter", 300_000), ("echo", 0)] {
        let run = runner.run(&rogue::program(&[order]), None, Some(&output), LIMITS).unwrap();
        assert_eq!(run.ending, Ending::Exited(0));
        assert!(fs::read(&output).unwrap() == vec![b'\n'; bytes]);
        assert!(fs::read(runner.stderr()).unwrap() == vec![b'e'; bytes]);
    }
}

#[cfg(target_os = "linux")]
fn a_script_needs_no_first_line() {
    let mut runner = Runner::new().unwrap();
    let script = runner.fresh("script");
    // A file that this process had open for writing could still be busy in another test's child.
    let writer = Program::at("/bin/sh".into()).with(["-c", r#"echo exit 7 > "$0"; chmod +x "$0""#]);
    runner.run(&writer.with([script.display()]), None, None, LIMITS).unwrap();
    assert_eq!(runner.run(&Program::at(script), None, None, LIMITS).unwrap().ending, Ending::Exited(7));
}

fn exit_codes_and_crashes_are_told_apart() {
    let mut runner = Runner::new().unwrap();
    let complained = runner.run(&rogue::program(&["complain"]), None, None, LIMITS).unwrap();
    assert_eq!(complained.ending, Ending::Exited(3));
    assert_eq!(fs::read_to_string(runner.stderr()).unwrap(), "last words\n");
    let aborted = run(&["abort"], LIMITS);
    assert!(matches!(aborted.ending, Ending::Killed(_)), "{aborted:?}");
}

fn cpu_time_is_limited_in_children_too() {
    assert_eq!(run(&["spin"], BRIEF).ending, Ending::OutOfTime);
    assert_eq!(run(&["delegate", "spin"], BRIEF).ending, Ending::OutOfTime);
}

fn waiting_is_limited() {
    assert_eq!(run(&["sleep"], BRIEF).ending, Ending::Idle);
}

fn memory_is_limited_in_children_too() {
    assert_eq!(run(&["eat"], LIMITS).ending, Ending::OutOfMemory);
    assert_eq!(run(&["delegate", "eat"], LIMITS).ending, Ending::OutOfMemory);
}

fn untouched_memory_counts_only_as_mapped() {
    let mapped = Limits { memory: Memory::Mapped, ..LIMITS };
    assert_eq!(run(&["reserve"], LIMITS).ending, Ending::Exited(0));
    assert_eq!(run(&["complain"], mapped).ending, Ending::Exited(3));
    // macOS keeps no such count, and neither does Wine.
    if cfg!(target_os = "linux") {
        assert_eq!(run(&["reserve"], mapped).ending, Ending::OutOfMemory);
    }
}

#[cfg(target_os = "linux")]
fn a_full_disk_is_no_fault_of_the_program() {
    let mut runner = Runner::new().unwrap();
    let input = runner.file("input", b"1").unwrap();
    for order in ["echo", "flood"] {
        let run = runner.run(&rogue::program(&[order]), Some(&input), Some(Path::new("/dev/full")), LIMITS);
        assert!(run.unwrap_err().to_string().contains("this machine cannot save its output"));
    }
}

fn output_is_limited() {
    assert_eq!(run(&["flood"], LIMITS).ending, Ending::TooMuchOutput);
}

#[cfg(unix)]
fn the_stack_may_grow_to_its_limit() {
    assert!(matches!(run(&["dive"], Limits { stack_kb: 8 << 10, ..LIMITS }).ending, Ending::Killed(_)));
    assert_eq!(run(&["dive"], LIMITS).ending, Ending::Exited(0));
    // With little memory, a program is started in another way.
    let small = Limits { memory_kb: 24 << 10, stack_kb: 512, ..LIMITS };
    assert!(matches!(run(&["dive"], small).ending, Ending::Killed(_)));
}

/// As on a busy machine, the program needs far longer to use up its CPU time than it may wait.
fn cpu_time_that_comes_slowly_is_not_idleness() {
    let run = run(&["take-turns"], BRIEF);
    assert_eq!(run.ending, Ending::OutOfTime);
    assert!(run.wall > BRIEF.idle(), "{run:?}");
}

fn a_deserted_child_is_ended() {
    let (_folder, lock) = lock();
    assert_eq!(run(&["desert", &lock], LIMITS).ending, Ending::Exited(0));
    assert!(rogue::eventually(|| !rogue::is_held(&lock)));
}

fn nothing_survives_the_tool() {
    let (_folder, lock) = lock();
    let mut tool = rogue::start(&["judge", "delegate", "hold", &lock]);
    rogue::await_holder(&lock);
    assert!(rogue::is_held(&lock));
    tool.kill().unwrap();
    tool.wait().unwrap();
    assert!(rogue::eventually(|| !rogue::is_held(&lock)));
}

/// The bystander's parent is dead, so on Windows one of the programs is likely to get that one's id.
fn bystanders_are_neither_counted_nor_ended() {
    let (_folder, lock) = lock();
    rogue::start(&["desert", &lock]).wait().unwrap();
    let one_run = |runner: &mut Runner, _| runner.run(&rogue::program(&["nap"]), None, None, LIMITS);
    let runs = in_parallel(if cfg!(windows) { 400 } else { 10 }, |_| false, one_run).unwrap();
    let survived = rogue::is_held(&lock);
    rogue::dismiss_holder(&lock);
    assert!(survived);
    assert_eq!(runs.into_iter().map(|run| run.ending).dedup().collect_vec(), [Ending::Exited(0)]);
}

fn commands_are_taken_as_typed() {
    let folder = tempfile::tempdir().unwrap();
    let file = format!("a{}", env::consts::EXE_SUFFIX);
    let (local, odd) = (Path::new(".").join(&file), folder.path().join("Ann's files").join(&file));
    fs::create_dir(odd.parent().unwrap()).unwrap();
    for copy in [&folder.path().join(&local), &odd] {
        fs::copy(env::current_exe().unwrap(), copy).unwrap();
    }
    let parse = |command: String| {
        let program = Program::parse(&command, folder.path()).unwrap();
        (program.path.canonicalize().unwrap(), program.arguments)
    };
    let (local_path, odd_path) =
        (folder.path().join(&local).canonicalize().unwrap(), odd.canonicalize().unwrap());
    let (local, odd) = (local.display(), odd.display());
    assert_eq!(parse(format!("{local}")), (local_path.clone(), vec![]));
    assert_eq!(
        parse(format!("{local} {local} 'b c'")),
        (local_path, vec![local.to_string().into(), "b c".into()])
    );
    assert_eq!(parse(format!("{odd}")), (odd_path.clone(), vec![]));
    assert_eq!(parse(format!("\"{odd}\" b")), (odd_path, vec!["b".into()]));
}

fn commands_are_quoted_for_pasting() {
    let expected = if cfg!(windows) { r"run .\a.exe 'b $c'" } else { r"run '.\a.exe' 'b $c'" };
    assert_eq!(command_line(["run", r".\a.exe", "b $c"]), expected);
}

fn parallel_tasks_keep_their_order_and_stop_when_told() {
    assert_eq!(in_parallel(100, |_| false, |_, at| Ok(at)).unwrap(), (0..100).collect_vec());
    let done = in_parallel(10_000, |&at| at >= 5, |_, at| Ok(at)).unwrap();
    assert!(done.starts_with(&[0, 1, 2, 3, 4, 5]) && done.len() < 10_000, "{done:?}");
}
