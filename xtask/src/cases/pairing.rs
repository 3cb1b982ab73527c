//! Sorts files into the groups that belong to one case.

use std::path::PathBuf;

use itertools::Itertools;

use super::naming::{Reading, Role};

#[derive(Clone)]
pub struct DataFile {
    /// Its path below the folder of cases, with `/` between the parts.
    pub below: String,
    pub path: PathBuf,
}

pub struct Group {
    /// `None` if it has only unmarked files, and so is no case.
    pub name: Option<String>,
    pub inputs: Vec<DataFile>,
    pub outputs: Vec<DataFile>,
    pub unmarked: Vec<DataFile>,
}

/// Each data file is in one group. A guess is made only where it gives one input its one output.
pub fn groups(mut files: Vec<DataFile>) -> Vec<Group> {
    files.retain(|file| Reading::Strict.read(&file.below).is_some());
    let mut groups = Vec::new();
    for reading in [Reading::Strict, Reading::WithRareWords, Reading::InAnyCase] {
        let is_paired = |group: &Group| match (group.inputs.len(), group.outputs.len()) {
            (1, 1) => true,
            (1.., 1..) => reading == Reading::Strict,
            _ => false,
        };
        let (paired, others): (Vec<_>, Vec<_>) = groups_by(reading, files).into_iter().partition(is_paired);
        groups.extend(paired);
        files = others.into_iter().flat_map(|it| [it.inputs, it.outputs, it.unmarked]).flatten().collect();
    }
    groups.extend(groups_by(Reading::Strict, files));
    groups
}

fn groups_by(reading: Reading, files: Vec<DataFile>) -> Vec<Group> {
    let named = files.into_iter().filter_map(|file| Some((reading.read(&file.below)?, file)));
    let mut groups = Vec::new();
    for files in named.into_group_map_by(|(naming, _)| naming.key.clone()).into_values() {
        let with_role = |role| files.iter().filter(|(naming, _)| naming.role == role).collect_vec();
        let [mut inputs, outputs, mut unmarked] = [Role::Input, Role::Output, Role::Unmarked].map(with_role);
        if inputs.is_empty() && !outputs.is_empty() {
            inputs.append(&mut unmarked);
        }
        let name = inputs.first().or(outputs.first()).map(|(naming, _)| naming.name.clone());
        let [inputs, outputs, unmarked] = [inputs, outputs, unmarked]
            .map(|files| files.into_iter().map(|(_, file)| file.clone()).collect());
        groups.push(Group { name, inputs, outputs, unmarked });
    }
    groups
}
