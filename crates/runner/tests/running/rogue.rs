//! A program that misbehaves to order.

use std::hint::black_box;
use std::io::{self, Write};
use std::process::{self, Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use runner::{Limits, Program, Runner};

pub const COMMAND: &str = "rogue";

pub fn program(orders: &[&str]) -> Program {
    Program::at(env::current_exe().unwrap()).with([COMMAND]).with(orders)
}

/// Starts a rogue with no runner around it.
pub fn start(orders: &[&str]) -> Child {
    let mut command = Command::new(env::current_exe().unwrap());
    // A group of its own is how a child escapes from a judge that kills only the program's group.
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command.arg(COMMAND).args(orders).stdin(Stdio::null()).stdout(Stdio::null()).spawn().unwrap()
}

pub fn obey(orders: &[&str]) {
    match *orders {
        ["echo"] => drop(io::copy(&mut io::stdin(), &mut io::stdout())),
        // Each part is more than a pipe holds.
        ["chatter"] => {
            for _ in 0..3 {
                io::stdout().write_all(&[b'\n'; 100_000]).unwrap();
                io::stderr().write_all(&[b'e'; 100_000]).unwrap();
            }
        }
        ["complain"] => {
            eprintln!("last words");
            process::exit(3)
        }
        ["abort"] => process::abort(),
        ["spin"] => loop {
            black_box(());
        },
        ["sleep"] => thread::sleep(Duration::from_secs(60)),
        // Long enough to be looked at.
        ["nap"] => thread::sleep(Duration::from_millis(30)),
        // Gets the CPU as rarely as a program does among ten others.
        ["take-turns"] => loop {
            let turn = Instant::now();
            while turn.elapsed() < Duration::from_millis(10) {}
            thread::sleep(Duration::from_millis(100));
        },
        ["flood"] => while io::stdout().write_all(&[b'x'; 1 << 16]).is_ok() {},
        ["eat"] => {
            let _meal = black_box(vec![1u8; 100 << 20]);
            obey(&["sleep"])
        }
        ["reserve"] => drop(black_box(Vec::<u8>::with_capacity(100 << 20))),
        ["dive"] => _ = black_box(dive(60_000)),
        ["delegate", ref orders @ ..] => _ = start(orders).wait(),
        // Holds a lock for as long as it lives, and tells when it has it.
        ["hold", lock] => {
            let file = fs::File::create(lock).unwrap();
            file.lock().unwrap();
            fs::write(format!("{lock}.held"), "").unwrap();
            // Longer than any test waits for it to be ended.
            for _ in 0..3 {
                eventually(|| !fs::exists(format!("{lock}.held")).unwrap());
            }
        }
        ["desert", lock] => {
            drop(start(&["hold", lock]));
            await_holder(lock)
        }
        // Stands in for the tool.
        ["judge", ref orders @ ..] => {
            Runner::new().unwrap().run(&program(orders), None, None, Limits::GENEROUS).unwrap();
        }
        _ => panic!("unknown orders: {orders:?}"),
    }
}

pub fn await_holder(lock: &str) {
    assert!(eventually(|| fs::exists(format!("{lock}.held")).unwrap()));
}

pub fn dismiss_holder(lock: &str) {
    fs::remove_file(format!("{lock}.held")).unwrap();
}

pub fn is_held(lock: &str) -> bool {
    fs::File::open(lock).unwrap().try_lock().is_err()
}

pub fn eventually(holds: impl Fn() -> bool) -> bool {
    for _ in 0..3000 {
        if holds() {
            return true;
        }
        thread::sleep(Duration::from_millis(10));
    }
    false
}

fn dive(depth: u32) -> u32 {
    let frame = black_box([depth; 64]);
    if depth == 0 { 0 } else { dive(depth - 1) + black_box(&frame)[0] % 2 }
}
