//! Compiles C++ and C with the flags of a problem's judge.
//!
//! The compiler works on a copy of the file, in a folder of its own, and sees only plain names there.
//! MinGW cannot open a path with letters that the system's code page lacks.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{self, Path};
use std::process::Command;

use anyhow::{Error, Result, anyhow};
use itertools::Itertools;
use rayon::prelude::*;
use runner::Program;

use super::standard::{self, Standard};
use super::{Build, Language, Source, compiler, dice, header, is_breakdown};
use crate::problem::{Judge, Problem};
use crate::text::shown;
use crate::text_file;

const SANITIZERS: [&str; 5] =
    ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_DEBUG"];
/// `system("pause")` prints nothing on a judge that runs Linux. This makes it print nothing on Windows too.
const NO_SYSTEM: &str = "int system(const char *command) { return -1; }\n";
/// Helpers are often written to pass their data through files. Of several that a generator fills, the first is the input.
const NO_FREOPEN: &str = "#include <stdio.h>
#include <stdlib.h>
FILE *freopen(const char *name, const char *mode, FILE *stream) {
    static int outputs;
    if (name && stream == stdout && outputs++) exit(0);
    return stream;
}
";

/// The versions of C++ to try where no judge's is known, the likeliest first.
const ANY_CPP: [&str; 4] = ["gnu++17", "gnu++14", "gnu++20", "gnu++23"];
const ANY_C: &str = "gnu11";

struct Compilation<'a> {
    compiler: &'a Path,
    source: &'a Source,
    /// The name of the copy.
    name: &'a str,
    text: &'a str,
    judge: Option<&'a Judge>,
    stack_bytes: u32,
    build: Build,
    folder: &'a Path,
    /// Functions of the tool's own, which take the place of the C library's.
    objects: Vec<String>,
    dice: Option<Dice>,
}

/// What gives a generator the tool's random numbers.
#[derive(Default)]
struct Dice {
    object: Option<String>,
    headers: Vec<&'static str>,
}

/// A program, and any [quick twin](super::Built::quick) of it.
type Programs = (Program, Option<Program>);

/// The program, in `folder`, and any notes for the user.
pub fn compile(
    compiler: &Path,
    source: &Source,
    problem: &Problem,
    build: Build,
    folder: &Path,
) -> Result<(Programs, Vec<String>)> {
    let (name, bytes) = (&name_of_copy(source), text_file::read(&source.path)?);
    fs::write(folder.join(name), &bytes)?;
    let (text, judge) = (&String::from_utf8_lossy(&bytes), problem.judge.as_ref());
    let stack_bytes = problem.stack_bytes();
    let mut compilation = Compilation {
        compiler,
        source,
        name,
        text,
        judge,
        stack_bytes,
        build,
        folder,
        objects: Vec::new(),
        dice: None,
    };
    if cfg!(windows) && text.contains("system") {
        compilation.objects.push(compilation.object("system", NO_SYSTEM)?);
    }
    if matches!(build, Build::Reference | Build::Generator) && text.contains("freopen") {
        compilation.objects.push(compilation.object("freopen", NO_FREOPEN)?);
    }
    if build == Build::Generator {
        compilation.dice = Some(compilation.dice()?);
    }
    let compiled = match source.language {
        Language::C => compilation.c(),
        _ => compilation.cpp(),
    };
    compiled.map_err(|error| match is_breakdown(&error) {
        true => error,
        false => {
            anyhow!(format!("{error:#}").replace(&format!("{name}:"), &format!("{}:", shown(&source.path))))
        }
    })
}

/// What the compiler and the sanitizers call the file.
pub fn name_of_copy(source: &Source) -> String {
    let name = source.path.file_name().unwrap_or_default().to_string_lossy();
    match (name.is_ascii() && !name.starts_with(['-', '@']), source.language) {
        (true, _) => name.into_owned(),
        (false, Language::C) => "your-file.c".to_owned(),
        (false, _) => "your-file.cpp".to_owned(),
    }
}

