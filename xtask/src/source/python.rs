//! Checks a Python file's syntax, and finds the interpreter that is to run it.

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use runner::Program;

use super::{Build, compiler, dice};

/// `python3` may be a launcher, such as pyenv's, that takes many times as long to start as Python does.
/// So it is run once, to ask what it starts and with which settings.
const QUESTION: &str = "\
import sys
if sys.path[0] == '': del sys.path[0]
import json, os
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
settings = [it for it in os.environ.items() if it[0].startswith('PYTHON') or it[0].endswith('PATH')]
print(json.dumps([sys.executable, settings]))";

pub fn prepare(launcher: &Path, file: &Path, build: Build, folder: &Path) -> Result<Program> {
    let answer = compiler::run(Command::new(launcher).args(["-B", "-c", QUESTION]).arg(file))?;
    let mut program = match serde_json::from_str::<(PathBuf, _)>(answer.lines().last().unwrap_or_default()) {
        Ok((python, variables)) if python.is_file() => Program { variables, ..Program::at(python) },
        _ => Program::at(launcher.to_owned()),
    };
    program.arguments.push("-B".into());
    if build == Build::Generator {
        fs::write(folder.join("with-dice.py"), dice::FOR_PYTHON)?;
        program.arguments.push(folder.join("with-dice.py").into());
        // The order of a set of strings is random too.
        program.variables.push(("PYTHONHASHSEED".to_owned(), "0".to_owned()));
    }
    program.arguments.push(path::absolute(file)?.into());
    Ok(program)
}
