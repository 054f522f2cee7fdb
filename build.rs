//! Embeds the packs of `data/`. Also makes a struct of each English message, with a field for
//! each of its variables, so that a wrong, incomplete or unused message does not compile.
//! `i18n-embed-fl` can check only one file.

#[path = "src/cards/fluent_tree.rs"]
mod fluent_tree;

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
};

use fluent_syntax::{ast::Entry, parser};

use self::fluent_tree::References;

const FOLDER: &str = "data";
const ENGLISH: &str = "en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let (root, out) = (
        env::current_dir()?.join(FOLDER),
        PathBuf::from(env::var("OUT_DIR")?),
    );
    fs::write(out.join("packs.rs"), packs(&root)?)?;
    Ok(fs::write(
        out.join("messages.rs"),
        messages(&root.join(ENGLISH))?,
    )?)
}

fn entries(folder: &Path) -> io::Result<BTreeSet<PathBuf>> {
    fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect()
}

fn packs(root: &Path) -> Result<String, Box<dyn Error>> {
    let mut folders = Vec::from_iter(entries(root)?.into_iter().filter(|path| path.is_dir()));
    folders.sort_by_key(|folder| !folder.ends_with(ENGLISH));
    let mut code = String::new();
    for folder in folders {
        write!(code, "({:?}, &[", folder.strip_prefix(root)?)?;
        for (within, prefix) in [(folder.clone(), ""), (folder.join("themes"), "themes/")] {
            for file in entries(&within)?.iter().filter(|path| path.is_file()) {
                let name = format!("{prefix}{}", file.strip_prefix(&within)?.display());
                write!(code, "({name:?}, include_bytes!({file:?})),")?;
            }
        }
        writeln!(code, "]),")?;
    }
    Ok(format!("&[{code}]"))
}

fn messages(folder: &Path) -> Result<String, Box<dyn Error>> {
    let mut code = String::new();
    for path in entries(folder)?
        .iter()
        .filter(|path| path.extension() == Some("ftl".as_ref()))
    {
        let text = fs::read_to_string(path)?;
        let resource = parser::parse_runtime(text.as_str())
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in resource.body {
            if let Entry::Message(message) = &entry {
                declare(
                    &mut code,
                    message.id.name,
                    &References::of(message).variables,
                )?;
            }
        }
    }
    Ok(code)
}

fn declare(code: &mut String, id: &str, variables: &BTreeSet<String>) -> std::fmt::Result {
    let (mut fields, mut values) = (String::new(), String::new());
    for name in variables {
        write!(fields, "pub(crate) {name}: FluentValue<'a>, ")?;
        write!(values, "({name:?}, &self.{name}), ")?;
    }
    let (lifetime, body) = match variables.len() {
        0 => ("", ";".to_owned()),
        _ => ("<'a>", format!(" {{ {fields}}}")),
    };
    writeln!(
        code,
        "pub(crate) struct {id}{lifetime}{body}
         impl{lifetime} Translatable for {id}{lifetime} {{
             fn parts(&self) -> Parts<'_> {{ parts({id:?}, &[{values}]) }}
         }}"
    )
}