impl Compilation<'_> {
    fn c(&self) -> Result<(Programs, Vec<String>)> {
        let standard = self.judge.and_then(|judge| judge.c_standard.as_deref()).unwrap_or(ANY_C);
        Ok((
            self.under(&Standard { flag: format!("-std={standard}"), macros: String::new() }, 0)?,
            Vec::new(),
        ))
    }

    /// Takes the first version of C++ under which the file compiles, of those that its judge offers.
    fn cpp(&self) -> Result<(Programs, Vec<String>)> {
        let offered = self.judge.map(Judge::cpp_standards).unwrap_or_default();
        let is_helper = matches!(self.build, Build::Checker | Build::Reference | Build::Generator);
        let others = ANY_CPP.into_iter().filter(|_| offered.is_empty() || is_helper);
        let choices = offered.iter().copied().chain(others).unique().collect_vec();
        let (usual, standard) = (standard::name(choices[0]), Standard::nearest(self.compiler, choices[0])?);

        let mut notes = Vec::new();
        if let Some(judge) = self.judge.filter(|_| !offered.is_empty() && !standard.is_all_of(choices[0])) {
            notes.push(format!(
                "{} compiles {usual}, but your compiler is too old for all of that. It was given {}, the nearest that it has",
                judge.name, standard.flag
            ));
        }
        let refusal = match self.under(&standard, 0) {
            Ok(program) => return Ok((program, notes)),
            Err(error) if is_breakdown(&error) => return Err(error),
            Err(error) => error,
        };
        let under_another = |(number, &choice): (usize, &&str)| {
            let other =
                Standard::nearest(self.compiler, choice).ok().filter(|it| it.flag != standard.flag)?;
            Some((self.under(&other, number).ok()?, standard::name(choice)))
        };
        match choices.par_iter().enumerate().skip(1).with_max_len(1).find_map_first(under_another) {
            Some((program, needed)) => {
                let advice = match self.judge.filter(|_| !offered.is_empty()) {
                    Some(judge) => format!("Pick {needed} in the menu of {}", judge.name),
                    None => format!("It does as {needed}, and the judge's version is not known"),
                };
                notes.push(format!("{} does not compile as {usual}. {advice}", shown(&self.source.path)));
                Ok((program, notes))
            }
            None => {
                let is_lacking = |choice: &&&str| {
                    Standard::nearest(self.compiler, choice).is_ok_and(|it| !it.flag.ends_with(**choice))
                };
                let lacking =
                    choices.iter().filter(is_lacking).map(|choice| standard::name(choice)).join(", ");
                if notes.is_empty() && !lacking.is_empty() {
                    notes.push(format!(
                        "your compiler is too old for {lacking}, under which the judge may compile it"
                    ));
                }
                Err(anyhow!([refusal.to_string()].into_iter().chain(notes).join("\n")))
            }
        }
    }

    /// `number` tells the files of this version of the language from those of the others.
    fn under(&self, standard: &Standard, number: usize) -> Result<Programs> {
        let (flags, object) = (self.flags(standard), format!("program{number}.o"));
        let is_the_usual_version = number == 0;
        let precompiled = (is_the_usual_version && self.starts_with_header())
            .then(|| header::find(self.compiler, standard, &flags))
            .flatten();
        let build = |dice: &Dice| {
            let compile = |folder| self.compile(&flags, folder, dice, &object);
            match compile(precompiled.as_deref()) {
                // The header may be damaged.
                Err(error) if precompiled.is_some() && !self.is_blamed_by(&error) => compile(None),
                result => result,
            }?;
            let link = |name: &str, more| self.link(&flags, &object, dice, &format!("{name}{number}"), more);
            let runs_often = matches!(self.build, Build::ForStress | Build::Reference | Build::Generator);
            let quick =
                || (runs_often && cfg!(target_os = "linux")).then(|| link("quick", Some("-static")).ok());
            let (plain, quick) = rayon::join(|| link("program", None), quick);
            Ok((plain?, quick.flatten()))
        };
        match &self.dice {
            // A generator may define `rand` itself, as testlib does. Then it keeps its own.
            Some(dice) => build(dice).or_else(|_: Error| build(&Dice::default())),
            None => build(&Dice::default()),
        }
    }

    fn is_blamed_by(&self, error: &Error) -> bool {
        error.to_string().lines().any(|line| line.starts_with(self.name) && line.contains(": error: "))
    }

    /// The flags that bear on what the source means. `-w` is not among them, since it also hides some errors.
    fn flags(&self, standard: &Standard) -> Vec<String> {
        let level = self.judge.map_or(Judge::USUAL_OPTIMISATION, |judge| judge.c_optimisation);
        let defines = self.judge.map_or_else(Judge::usual_defines, |judge| judge.c_defines.clone());
        let mut flags = vec![standard.flag.clone(), format!("-O{level}"), "-Wno-unused-result".to_owned()];
        flags.extend(defines.iter().map(|name| format!("-D{name}")));
        if self.build == Build::WithChecks {
            flags.extend(SANITIZERS.map(String::from));
        }
        flags
    }

    fn compile(&self, flags: &[String], precompiled: Option<&Path>, dice: &Dice, object: &str) -> Result<()> {
        let mut command = self.compiler();
        let language = if self.source.language == Language::C { "-xc" } else { "-xc++" };
        command.args(flags).args([language, self.name, "-c", "-o", object]);
        command.args(dice.headers.iter().flat_map(|header| ["-include", header]));
        if let Some(folder) = precompiled {
            command.arg("-I").arg(folder);
        }
        if self.has_own_headers() {
            command.arg("-iquote").arg(path::absolute(&self.source.path)?.with_file_name(""));
        }
        compiler::run(&mut command).map(drop)
    }

    fn link(
        &self,
        flags: &[String],
        object: &str,
        dice: &Dice,
        name: &str,
        more: Option<&str>,
    ) -> Result<Program> {
        let (mut command, program) = (self.compiler(), format!("{name}{EXE_SUFFIX}"));
        command.args(flags).arg(object).args(&self.objects).args(&dice.object).args(more);
        if cfg!(windows) {
            // With its libraries inside, it runs whatever is on the PATH.
            command.args(["-static", &format!("-Wl,--stack,{}", self.stack_bytes)]);
        }
        compiler::run(command.args(["-lm", "-o", &program]))?;
        Ok(Program::at(self.folder.join(program)))
    }

    fn compiler(&self) -> Command {
        let mut command = Command::new(self.compiler);
        command.current_dir(self.folder).env("TMPDIR", ".");
        command
    }

    fn starts_with_header(&self) -> bool {
        self.source.language == Language::Cpp && header::starts(self.text)
    }

    fn has_own_headers(&self) -> bool {
        self.text.lines().any(|line| line.contains("include") && line.contains('"'))
    }

    fn dice(&self) -> Result<Dice> {
        let mut headers = Vec::from_iter(self.starts_with_header().then_some("bits/stdc++.h"));
        // `<random>` takes time, and its names may clash with those of a generator that does without it.
        let may_have_engines =
            self.has_own_headers() || ["<random>", "c++.h"].iter().any(|it| self.text.contains(it));
        if self.source.language == Language::Cpp && may_have_engines {
            fs::write(self.folder.join("with-dice.h"), dice::FOR_CPP)?;
            headers.push("with-dice.h");
        }
        Ok(Dice { object: Some(self.object("dice", dice::FOR_C)?), headers })
    }

    /// Compiles C of the tool's own, and gives the name of the object file.
    fn object(&self, name: &str, source: &str) -> Result<String> {
        fs::write(self.folder.join(format!("{name}.txt")), source)?;
        let arguments = ["-xc", "-std=gnu99", "-O1", "-fPIC", "-w", "-c", &format!("{name}.txt")];
        compiler::run(self.compiler().args(arguments))?;
        Ok(format!("{name}.o"))
    }
}
