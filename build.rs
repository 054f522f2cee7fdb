//! Makes a struct of each English message, with a field for each of its variables, so that a wrong,
//! incomplete or unused message does not compile. `i18n-embed-fl` can check only one file.

use std::{collections::BTreeSet, env, error::Error, fmt::Write, fs, path::Path};

use fluent_syntax::{
    ast::{Entry, Resource},
    parser, serializer,
};

const FOLDER: &str = "i18n/en";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let files = fs::read_dir(FOLDER)?.map(|entry| Ok(entry?.path()));
    let mut files = files.collect::<Result<BTreeSet<_>, std::io::Error>>()?;
    files.retain(|path| path.extension().is_some_and(|ending| ending == "ftl"));
    let (mut code, mut wording) = (String::new(), String::new());
    for path in files {
        let text = fs::read_to_string(&path)?;
        let resource = parser::parse_runtime(text.as_str())
            .map_err(|(_, errors)| format!("{}: {errors:?}", path.display()))?;
        for entry in resource.body {
            if let Entry::Message(message) = &entry {
                declare(&mut code, message.id.name, &variables(&entry))?;
            }
        }
        writeln!(wording, "{text}")?;
    }
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("messages.rs"), code)?;
    Ok(fs::write(Path::new(&out).join("en.ftl"), wording)?)
}

fn variables(entry: &Entry<&str>) -> BTreeSet<String> {
    let body = vec![entry.clone()];
    let text = serializer::serialize(&Resource { body });
    let in_name = |c: &char| c.is_ascii_alphanumeric() || *c == '_';
    let after_signs = text.split('$').skip(1);
    after_signs
        .map(|rest| rest.chars().take_while(in_name).collect())
        .collect()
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
         impl{lifetime} Message for {id}{lifetime} {{
             fn parts(&self) -> Parts<'_> {{ parts({id:?}, &[{values}]) }}
         }}"
    )
}
